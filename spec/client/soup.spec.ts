import t from 'tap';
import { findNumber, matchIn, missNumber, winSoup } from '../support/play';
import { caseText, loading, playing, TestClient } from '../support/client';
import { keys } from '../support/scenes/steps';

// In the case file, 3083 is number 2: diagonal 2 from row 5, column 8, in direction 2.
const atCase = (t) =>
  TestClient.open({ saves: t.testdir(), opening: loading(caseText('soup.txt')) });
const figures = ({ state }) => [state.score, state.hits, state.misses];
const cell = (row, column) => ({ x: 3 + column * 3, y: 2 + row });

t.test('Play asks for a name, and asks again until it is a valid one', async (t) => {
  const client = await TestClient.open({ saves: t.testdir() });
  await client.press('enter', 'enter', 'enter');
  t.match(client.text, 'A name is 1 to 20 letters');
  await client.answer('x'.repeat(21));
  t.match(client.text, 'A name is 1 to 20 letters');
  await client.press('ctrl-u');
  await client.answer('Wasd Íñigo');
  t.same(matchIn(client).header.names, ['Wasd Íñigo'], 'movement letters are letters here');
  t.match(client.file('Ajustes.txt'), 'player: Wasd Íñigo');
});

t.test('the five entries are asked in order, and a find costs nothing', async (t) => {
  const client = await atCase(t);
  for (const [answer, next] of [
    [2, 'orientation _'],
    [4, 'diagonal 2 › row _'],
    [5, 'row 5 › column _'],
    [8, 'column 8 › direction _'],
  ]) {
    await client.answer(answer);
    t.match(client.text, next);
  }
  await client.answer(2);
  t.match(client.text, 'Found 3083! 5 to go.');
  t.same(figures(matchIn(client)), [40, 2, 1]);
  t.match(client.text, /Hits 2 .*Misses 1/);
});

t.test('a miss costs 10, and a number already found costs 5 at once', async (t) => {
  const client = await atCase(t);
  await missNumber(client);
  t.match(client.text, '6634 is not there: 10 points lost.');
  await client.answer(1);
  t.match(client.text, 'You had already found 7638: 5 points lost.');
  t.match(client.text, 'Number _');
  t.same(figures(matchIn(client)), [25, 1, 2]);
});

t.test('an invalid entry is free, and is asked again with its range', async (t) => {
  const client = await atCase(t);
  for (const [range, valid] of [
    ['1–7', 2],
    ['1–4', 4],
    ['1–15', 5],
    ['1–15', 8],
    ['1–2', 2],
  ]) {
    for (const invalid of ['0', '16', 'x', '', '-2']) {
      await client.answer(invalid);
      t.match(client.text, `: ${range}, or -1 to leave. No points lost.`);
    }
    await client.answer(valid);
  }
  t.same(figures(matchIn(client)), [40, 2, 1]);
});

t.test('Backspace on an empty entry reopens the one before', async (t) => {
  const client = await atCase(t);
  await client.answer(2, 1);
  await client.press('9', 'backspace', 'backspace');
  t.match(client.text, 'Number 2 (3083) › orientation _');
});

t.test('-1 at any entry asks, and Cancel returns to that entry', async (t) => {
  const client = await atCase(t);
  for (const answer of [2, 4, 5, 8, 2]) {
    await client.answer(-1);
    t.match(client.text, /► 1 Save and leave .*2 Leave without saving .*3 Cancel/);
    await client.press('3', 'enter');
    await client.answer(answer);
  }
  t.match(client.text, 'Found 3083!');
});

t.test('the leave dialog stops the clock and hides the board', async (t) => {
  const client = await atCase(t);
  const match = matchIn(client);
  await client.wait(5000);
  t.match(client.text, '7 8 7 7 8 9 3');
  await client.press('q');
  await client.wait(60_000);
  t.notMatch(client.text, /(\d ){6}/);
  await client.press('escape');
  await client.wait(1100);
  t.equal(match.snapshot().seconds, 101.1);
  t.match(client.text, '01:41');
});

