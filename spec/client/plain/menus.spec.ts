import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { figuresAloud } from '../../../lib/text/spoken-figures';
import { CATALOG } from '../../../lib/games/catalog';
import { TestHub } from '../../support/hub';
import { caseText, playing, TestClient } from '../../support/client';
import { corridor, writeFiles } from '../../support/levels';
import { PlainTestClient } from '../../support/plain';
import { winSoup } from '../../support/play';
import { goodMove } from '../../support/positions';
import { SCENES, TWO_HOURS_EARLIER } from '../../support/scenes';
import { scratch } from '../../support/scratch';

async function launch(files = {}, language = 'en') {
  const saves = scratch();
  writeFiles(saves, files, TWO_HOURS_EARLIER);
  return Object.assign(await PlainTestClient.open({ saves, language }), { saves });
}

const lines = (...all) => all.join('\n');
const matchOf = (client) => client.inner.screens.top.session.match.snapshot();

t.test('a newcomer hears one sentence of advice and the main menu', async (t) => {
  const client = await launch();
  t.same(client.transcript.slice(1), [
    'Main menu.',
    '1. Number Soup.',
    '2. Maze of Shadows.',
    '3. Space Sweeper.',
    '4. Today.',
    '5. Settings.',
    '6. Quit.',
  ]);
  t.equal(await client.enter('about 1'), 'Seven numbers in a sea of digits.');
  t.match(await client.enter('espanol', 'mirar'), /^Idioma: español.*\nMenú principal/);
});

t.test('figures are written out for a voice', async (t) => {
  t.same(figuresAloud('1/7, 2–0–1, 01:30, 1:00:01, 1 h, 5 min, 30 s, 2 ships').spoken, {
    en: '1 of 7, 2 to 0 to 1, 1 minute 30 seconds, 1 hour 1 second, 1 hour, 5 minutes, 30 seconds, 2 ships',
    es: '1 de 7, 2 a 0 a 1, 1 minuto y 30 segundos, 1 hora y 1 segundo, 1 hora, 5 minutos, 30 segundos, 2 ships',
  });
});

t.test('an unfinished game can be deleted or continued', async (t) => {
  const client = await launch(SCENES.continue.files);
  t.match(await client.enter(0), '1. Ship: Ana, level 3, 13 collected, 2 hours ago.\n2. Maze: ');
  await client.wait(3_600_000);
  t.notMatch(await client.enter('about 1'), 'hours', 'an age that changes is no news');
  await client.enter('delete 1', 'cancel');
  t.ok(existsSync(join(client.saves, 'auto/b.txt')));
  t.match(await client.enter('borrar 1', 1), /Unfinished games.\n1. Maze: .*ago.$/);
  t.notOk(existsSync(join(client.saves, 'auto/b.txt')));
  t.match(await client.enter(1), /^Maze of Shadows.\n/);
});

t.test("a file's problems are told, and it loads once it is fixed", async (t) => {
  const client = await launch({ 'Juego.txt': caseText('soup-bad.txt') });
  t.match(await client.enter('Number Soup', 'Load'), '1. Juego.txt: has errors');
  t.match(
    await client.enter(1),
    /^Juego.txt has 2 errors and 1 warning.\nError in line 5: .*\nError in line 14: .*\nWarning in line 7: .*\n1. Read it again[^\n]*$/,
  );
  writeFiles(client.saves, { 'Juego.txt': `${'odd: 1\n'.repeat(7)}${caseText('soup.txt')}` });
  t.equal((await client.enter(1)).match(/^Warning in/gm).length, 5);
  t.equal((await client.enter('look')).match(/^Warning in/gm).length, 7);
  await client.enter('play it as it is');
  t.equal(matchOf(client).state.score, 40);
});

t.test('every mode can be set up', async (t) => {
  for (const mode of CATALOG.modes) {
    const client = await launch({ 'Ajustes.txt': 'player: Ana' });
    const isClassic = CATALOG.classicOf(mode.game) === mode;
    await client.enter(mode.game.title.en, isClassic ? 'play' : `Mode: ${mode.title.en}`);
    if (client.said.includes('New game.')) await client.enter('start');
    while (!client.inner.screens.top.session) await client.enter('Ana');
    t.equal(matchOf(client).mode, mode);
    await client.quit();
  }
});

t.test('an option lists its values, and tells the one chosen', async (t) => {
  const client = await launch();
  t.match(
    await client.enter('Maze of Shadows', 'Play', 'opponent'),
    '3. computer, hard.\n4. another person.',
  );
  t.equal(await client.enter(3), 'Opponent: computer, hard.');
  t.notMatch(await client.enter('opponent', 4), 'Split keys');
});

t.test('Settings offers what matters without a screen', async (t) => {
  const client = await launch();
  t.equal(
    await client.enter('Settings'),
    lines('Settings.', '1. Language: English.', '2. Plain mode: no.', '3. Your name: none yet.'),
  );
  await client.enter(2);
  t.equal(await client.enter('yes'), 'It takes effect at the next launch.\nPlain mode: yes.');
  t.match(readFileSync(join(client.saves, 'Ajustes.txt'), 'utf8'), /^plain: yes$/m);
  t.match(await client.enter(1, 2), /Idioma: Español.$/);
});

