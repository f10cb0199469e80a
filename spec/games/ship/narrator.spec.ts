import t from 'tap';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG } from '../../../lib/games/catalog';
import { sitAt } from '../../support/board';
import { loading, playing } from '../../support/client';
import { PlainTestClient } from '../../support/plain';
import { levelText } from '../../support/towing';

const WAYS = {
  en: ['up', 'down', 'left', 'right'],
  es: ['arriba', 'abajo', 'izquierda', 'derecha'],
};
const ASIDE = [2, 3, 0, 1];

const start = (t, request, language = 'en') =>
  PlainTestClient.open({ saves: t.testdir(), language, opening: playing('ship', request) });
const at = (t, ...level) =>
  PlainTestClient.open({
    saves: t.testdir(),
    language: 'en',
    opening: loading(levelText(...level)),
  });

/** Flies by ear: towards the last goal that it was told of, and aside when it is stopped. */
async function flyByEar(client, language, isDone) {
  const ways = WAYS[language];
  let legs = [];
  let last = 0;
  for (let turn = 0; turn < 400 && !isDone(client.said); turn++) {
    const { said } = client;
    const goal =
      /(?:Station|Estación): ([^.]+)/.exec(said) ?? /(?:Debris|Desecho): ([^.]+)/.exec(said);
    if (goal)
      legs = [...goal[1].matchAll(/(\d+) (?:a la |to the )?(\w+)/g)].map(([, n, way]) => [way, n]);
    const clear = /(?:can go|Puedes ir) ([^.]+)/.exec(said)?.[1];
    const aside = /reverse|media vuelta/.test(said) && ways[ASIDE[last]];
    const detour = clear ? ways.find((way) => clear.includes(way)) : aside;
    const onward = legs.find(([way]) => way !== ways[last] && (clear?.includes(way) ?? true));
    const [way, count] = onward ?? (detour ? [detour, 2] : (legs[0] ?? [ways[last], 1]));
    last = ways.indexOf(way);
    await client.enter(`${way} ${count}`);
  }
  return client.transcript.join('\n');
}

for (const language of ['en', 'es']) {
  t.test(`${language}: a flight is won by ear, as practice, and does not rank`, async (t) => {
    const client = await start(t, { seed: 4, names: ['Ana'] }, language);
    const told = await flyByEar(client, language, (said) => /GANA|PIERDE/.test(said));
    t.match(client.said, /^GANA/m);
    t.match(client.said, /practice|práctica/);
    t.equal(told.match(/Collected\.|Recogido\./g).length, 15);
    t.equal(told.match(/enters no best scores|no entra en los mejores/g).length, 1);
    t.notOk(existsSync(join(t.testdirName, 'Listado-nave.txt')));
  });

  t.test(`${language}: a wave of the arcade is cleared by ear`, async (t) => {
    const client = await start(t, { mode: 'arcade', seed: 3 }, language);
    const told = await flyByEar(client, language, (said) => /(Wave|Oleada) 2/.test(said));
    t.match(told, /(Comet in|Cometa en) 12/);
    t.match(await client.enter('status'), /(Wave|Oleada) 2\. \w+: 3\. \w+: [1-9]/);
  });

  t.test(
    `${language}: an arena is flown by ear, and the rivals move only with the player`,
    async (t) => {
      const client = await start(t, { mode: 'arena', seed: 3 }, language);
      const haveScored = () =>
        /(Delivered|Entrega:) \d[^]*(scored|sumó)/.test(client.transcript.join());
      const told = await flyByEar(client, language, haveScored);
      t.match(told, /(Delivered|Entrega:) \d/);
      t.match(told, /^(Ship|Nave) [234] (scored|sumó) \d+\.$/m);
      const status = await client.enter('estado');
      t.match(status, /: \d+ \w+\.\n[^]*1, (you|tú): [1-9]/);
      t.equal(await client.wait(60_000), '');
      t.equal(await client.enter('status'), status);
    },
  );
}

const FIELD = ['..X......', '.........', '..@..*..*', '.........'];

t.test('look says what lies each way, and debris and dangers where things are', async (t) => {
  const client = await at(t, 'classic', FIELD);
  t.same((await client.enter('look', 'desechos', 'dangers', 'status')).split('\n').slice(0, 9), [
    'Up: hazard at 2.',
    'Down: wall at 2.',
    'Left: wall at 3.',
    'Right: debris at 3, debris at 6, wall at 7.',
    'Debris: 3 right.',
    'Debris: 3 right.',
    'Debris: 6 right.',
    'Hazard: 2 up.',
    'Level 1. To collect: 2. Collected: 0.',
  ]);
});

t.test('look goes round an open border', async (t) => {
  const client = await at(t, 'classic', FIELD, 'wrap: yes');
  t.match(await client.enter('look'), 'Down: hazard at 2.\nLeft: debris at 3, debris at 6.');
  t.match(await client.enter('down', 'look'), 'Left: clear.');
});

