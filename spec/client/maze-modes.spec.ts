import t from 'tap';
import { keyNamed } from '../../lib/ui/input';
import { thought } from '../games/maze/support';
import { readSave } from '../support/catalog';
import { caseText, loading, playing, TestClient } from '../support/client';
import { matchIn } from '../support/play';
import { listed, sectionOf } from '../support/positions';

const BENDS = `game: maze
opponent: normal
[pieces]
1 2 2
2 8 2
[map]
#####################
#...#.......1......F#
###.#.###############
###.......F........F#
#####################
#.................FF#
#.###################
#...................#
#####################`;

const SKIRMISH = `game: maze
mode: heroes
round: 5
[pieces]
1 Acrobat 2 2
1 Yeti 4 2 cooldown 2
2 Giant 4 10
[map]
###########
#.........#
#.#.#####.#
#...F.FF..#
###########`;

const at = (t, text) => TestClient.open({ saves: t.testdir(), opening: loading(text) });
const piecesIn = (client) => sectionOf(matchIn(client).snapshot(), 'pieces');
const placeIn = (client) => piecesIn(client)[0].replace(/ from.*/, '');
const shift = (client, name) => client.send({ ...keyNamed(name), shift: true });

/** Clicks a row and column of the maze, counted from 1. */
function click(client, row, column) {
  const { width, height } = matchIn(client).state.map;
  return client.send({
    kind: 'press',
    x: 20 - width + column * 2,
    y: Math.floor((21 - height) / 2) + row,
  });
}

async function waitTurns(client, turns) {
  for (let turn = 0; turn < turns; turn++) await client.wait(200);
}

t.test('Shift and an arrow walk round bends to a junction, a turn a step', async (t) => {
  const client = await at(t, BENDS);
  await shift(client, 'right');
  t.equal(placeIn(client), '1 2 3');
  await waitTurns(client, 12);
  t.same([placeIn(client), matchIn(client).state.steps], ['1 4 6', 12]);
  await client.press('space');
  t.match(client.text, 'This is a junction or a dead end.');
});

t.test('Space walks on, and stops short of a trap, at a flag and at any key', async (t) => {
  const client = await at(t, BENDS.replace('1 2 2', '1 2 8 from 2,7'));
  await client.press('space');
  await waitTurns(client, 1);
  await client.press('x');
  await waitTurns(client, 3);
  t.equal(placeIn(client), '1 2 10');
  await client.press('space');
  await waitTurns(client, 5);
  t.equal(placeIn(client), '1 2 12');
  await client.quit();

  const flag = await at(t, BENDS.replace('1 2 2', '1 4 9 from 4,8'));
  await flag.press('space');
  await waitTurns(flag, 5);
  t.equal(placeIn(flag), '1 4 11');
});

t.test("a click walks to that cell, unless the rival's flag comes first", async (t) => {
  const client = await at(t, BENDS);
  await click(client, 3, 2);
  t.match(client.text, 'There is no way to that cell.');
  await click(client, 4, 8);
  await waitTurns(client, 12);
  t.equal(placeIn(client), '1 4 8');
  await client.quit();

  const cut = await at(t, BENDS.replace('2 8 2', '2 6 17'));
  await click(cut, 4, 8);
  await waitTurns(cut, 8);
  t.equal(placeIn(cut), '1 2 4');
});

t.test('between two people a walk goes on while the other plays', async (t) => {
  const client = await at(t, BENDS.replace('normal', 'human'));
  await shift(client, 'right');
  await client.press('right');
  await client.wait(120);
  t.match(piecesIn(client), [/^1 2 4/, /^2 8 3/]);
});

t.test('the panel counts the steps to a flag, and warns of the exit within five', async (t) => {
  const door = (column, flags) =>
    `flags: ${flags}\n${BENDS.replace('#...................#', '#...................E').replace('2 8 2', `2 8 ${column}`)}`;
  const textOf = async (text) => {
    const client = await at(t, text);
    await client.quit();
    return client.text;
  };
  t.match(await textOf(BENDS), 'Nearest flag: 11 steps');
  t.match(await textOf(door(16, '0 1')), '■ can win by the exit in 5');
  t.notMatch(await textOf(door(15, '0 1')), 'can win');
  t.notMatch(await textOf(door(16, '1 1')), 'can win');
  t.match(
    await textOf(door(16, '1 1').replace('...E', '.F.E')),
    'can win',
    'with a flag on the way',
  );

  const dark = await textOf(`mode: shadows\n${door(16, '0 1')}`);
  t.notMatch(dark, 'can win', 'in shadows, only if it is seen');
  t.match(dark, 'Nearest flag: 11+ steps');
});