t.test("on a server it also has one's name, spectators and a code to link a key", async (t) => {
  const client = await new TestHub(t).join('ana', { plain: true });
  t.match(client.said, /Main menu.\nWelcome, ana.\n/i);
  await client.enter('settings', 'your name', 'Anita');
  t.equal(client.member.account.name, 'Anita');
  t.match(await client.enter('spectators', 'no'), /Spectators: no.$/);
  t.match(await client.enter('about 5'), 'at your next login');
  t.match(await client.enter('Link a key'), /^Link a key.\n[^]* link \S+/);
  await client.quit();
});

t.test('the tables are told, and a row opens its replay', async (t) => {
  const saves = scratch();
  const winner = await TestClient.open({ saves, opening: playing('soup', { names: ['Ana'] }) });
  await winner.wait(61_000);
  await winSoup(winner);
  await winner.quit();
  const client = await PlainTestClient.open({ saves });
  t.match(
    await client.enter('Number Soup', 'Best scores'),
    /Number Soup, the ten best.\n.*\n1. Ana: 50 points.$/,
  );
  t.match(await client.enter('about 1'), 'Ana, 50 points, 1 minute 1 second, 2026-12-25, verified');
  t.match(await client.enter(1), 'Type next');
  await client.enter('back');
  t.equal(await client.enter('hoy'), 'Number Soup, today: no scores yet.');
  t.equal(await client.enter('earlier'), 'There is no earlier table.');
  t.equal(await client.enter('mode contrarreloj'), 'Number Soup, Rush, today: no scores yet.');
  t.equal(await client.enter('mode chess'), 'The mode can be Classic, Sums or Rush.');
});

t.test('the record gives its totals, and the rest on request', async (t) => {
  const client = await launch(SCENES.record.files);
  t.match(
    await client.enter('record'),
    lines(
      '1222 games, 12 won.',
      'Streak: 3 days. Longest: 6 days.',
      'Daily games done today: Maze of Shadows.',
    ),
  );
  t.match(await client.enter('modes'), 'Soup: 7 games, 7 won. Best: 50. Latest first: 45, 50, 10,');
  t.match(await client.enter('calendar'), 'Shadows: 23 to 25.\nSpace Sweeper: 7 to 12, 23 to 24.');
  t.equal(await client.enter('calendar 1'), 'Daily games, November 2026.\nNumber Soup: 30.');
  t.equal(await client.enter('calendar 2'), 'Daily games, October 2026: none.');
  t.match(await client.enter('calendar may'), 'type calendar 1');
  t.match(await client.enter('share'), /^Maze of Shadows, in the dark 2026-12-25: won, 3 points/);

  const newcomer = await launch({}, 'es');
  t.match(await newcomer.enter('historial', 'compartir'), /ninguna partida.\n.*\nTermina una/);
});

t.test('a pack tells its levels, and lines typed ahead wait for it to open', async (t) => {
  const client = await launch(SCENES.pack.files);
  for (const line of ['1', '4', '1', '4']) void client.inner.hear(line);
  t.match(
    await client.listen(),
    /Friday club, by Ana.\n0 of 4 cleared.\n[^]*3. 3-broken: has errors.[^]*Win in 1 minute 30 seconds for gold/,
  );
  t.equal(
    await client.enter('back'),
    'Friday club, by Ana.\nType next for level 4, or a number from 1 to 4.',
  );
  t.match(await client.enter('about 2'), 'Win in 2 ticks for gold, or 3 ticks for silver.\nBring');
  t.equal(await client.enter('replay 2'), 'You have not cleared it yet.');
  t.equal(await client.enter('about 5'), 'That needs a number from 1 to 4.');
});

t.test('a level won gives its medal, and the pack then tells only what changed', async (t) => {
  const client = await launch({
    'packs/a/1.txt': `title: One\npar: 90\n${caseText('soup.txt')}`,
    'packs/a/2.txt': corridor('title: Two'),
  });
  await client.enter('Number Soup', 'Levels', '1', 'next');
  t.equal(await client.enter('again'), 'Number Soup.\nThe level starts again.');
  await client.wait(61_000);
  const { match } = client.inner.screens.top.session;
  while (!match.outcome) {
    const { index, placement } = goodMove(match.mode, match.state);
    const { orientation, row, column, sense } = placement;
    await client.enter([index + 1, orientation, row + 1, column + 1, sense].join(' '));
  }
  t.match(client.said, /1 minute 1 second, par 1 minute 30 seconds.\nYou win gold.\nA new best!/);
  t.same((await client.enter('back')).split('\n'), [
    'a.',
    '1 of 2 cleared.',
    '1. One: gold, 1 minute 1 second.',
    'Type next for level 2, or a number from 1 to 2.',
  ]);
  t.match(await client.enter('replay 1'), 'Type next to hear');
  await client.enter('back', 'back', 'back', 'back');
  t.match(await client.enter('record'), 'Record.\nMedals: 1 gold, 0 silver, 0 bronze.');
});
