import t from 'tap';
import { formatSave } from '../../lib/games/save';
import { matchIn } from '../support/play';
import { caseText, loading, playing, TestClient } from '../support/client';
import { keys } from '../support/scenes/steps';

const OPEN_ROOM = `game: maze
[pieces]
1 2 2
1 3 2
2 4 2
2 5 2
[map]
#########
#.......#
#.......#
#.......#
#......F#
#########`;

const at = (t, text, files = {}) =>
  TestClient.open({ saves: t.testdir(files), opening: loading(text) });
const columns = ({ state }) =>
  [1, 2].map((seat) => state.sides[seat].pieces.map(({ cell }) => (cell % 9) + 1));
const actives = ({ state }) => [state.sides[1].active + 1, state.sides[2].active + 1];

t.test('each trap is announced, and a moved piece shows where it was', async (t) => {
  const client = await at(t, caseText('maze-traps.txt'));
  await client.press('right');
  t.match(client.text, 'Ana gets a double move.');
  await client.press('right', 'right');
  t.match(client.text, 'Luis loses a turn.');
  await client.press('right');
  t.match(client.text, 'Ana is sent back to row 2, column 3.');
  await client.wait(250);
  t.match(client.screen, '●1  ()');
  await client.press(...Array(7).fill('d'));
  t.match(formatSave(matchIn(client).snapshot(), 'en'), 'flags: 1 1');
});

t.test('letters and arrows both move whoever is to move, and a wall is free', async (t) => {
  const client = await at(t, OPEN_ROOM);
  await client.press('left');
  t.match(client.text, 'A wall. It is still your turn.');
  await client.press('right', 'D', 'd', 'right');
  t.same(columns(matchIn(client)), [
    [4, 2],
    [4, 2],
  ]);
});

t.test('Q and E change piece at any time; Tab and digits pick for the side to move', async (t) => {
  const client = await at(t, OPEN_ROOM);
  const match = matchIn(client);
  await client.press('E');
  t.same(actives(match), [1, 2]);
  await client.press('q', 'right', 'tab');
  t.same(actives(match), [2, 1]);
  await client.press('2', '5');
  t.match(client.text, 'There is no piece 5.');
  t.same(actives(match), [2, 2]);
  t.equal(match.state.steps, 1);
});

t.test("with split keys a held key cannot spend the rival's turn", async (t) => {
  const client = await at(t, OPEN_ROOM, { 'Ajustes.txt': 'splitkeys: yes' });
  await client.press('right', 'd', 'd', 'd');
  t.match(client.text, 'Not your turn. Player 2 to move (arrows).');
  await client.press('right', 'right');
  t.same(columns(matchIn(client)), [
    [3, 2],
    [3, 2],
  ]);
});

t.test('AZERTY moves with ZQSD and changes piece with A and E', async (t) => {
  const client = await at(t, OPEN_ROOM, { 'Ajustes.txt': 'teclas: AZERTY' });
  await client.press('a', 'd', 'd', 'q');
  t.same(columns(matchIn(client)), [
    [2, 2],
    [3, 2],
  ]);
  t.same(actives(matchIn(client)), [2, 1]);
});

t.test(
  'only a player who is not ahead must confirm the exit, and the answer starts on no',
  async (t) => {
    const door = (flags) => `flags: ${flags}\n${OPEN_ROOM.replace('#.......#', 'E.....FF#')}`;
    const level = await at(t, door('0 0'));
    await level.press('left', 'enter');
    t.equal(matchIn(level).state.steps, 0);
    await level.press('left', '1', 'enter');
    t.match(level.text, 'A DRAW');

    const ahead = await TestClient.open({ saves: level.saves, opening: loading(door('1 0')) });
    await ahead.press('left');
    t.match(ahead.text, 'Player 1 wins!');
  },
);

t.test(
  'n makes another maze before the first step, and not after it or in a daily game',
  async (t) => {
    const saves = t.testdir();
    const client = await TestClient.open({ saves, opening: playing('maze', { seed: 3 }) });
    await client.wait(1000);
    await client.press('n');
    const second = matchIn(client);
    t.not(second.header.seed, 3);
    await client.press('up', 'down', 'left', 'right', 'n');
    await client.wait(1000);
    t.same(client.files('auto'), [`${second.header.id}.txt`], 'the first one is forgotten');
    t.equal(matchIn(client), second);

    const daily = await TestClient.open({ saves, opening: playing('maze', { daily: true }) });
    await daily.press('n');
    t.match(matchIn(daily), { header: { seed: 20261225 }, state: { opponent: 'hard' } });
  },
);

t.test('the set-up offers the computer first, and asks two people for both names', async (t) => {
  const client = await TestClient.open({ saves: t.testdir() });
  await client.choose('Maze of Shadows', 'Play');
  t.match(client.text, '‹ computer, easy ›');
  await keys('<Opponent> left [Start]')(client);
  await client.answer('Ana', 'Luis');
  t.match(matchIn(client), { header: { names: ['Ana', 'Luis'] }, state: { opponent: 'human' } });
});

t.test('the computer plays either side, a step at a time, and waits behind a dialog', async (t) => {
  const client = await at(t, `opponent: normal\ncomputer: 1\n${OPEN_ROOM}`);
  const match = matchIn(client);
  await client.wait(199);
  t.equal(match.state.steps, 0, 'not at once');
  await client.wait(1);
  t.equal(match.state.steps, 1);
  await client.press('right', 'escape');
  await client.wait(5000);
  t.equal(match.state.steps, 2);
  await client.press('escape');
  await client.wait(200);
  t.equal(match.state.steps, 3);
  await client.press('q');
  t.match(client.text, 'Your key for the next piece is E.');
});

t.test('a step tapped while the computer moves is kept, and a held key is not', async (t) => {
  const client = await at(t, `opponent: normal\n${OPEN_ROOM}`);
  const match = matchIn(client);
  await client.press('right');
  await client.wait(120);
  await client.press('right');
  await client.wait(100);
  t.equal(columns(match)[0][0], 4);
  await client.wait(200);
  await client.press('right');
  await client.wait(30);
  await client.press('right');
  await client.wait(1000);
  t.equal(columns(match)[0][0], 5);
});

t.test(
  'a win against hard asks for a name and enters the table; against easy it does not',
  async (t) => {
    const won = (opponent) =>
      `opponent: ${opponent}\nflags: 3 1\n${OPEN_ROOM.replace('#.......#', '#.F...FF#').replace('.F#\n##', '..#\n##')}`;
    const hard = await at(t, won('hard'));
    await hard.press('right');
    await hard.answer('Ana');
    t.match(hard.text, 'Rank 1 in the top ten');
    t.match(hard.file('Listado-laberinto.txt'), /^Ana;3;/m);

    const easy = await TestClient.open({ saves: hard.saves, opening: loading(won('easy')) });
    await easy.press('right');
    t.match(easy.text, 'Not ranked');
  },
);