t.test('in shadows a walk stops when the rival comes into sight', async (t) => {
  const client = await at(
    t,
    `mode: shadows\n${BENDS.replace('normal', 'easy').replace('2 8 2', '2 8 2\n2 4 16')}`.replace(
      '.F.....',
      '.......',
    ),
  );
  await shift(client, 'right');
  await waitTurns(client, 8);
  t.equal(placeIn(client), '1 4 4');
  t.match(client.screen, '□2');
});

t.test('after a loss to hard, the result says that the computer won', async (t) => {
  const client = await at(t, `flags: 0 9\n${BENDS.replace('normal', 'hard')}`);
  t.match(client.text, 'Not ranked: the computer won.');
});

t.test('a map with no flags gets a warning', async (t) => {
  const text = caseText('maze-no-flags.txt');
  t.same(listed(readSave(text)), [
    '5 warning: the map has no flags (F), so there is nothing to play for',
  ]);
  t.same(listed(readSave(`flags: 1 0\n${text}`)), [], 'unless they have been taken');
});

t.test('heroes: a team is picked with the keys, and then the computer picks', async (t) => {
  const opening = playing('maze', { mode: 'heroes', seed: 3, options: { opponent: 'easy' } });
  const client = await TestClient.open({ saves: t.testdir(), opening });
  await client.press('space', 'up', 'space', 'up', '1', 'enter');
  t.match(piecesIn(client), [/^1 Yeti/, /^1 Bandit/, /^1 Giant/]);
  await client.wait(200);
  t.equal(matchIn(client).state.round, 1);
});

t.test('heroes: nothing is played until Enter, and Esc takes it back', async (t) => {
  const client = await at(t, SKIRMISH);
  const match = matchIn(client);
  await shift(client, 'right');
  t.match(client.screen, '() •●A • •  ', 'the junction, and the cells in reach');
  await client.press('right', 'space', 'right');
  t.match(client.text, 'cannot go further');
  await client.press('f', 'down', 'down');
  t.match(client.screen, '<><>●A<><>');
  await client.press('escape', 'escape');
  t.same([match.state.turn, piecesIn(client)[0]], [1, '1 Acrobat 2 2']);

  await client.press('right', 'right', 'right', 'f', 'down', 'down', 'enter');
  t.equal(piecesIn(client)[0], '1 Acrobat 4 5 flags 1 cooldown 3');
  t.match(client.text, 'Player 1 leaps, takes a flag.');
});

t.test('heroes: clicks choose and play, a pass is confirmed, and refusals say why', async (t) => {
  const client = await at(t, SKIRMISH);
  await client.press('down', 'down', 'enter');
  t.match(client.text, 'cannot stop there');
  await client.press('tab', 'f');
  t.match(client.text, 'This ability is ready in 2 turns.');
  await click(client, 4, 8);
  await click(client, 4, 5);
  t.equal(piecesIn(client)[1], '1 Yeti 4 5 flags 1 cooldown 1');
  await client.press('enter', 'enter');
  t.equal(matchIn(client).state.turn, 2);
  await client.press('enter', '1', 'enter');
  t.equal(matchIn(client).state.turn, 1);
});

for (const mode of ['shadows', 'heroes']) {
  t.test(`${mode}: a whole game is played, replayed and started again`, async (t) => {
    const opening = playing('maze', { mode, seed: 3, options: { opponent: 'normal' } });
    const client = await TestClient.open({ saves: t.testdir(), opening });
    const match = matchIn(client);
    while (!match.outcome) {
      if (match.state.turn === 1) for (const move of thought(match, 'easy')) match.submit(1, move);
      await client.wait(200);
    }
    t.match(client.text, 'Computer (normal) wins!');
    t.notOk(client.frame.overflowed);
    await client.press('r', 'end');
    t.match(client.text, 'The end: Computer (normal) wins!');
    await client.press('escape', 'n');
    t.not(matchIn(client).header.seed, 3);
    t.match(matchIn(client), { mode: { keyword: { en: mode } }, state: { opponent: 'normal' } });
  });
}