t.test('saving writes Juego.txt and says so, and Load rebuilds the game', async (t) => {
  const client = await atCase(t);
  await findNumber(client);
  const { state } = matchIn(client);
  await client.press('escape', 'enter');
  t.match(client.text, 'Game saved in');
  t.match(client.text, /Score: 40 .*Found: 2 .*Not found: 5/);
  t.same(client.files('auto'), [], 'a game left on purpose has no autosave');
  await keys('enter [Number Soup] [Load] enter')(client);
  t.same(matchIn(client).state, state);
});

t.test('leaving without saving shows the score and writes nothing', async (t) => {
  const client = await atCase(t);
  await client.wait(1000);
  await keys('escape [Leave without saving]')(client);
  t.match(client.text, /Score: 40 .*Found: 1 .*Not found: 6/);
  t.same([...client.files('auto'), ...client.files('.').filter((name) => /txt/.test(name))], []);
});

t.test(
  'the cursor marks a run from either end, with Space or with Enter after a move',
  async (t) => {
    const client = await atCase(t);
    await client.press(
      'up',
      'up',
      'up',
      'space',
      ...Array(3).fill(['down', 'left']).flat(),
      'enter',
    );
    t.match(client.text, 'Found 3083!');
    await client.press('space', ...Array(3).fill(['w', 'D']).flat(), 'space');
    t.match(client.text, 'You had already found 3083: 5 points lost.');
    await client.press('space', 'right', 'space');
    t.match(client.text, 'A number is 3 or 4 cells in a straight line. No points lost.');
    await client.press('space', 'right', 'right', 'space');
    t.match(client.text, 'Those digits are not on the list: 10 points lost.');
    await client.press('space', 'escape');
    t.match(client.text, 'Mark cancelled.', 'Esc first drops a half-marked run');
    t.same(figures(matchIn(client)), [25, 2, 2]);
  },
);

t.test('a drag marks a run, and so do two clicks', async (t) => {
  const client = await atCase(t);
  await client.send({ kind: 'press', ...cell(8, 5) });
  await client.send({ kind: 'drag', ...cell(10, 5) });
  await client.send({ kind: 'release', ...cell(11, 5) });
  t.match(client.text, 'Found 3677!');
  for (const place of [cell(11, 14), cell(11, 11)]) {
    await client.send({ kind: 'press', ...place });
    await client.send({ kind: 'release', ...place });
  }
  t.match(client.text, 'Found 1084!');
});

t.test('zero plays on, and below zero is lost and does not rank', async (t) => {
  const client = await atCase(t);
  for (let miss = 0; miss < 4; miss++) await missNumber(client);
  t.equal(matchIn(client).state.score, 0);
  await client.answer(1);
  t.match(client.text, 'YOU LOSE');
  t.match(client.text, '6634 7,9', 'it shows where the rest were');
  t.notOk(client.files('.').includes('Listado.txt'));
});

t.test('a hint warns first, narrows down, and makes the game practice for good', async (t) => {
  const saves = t.testdir();
  const client = await TestClient.open({
    saves,
    opening: playing('soup', { seed: 7, names: ['Ana'] }),
  });
  await client.press('i', 'enter');
  t.notMatch(client.text, 'practice', 'the answer starts on no');
  await client.press('i', '1', 'enter', 'i', 'i');
  t.match(client.text, 'Hint: 5992 starts at the marked cell.');
  await client.quit();

  const next = await TestClient.open({ saves });
  await next.press('enter', 'enter');
  await winSoup(next);
  t.match(next.text, /Not ranked: practice.*hint\)/);
});

t.test('in a large window, the news grows under the figures and keeps the latest', async (t) => {
  const opening = loading(caseText('soup.txt').replace(/^score:.*/m, 'score: 500'));
  const size = { width: 160, height: 48 };
  const client = await TestClient.open({ saves: t.testdir(), opening, size });
  t.notMatch(client.text, 'News');
  await missNumber(client);
  t.match(client.screen, /News.*\n.*6634 is not there.*\n.*╰─+╯/);
  await client.answer(...Array(12).fill(1), 2, 4, 5, 8, 2);
  t.notMatch(client.text, 'is not there');
  t.match(client.screen, /Found 3083.*\n.*╰─+╯/);
});
