import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { formatSave } from '../../lib/games/save';
import { TestHub } from '../support/hub';
import { modeNamed } from '../support/catalog';
import { caseText, loading, playing, TestClient } from '../support/client';
import { findNumber, matchIn, missNumber } from '../support/play';
import { fresh } from '../support/positions';
import { drag, markMany, markNumber, rightGuess } from '../support/soup';

const play = (t, mode, more = {}) =>
  TestClient.open({
    saves: t.testdir(),
    opening: playing('soup', { mode, seed: 7, names: ['Ana'], ...more }),
  });

t.test('sums: an entry, its preview and its miss look the same whatever the answer', async (t) => {
  const save = fresh(modeNamed('soup', 'sums'), 7);
  const screensWith = async (digits) => {
    const numbers = save.state.numbers.with(2, { ...save.state.numbers[2], digits });
    const opening = {
      kind: 'load',
      save: { ...save, state: { ...save.state, numbers } },
      notes: [],
    };
    const client = await TestClient.open({ saves: t.testdir(), opening });
    const seen = [];
    for (const key of '3 enter 2 enter 8 enter 8 enter 1 enter'.split(' ')) {
      await client.press(key);
      seen.push(client.frame.cells.join());
    }
    t.match(client.text, 'The answer to 364 × 5 is not there: 10 points lost.');
    await client.quit();
    return seen;
  };
  t.ok(isDeepStrictEqual(await screensWith('1820'), await screensWith('348')));
});

t.test('sums: two hints narrow an answer down, and do not name it', async (t) => {
  const client = await play(t, 'sums');
  await client.press('3', 'i', '1', 'enter', 'i');
  t.match(client.text, 'Hint: the answer to 364 × 5 starts in one of the five marked cells.');
  t.notMatch(client.text, '1820');
  await client.press('i');
  t.match(client.text, 'There are no more hints for that number.');
});

t.test('sums: a win by marking and typing ranks, and n keeps the grade', async (t) => {
  const client = await play(t, 'sums');
  const [{ operation, digits }] = matchIn(client).state.numbers;
  t.match(client.text, `${operation} = ?`);
  await markNumber(client);
  t.match(client.text, `Correct! ${operation} = ${digits}. 6 to go.`);
  await drag(client, 0, 2);
  t.match(client.text, 'Those digits, in that order, are not an answer: 10 points lost.');
  const { placement } = rightGuess(matchIn(client).state);
  const place = [placement.row + 1, placement.column + 1];
  await client.answer(2, placement.orientation, ...place, placement.sense);
  for (let left = 5; left > 0; left--) await markNumber(client);
  t.match(client.text, /YOU WIN.*verified/);
  t.match(client.file('Listado-sopa-cuentas.txt'), /Ana\W+40/);

  const other = await play(t, 'sums', { options: { grade: 1 } });
  for (let miss = 0; miss < 6; miss++) await missNumber(other);
  t.equal(other.text.match(/= \?/g).length, 7, 'a loss shows no answer');
  await other.press('n');
  t.match(matchIn(other).state, { grade: 1, score: 50 });
});

t.test('sums: the longest operation fits the list, found or not', async (t) => {
  const save = fresh(modeNamed('soup', 'sums'), 7);
  const [{ operation, digits }] = save.state.numbers;
  const long = '100+100+100+50+49+8+1';
  const text = formatSave(save, 'en').replace(operation, long);
  const client = await TestClient.open({ saves: t.testdir(), opening: loading(text) });
  t.match(client.screen, `1) ${long}│`);
  await markNumber(client);
  t.match(client.screen, `1) ${long.slice(0, 13)}… = ${digits}`);
});

t.test('rush: a find is replaced, a miss takes time, and the count ranks', async (t) => {
  const client = await play(t, 'rush');
  const match = matchIn(client);
  const [first] = match.state.numbers;
  await markMany(1)(client);
  t.match(client.text, `Found ${first}! New on the list: ${match.state.numbers[0]}.`);
  t.match(client.text, 'Time left 02:56');
  await missNumber(client, 2);
  t.match(client.text, /Time left 02:46.*is not there: 10 seconds lost/);
  await drag(client, 0, 1);
  t.match(client.text, 'A number is 3 to 6 cells in a straight line. No time lost.');
  await client.answer(6);
  t.match(client.text, '1–5, or -1 to leave. No time lost.');
  await client.wait(165_900);
  t.equal(match.outcome, undefined);
  await client.wait(100);
  t.match(client.text, /TIME IS UP.*Found: 1.*verified/);
  t.match(client.file('Listado-sopa-contrarreloj.txt'), /Ana\W+1\W+170/);
});

t.test('rush: the board is hidden while the clock is stopped', async (t) => {
  const client = await play(t, 'rush');
  for (const key of ['escape', '?']) {
    t.match(client.text, /(\d ){15}/);
    await client.press(key);
    await client.wait(200_000);
    t.notMatch(client.text, /(\d ){6}/);
    await client.press('escape');
  }
  t.match(client.text, 'Time left 03:00');
});

t.test('rush: a game cut off in mid-second goes on, and still verifies', async (t) => {
  const client = await play(t, 'rush');
  await client.wait(7900);
  await markNumber(client);
  await client.quit();
  const next = await TestClient.open({ saves: client.saves });
  await next.press('enter', 'enter');
  await markNumber(next);
  t.match(next.text, /Time left 02:53.*Found 2/);
  await next.wait(173_000);
  t.match(next.text, /Found: 2.*verified/);
});

t.test('a typed entry takes digits from any keyboard', async (t) => {
  for (const answers of [
    ['２', '４', '５', '８', '２'],
    ['é', "'", '(', '_', 'é'],
    ['x2', "'", '(', '!', 'é'],
  ]) {
    const client = await TestClient.open({
      saves: t.testdir(),
      opening: loading(caseText('soup.txt')),
    });
    await client.answer(...answers);
    t.match(client.text, 'Found 3083!', answers.join(' '));
    await client.answer('"', '&', '&à', 'ç');
    t.match(client.text, /Number 3 .* vertical › row 10 › column 9/);
    await client.quit();
  }
});

t.test('-1 leaves, whatever came before it', async (t) => {
  const client = await play(t, 'classic');
  for (const answer of ['x-1', 'xyzx-1', '-&', '－１']) {
    await client.answer(answer);
    t.match(client.text, 'Save and leave', answer);
    await client.press('escape');
  }
  await findNumber(client);
  t.match(client.text, '6 to go');
});

t.test('a spectator sees each find as the player does', async (t) => {
  for (const [mode, seen] of [
    ['sums', /68 × 6 = 408 .*3171 ÷ 7 = \?/],
    ['rush', /Found 843! New on the list: 2577/],
  ]) {
    const hall = new TestHub(t);
    const player = await hall.join('Ana', { opening: playing('soup', { mode, seed: 7 }) });
    const spectator = await hall.join('Luis');
    await hall.choose(spectator, 'Lobby', 'Ana');
    await markNumber(player);
    await hall.wait(100);
    t.match(spectator.text, seen);
  }
});