t.test('a count stops at debris and short of a crash, which must be asked for twice', async (t) => {
  const client = await at(t, 'classic', FIELD);
  t.equal(await client.enter('right 5'), 'Right 3. Collected. 1 to collect. Debris: 3 right.');
  t.equal(
    await client.enter('abajo 9'),
    'Down 1. Stopped. Just ahead: wall. Debris: 1 up, 3 right.',
  );
  t.equal(
    await client.enter('down'),
    'In the way: wall. You can go up, left or right. To risk it, type down again.',
  );
  t.match(await client.enter('left', 'down'), /In the way/);
  t.match(await client.enter('down'), /PIERDE[^]*You hit the wall/);
});

t.test('a bad count costs nothing, and does not make the game practice', async (t) => {
  const client = await start(t, { seed: 4 });
  const before = await client.enter('look', 'status');
  for (const count of ['0', '41', '-1', 'far', '2.5', '1 2'])
    t.equal(await client.enter(`up ${count}`), 'Give a number of cells from 1 to 40, as in up 5.');
  t.equal(await client.enter('look', 'status'), before);
  t.notMatch(before, 'practice');
});

t.test('the arcade tells of the tow, its delivery, bonuses and lost lives', async (t) => {
  const client = await at(t, 'arcade', ['@**.$.U', '.......', '*......'], 'shield: 0');
  t.equal(await client.enter('bonuses', 'station'), 'Magnet: 6 right.\nStation: 4 right.');
  t.match(await client.enter('right 9', 'right'), /2 in tow.*Station: 2 right\.$/);
  t.equal(await client.enter('left'), 'With a tow you cannot reverse.');
  t.match(await client.enter('status'), 'In tow: 2 pieces, 30 points.');
  t.match(await client.enter('right 9'), 'Right 2. Delivered 2 pieces, 30 points.');
  t.match(await client.enter('right 9', 'status'), /Magnet![^]*Magnet: 120 moves/);
  t.match(await client.enter('up', 'up'), 'You hit the wall. Lives: 2. Back at the start.');
});

t.test('a count stops short of where a mine or a comet is about to be', async (t) => {
  const mined = await at(t, 'arcade', ['@.....<', '.......', '*.....$'], 'shield: 0');
  t.equal(await mined.enter('dangers'), 'Mine: 6 right, going left.');
  t.match(await mined.enter('right 6'), 'Right 3. Stopped. Just ahead: mine.');
  const rows = ['@......', '.......', '*.....$'];
  const lane = await at(t, 'arcade', rows, 'shield: 0', '[objects]', 'comet 1,5 down 2');
  t.equal(await lane.enter('dangers'), 'Comet in 2 moves, along the column 3 right.');
  t.match(await lane.enter('right 6'), 'Right 2. Stopped. Just ahead: comet.');
});

t.test("in the arena a count waits out the start, and stops short of a rival's tow", async (t) => {
  const rows = ['1........', '.........', '.........', '.........', '$...*...2'];
  const waiting = await at(t, 'arena', rows);
  t.match(await waiting.enter('right 2', 'status'), /^Right 2\.[^]*Time left: 878 moves/);
  const client = await at(
    t,
    'arena',
    rows,
    '[ships]',
    '1 2,2 right 0 0 0',
    '2 3,4 down 0 0 0 URRRR',
  );
  t.match(await client.enter('look'), 'Right: tow of ship 2 at 2');
  t.match(await client.enter('right 5'), 'Right 1. Stopped. Just ahead: tow of ship 2.');
});

t.test('a replay tells what was collected, and takes no orders', async (t) => {
  const client = await start(t, { seed: 4 });
  await client.enter('right 25', 'up 8', 'up 40', 'up', 'up', 'replay');
  t.match(await client.enter('next 33'), /^Collected\. 2 to collect\.\n33 of/);
  t.match(await client.enter('debris'), 'Debris: 2 down, 3 right.');
  t.match(await client.enter('right'), 'Not understood.');
});

t.test('where the game will not wait for a step, the narrator says why', async (t) => {
  const { match, view } = sitAt(levelText('classic', FIELD));
  const said = [];
  const narrator = CATALOG.uiOf(match.mode).createNarrator(view, (line) => said.push(line.en));
  const right = narrator.commands({ step: () => false }).find(({ name }) => name.en === 'right');
  right.run('2');
  t.match(said, [/^Other people share this game/]);
});

t.test('the arena warns that time is short, and its last move ends the match', async (t) => {
  const rows = ['1........', '.........', '$...*...2'];
  const client = await at(t, 'arena', rows, 'ticksleft: 62', '[ships]', '1 2,2 right 0 0 0');
  t.match(await client.enter('right 5'), 'Right 2. Time left: 60 moves.');
  const last = await at(t, 'arena', rows, 'ticksleft: 2', '[ships]', '1 2,2 right 50 0 0');
  t.match(await last.enter('right 5'), /^Right 2\.\nGANA, Player 1 wins!/);
});
