import { join } from 'node:path';
import t from 'tap';
import { openingOf } from '../../lib/games/game-record';
import { viewOf } from '../../lib/games/mode';
import { formatSave } from '../../lib/games/save';
import { playThrough } from '../../lib/games/timeline';
import { maze, modeNamed, soup } from '../support/catalog';
import { loading, playing, TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { TestHub } from '../support/hub';
import { PlainTestClient } from '../support/plain';
import { matchIn } from '../support/play';
import { fresh, open } from '../support/positions';
import { coaching, lostText } from '../support/scenes/coach';

const NAMED = { 'Ajustes.txt': 'player: Ana' };

/** A lost game as it stood after `count` moves. */
function cutShort(name, count) {
  const save = open(lostText(name));
  const moves = save.moves.slice(0, count);
  return { ...save, moves, state: playThrough(save.mode, openingOf(save.mode, save), moves) };
}

async function playOut(client, wait = (ms) => client.wait(ms)) {
  const { player, session } = client.inner.screens.top;
  const { match } = session;
  while (!match.outcome) {
    if (match.state.turn === 1)
      for (const move of match.mode.think(
        { ...viewOf(match.mode, match.state, [1]), opponent: 'easy' },
        1,
      ))
        player.submit(1, move);
    await wait(1000);
  }
}

t.test('a result gives the accuracy, which the record keeps, and A opens the coach', async (t) => {
  const opening = playing('maze', { mode: 'heroes', seed: 4, options: { opponent: 'hard' } });
  const client = await TestClient.open({ saves: t.testdir(NAMED), opening });
  await playOut(client);
  const [, accuracy] = /Accuracy (\d+)%/.exec(client.text);
  await client.press('a');
  t.match(client.text, new RegExp(`Accuracy ${accuracy}%.*let \\d+ points slip.*Played:.*Better:`));
  await client.press('escape', 'r', 'end', 'left', 'a');
  t.match(
    client.text,
    /Coach.*Turn \d+: \d+% for you/,
    "and on a replay, at the replay's position",
  );
  await client.press('escape', 'escape', 'enter', 'r');
  t.match(client.text, /Heroes 1 0/, 'its two lines are one game');
  const plain = await PlainTestClient.open({ saves: client.saves });
  t.match(await plain.enter('record', 'modes'), `Accuracy, latest first: ${accuracy}%.`);
});

t.test('Try again takes a good move, and play goes on from it as practice', async (t) => {
  const client = await TestClient.open({ saves: t.testdir(NAMED), opening: coaching('classic') });
  t.match(client.text, /Turn 3: let \d+ points slip.*Piece 4 could have taken a flag/);
  await client.press('enter', '2', 'up');
  t.match(client.text, /Not quite.*That costs \d+ points/);
  await client.press('enter', '4', 'up');
  t.match(client.text, 'Good move!');
  await client.choose('Play on');
  const { header, state } = matchIn(client);
  t.match([header.practice, header.edited, state.sides[1].flags], [true, false, 1]);
  await playOut(client);
  t.notMatch(client.file('record/games.txt'), 'accuracy', 'which is no part of the trend');
});

t.test('the same in plain mode', async (t) => {
  const client = await PlainTestClient.open({
    saves: t.testdir(NAMED),
    opening: coaching('classic'),
  });
  t.match(
    await client.enter('2'),
    /Turn \d+: let \d+ points slip\. Played: piece \d \w+\. Better:/,
  );
  await client.enter('1');
  t.match(await client.enter('try'), 'Find a better move');
  t.match(await client.enter('piece 4', 'up'), 'Good move!');
});

t.test('it says when there was nothing to mend, and when no turn was played', async (t) => {
  const show = async (save) =>
    (await TestClient.open({ saves: t.testdir(), opening: { kind: 'coach', save } })).text;
  const start = fresh(maze, 4, { opponent: 'hard' });
  const moves = maze.think(start.state, 1);
  t.match(
    await show({ ...start, moves, state: playThrough(maze, start.state, moves) }),
    'Nothing to mend',
  );
  t.match(await show(start), 'Nobody has played a turn yet');
});

t.test('between two people, each has a report', async (t) => {
  const text = lostText('classic').replace(/^opponent: .*/m, 'opponent: human\nplayer2: Luis');
  const client = await TestClient.open({
    saves: t.testdir(),
    opening: { kind: 'coach', save: open(text) },
  });
  t.match(client.text, 'Ana: Accuracy');
  await client.press('tab');
  t.match(client.text, 'Luis: Accuracy');
});

t.test("after an expedition's match it shows that match, and nothing to come", async (t) => {
  const whole = open(lostText('expedition'));
  const { coach } = whole.mode;
  const ends = [];
  playThrough(whole.mode, openingOf(whole.mode, whole), whole.moves, ({ state }, index) => {
    if (coach.isAfterMatch(state)) ends.push(index + 1);
  });
  const save = cutShort('expedition', ends[5]);
  const client = await TestClient.open({
    saves: t.testdir(NAMED),
    opening: loading(formatSave(save, 'en')),
  });
  await client.press('a');
  t.match(client.text, /Match 6, turn \d+: let/);
  const { mistake } = client.inner.screens.top;
  await client.press('enter');
  client.inner.screens.top.controls.submit(1, mistake.verdict.best[0]);
  await client.settle();
  t.match(client.text, 'Good move!');
  t.notMatch(client.text, 'Play on');
  await client.press('escape', 'escape');
  t.equal(matchIn(client).snapshot().moves.length, ends[5], 'and the expedition is as it was');
});

t.test('on a server it is withheld only while the try at that board is open', async (t) => {
  const hall = new TestHub(t);
  const opening = playing('maze', { mode: 'heroes', daily: true });
  const [ana, luis] = [await hall.join('Ana', { opening }), await hall.join('Luis', { opening })];
  const game = matchIn(ana);
  const ask = async (client) => {
    client.inner.screens.top.context.navigator.showCoach(game.snapshot());
    await hall.wait();
    return client.text;
  };
  await hall.press(ana, 'enter');
  await hall.wait(1000);
  t.match(await ask(ana), 'The coach waits until you have finished');
  await hall.press(ana, 'enter');
  await playOut(ana, (ms) => hall.wait(ms));
  t.match(await ask(luis), 'The coach waits until you have finished');
  t.match(await ask(ana), /Coach.*let \d+ points slip/);
});

t.test('games analyse', async (t) => {
  const saves = t.testdir({
    ...Object.fromEntries(
      ['classic', 'heroes', 'expedition'].map((mode) => [`${mode}.txt`, lostText(mode)]),
    ),
    'edited.txt': lostText('classic').replace(/\[moves][^]*/, ''),
    'soup.txt': formatSave(fresh(soup, 1), 'en'),
    'four.txt': formatSave(fresh(modeNamed('maze', 'heroes'), 1, { players: 4 }), 'en'),
  });
  const run = (file, flags = '') => runCommand(`analyse ${join(saves, file)}.txt${flags}`, saves);
  for (const name of ['classic', 'heroes', 'expedition']) {
    const { chances, mistakes, accuracy } = JSON.parse((await run(name, ' --json')).stdout);
    t.equal(chances.at(-1), 0, name);
    t.match(accuracy, [{ seat: 1, percent: Number }]);
    t.ok(mistakes.length > 0 && mistakes.length <= 3);
    for (const { at, seat, turn, played, better, cost } of mistakes) {
      const { mode, state, moves } = { ...cutShort(name, at), moves: open(lostText(name)).moves };
      t.match(moves.slice(at).map(mode.notation.format).join(' '), new RegExp(`^${played}`));
      t.ok(playThrough(mode, state, better.split(' ').map(mode.notation.parse)));
      t.ok(seat === 1 && cost > 0 && turn <= chances.length && better !== played);
    }
  }
  t.match((await run('classic')).stdout, /^Ana\nAccuracy \d+%\.\nYour chances[^]*Turn 3: let/);
  t.match(await run('edited', ' --json'), { status: 1, stdout: /^$/, stderr: 'no history' });
  t.match(await run('soup'), { status: 1, stderr: 'there is no coach for Number Soup' });
  t.match(await run('four'), { status: 1, stderr: 'only for games of two' });
  t.match((await runCommand(`analizar ${join(saves, 'heroes.txt')} --plain`, saves)).opening, {
    kind: 'coach',
  });
});
