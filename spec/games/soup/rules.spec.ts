import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { generateSoup } from '../../../lib/games/soup/rules/classic-deal';
import { LENGTHS, spotAt } from '../../../lib/games/soup/rules/geometry';
import { hintedCells, moveForRun } from '../../../lib/games/soup/rules/classic';
import { readSave, soup } from '../../support/catalog';
import {
  after,
  anySeed,
  caseText,
  digestOf,
  fresh,
  holdsFor,
  listed,
  open,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';

const TEXT = caseText('soup.txt');
const UNPLAYED = TEXT.replace(/^(score|hits|misses):.*\n/gm, '').replace(/ found.*/, '');
const ANSWERS = [
  '1:2,11,5,2',
  '2:4,5,8,2',
  '3:1,8,5,1',
  '4:2,11,11,1',
  '5:3,4,9,1',
  '6:1,9,11,2',
  '7:3,7,9,2',
];
const MISS = '2:1,1,1,1';

const start = open(UNPLAYED);
const tally = ({ state }) => [state.score, state.hits, state.misses];
const outcome = ({ state }) => soup.rules.outcome(state);
const cell = (row, column) => (row - 1) * 15 + column - 1;

/** The rows given, filled out with zeros, and 123 listed seven times. */
function drawn(...rows) {
  const board = range(15).map((row) => (rows[row] ?? '').padEnd(15, '0'));
  return open(`game: soup\n[board]\n${board.join('\n')}\n[numbers]\n${'123\n'.repeat(7)}`);
}

/** Each copy of a number, as the row and column step that it is read with. */
function search(board, digits) {
  const rows = board.match(/.{15}/g);
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));
  return range(225).flatMap((at) =>
    steps.filter(
      ([down, right]) =>
        (down || right) &&
        [...digits].every(
          (digit, n) => rows[Math.floor(at / 15) + down * n]?.[(at % 15) + right * n] === digit,
        ),
    ),
  );
}

t.test('a board of 15×15 digits holds each of 7 numbers exactly once', async (t) => {
  const seen = new Set();
  const property = fc.property(anySeed, (seed) => {
    const { board, numbers } = generateSoup(seed);
    assert.match(board, /^\d{225}$/);
    assert.equal(new Set(numbers).size, 7);
    for (const digits of numbers) {
      const backwards = [...digits].reverse().join('');
      assert.match(digits, /^[1-9]\d{2,3}$/);
      assert.notEqual(digits, backwards);
      const holders = numbers.filter(
        (other) => other.includes(digits) || other.includes(backwards),
      );
      assert.deepEqual(holders, [digits]);
      const copies = search(board, digits);
      assert.equal(copies.length, 1);
      seen.add(`${digits.length} ${copies[0]}`);
    }
  });
  holdsFor(t, property, 200);
  t.equal(seen.size, 16, 'both lengths turn up in all eight directions');
});

t.test('boards are pinned', async (t) => {
  for (const [seed, numbers, board] of [
    [0, '8622 8249 2330 1909 4437 4006 936', 'c575158ffd3b3920'],
    [1, '987 8190 3181 4506 263 270 736', '6875cdcf13c88859'],
    [20261225, '7276 951 3044 8181 3072 9478 8762', 'ecd7be2335a905e9'],
    [4294967295, '3389 7321 8541 632 736 3755 7029', '04cb015b7ba8871f'],
  ]) {
    t.equal(sectionOf(fresh(soup, seed), 'numbers').join(' '), numbers);
    t.equal(digestOf(sectionOf(fresh(soup, seed), 'board')), board);
  }
});

t.test('each orientation and sense reads one way from the first digit', async (t) => {
  const ways = {
    '1,1': [1, 0],
    '1,2': [-1, 0],
    '2,1': [0, 1],
    '2,2': [0, -1],
    '3,1': [1, 1],
    '3,2': [-1, -1],
    '4,1': [-1, 1],
    '4,2': [1, -1],
  };
  for (const [way, [down, right]] of Object.entries(ways)) {
    const rows = range(5).map(() => [...'00000']);
    for (const n of [0, 1, 2]) rows[2 + down * n][2 + right * n] = String(n + 1);
    const save = drawn(...rows.map((row) => row.join('')));
    const hits = (one) => after(save, `1:${one[0]},3,3,${one[2]}`).state.hits === 1;
    t.same(Object.keys(ways).filter(hits), [way]);
  }
});

t.test('the score starts at 50; a find is free, a miss costs 10 and a repeat 5', async (t) => {
  t.same(tally(fresh(soup, 1)), [50, 0, 0]);
  t.same(tally(after(start, ANSWERS[0])), [50, 1, 0]);
  t.same(tally(after(start, MISS)), [40, 0, 1]);
  t.same(tally(after(start, `${ANSWERS[0]} 1`)), [45, 1, 0], 'a repeat is no hit and no miss');
  t.equal(refusalOf(start, '1'), 'invalid', 'only a found number can be repeated');
  t.equal(refusalOf(after(start, ANSWERS[0]), ANSWERS[0]), 'invalid');
});

t.test('a guess is judged by the digits on the board', async (t) => {
  const save = drawn('123000000000012', '300000000000000', '000000000000123');
  t.same(tally(after(save, '1:2,1,1,1 2:2,3,13,1')), [50, 2, 0], 'any true copy counts');
  t.same(tally(after(save, '1:2,1,14,1')), [40, 0, 1], 'running off the board is a miss');
});

t.test('finding all seven wins', async (t) => {
  t.equal(outcome(after(start, ANSWERS.slice(1).join(' '))), undefined);
  const won = after(start, `${MISS} ${ANSWERS.join(' ')}`);
  t.same([outcome(won), soup.score(won.state).value], ['won', 40]);
  t.equal(refusalOf(won, 'x'), 'over');
});

t.test('a score of 0 plays on, one below it loses, and neither ranks', async (t) => {
  const zero = after(start, `${ANSWERS[0]} x x x x x`);
  const lost = after(zero, '1');
  t.same([zero.state.score, outcome(zero)], [0, undefined]);
  t.same([lost.state.score, outcome(lost)], [-5, 'lost']);
  t.same(
    [start, zero, lost].map(({ state }) => soup.score(state).ok),
    [false, false, false],
  );
});

t.test('marking the two ends of a run is a guess too', async (t) => {
  const marked = (save, one, other) => {
    const move = moveForRun(save.state, spotAt(...one), spotAt(...other), LENGTHS);
    return move && soup.notation.format(move);
  };
  t.equal(marked(start, [5, 8], [8, 5]), ANSWERS[1]);
  t.equal(marked(start, [8, 5], [5, 8]), ANSWERS[1], 'in either order');
  t.equal(marked(after(start, ANSWERS[1]), [5, 8], [8, 5]), '2');
  t.equal(marked(start, [1, 1], [1, 3]), 'x');
  t.same(tally(after(start, 'x')), [40, 0, 1]);
  for (const end of [
    [1, 1],
    [1, 2],
    [1, 5],
    [2, 3],
  ])
    t.equal(marked(start, [1, 1], end), undefined, `free to ${end}`);
});

t.test('hints narrow down to a block, a row and a cell, and make the game practice', async (t) => {
  const hinted = (tokens) => {
    const { board, numbers } = after(start, tokens).state;
    return hintedCells(board, numbers[1]);
  };
  t.same(
    hinted('?2'),
    range(25).map((n) => cell(1 + Math.floor(n / 5), 6 + (n % 5))),
  );
  t.same(
    hinted('?2 ?2'),
    range(5).map((n) => cell(5, 6 + n)),
  );
  t.same(hinted('?2 ?2 ?2'), [cell(5, 8)]);
  t.equal(refusalOf(after(start, '?2 ?2 ?2'), '?2'), 'invalid');
  t.same(tally(after(start, '?2')), [50, 0, 0]);
  t.equal(soup.practiceReason(start.state), undefined);
  t.ok(soup.practiceReason(after(start, '?2').state));
});

t.test('soup.txt, in every encoding and spelling', async (t) => {
  const save = open(TEXT);
  t.same([save.names, save.seconds, tally(save)], [['Íñigo Muñoz'], 95, [40, 1, 1]]);
  t.same(
    save.state.numbers.map((number) => Boolean(number.found)),
    range(7).map((n) => n === 0),
  );
  t.equal(outcome(after(save, ANSWERS.slice(1).join(' '))), 'won');
  for (const name of ['soup-es.txt', 'soup-notepad.txt', 'soup-ansi.txt', 'soup-typed.txt']) {
    t.same(listed(readSave(caseText(name))), [], name);
    t.strictSame(open(caseText(name)), save, name);
  }
});

t.test('soup-bad.txt', async (t) => {
  const text = caseText('soup-bad.txt');
  refused(t, text, /^5 .*"forty".*whole number/, /^14 .*14 digits.*15 digits/);
  t.match(listed(readSave(text))[1], /^7 warning.*did you mean "misses"/);
  t.equal(readSave(text).problems[0].excerpt, 'score: forty');
  refused(t, text.replace('0 1 9 1\n', '0 1 9 1 6\n'), /^5 /, /^31 .*1234 is not on the board/);
});

t.test('a found number may say where, in several ways', async (t) => {
  const line = (words) => sectionOf(open(TEXT.replace(/^3083$/m, `3083 ${words}`)), 'numbers')[1];
  for (const words of [
    'found',
    'found 5 8 4 2',
    'Encontrado 5,8 DIAGONAL 2 2',
    'found 5 8 diagonal \t 2  2',
  ]) {
    t.equal(line(words), '3083 found 5 8 diagonal2 2', words);
  }
});

t.test('soups that are refused', async (t) => {
  const changed = (from, to) => TEXT.replace(from, to);
  refused(t, changed('11 5 horizontal', '11 6 horizontal'), /^28 .*it is at 11 5 horizontal 2/);
  refused(t, changed('11 5 horizontal', '0xb 5 horizontal'), /^28 .*2 to 6 digits/);
  refused(t, changed('3083', '3'), /^29 .*2 to 6 digits/);
  refused(t, changed('3083\n', '3083\n'.repeat(7)), /^27 .*13 lines/);
  refused(t, changed('7 8 7 7', '7 8 O 7'), /^11 .*"O"/);
  refused(t, changed(/^7 8 7.*\n/m, ''), /^10 .*14 rows/);
  refused(t, changed('score: 40', 'score: 10000'), /^5 .*9999/);
  refused(t, changed('score: 40', 'score: -5\nresult: won'), /^5 .*only a lost game/);
  refused(t, 'game: soup', /\[numbers\] section is missing/);
});

t.test('a soup with nothing left to play for loads as finished', async (t) => {
  const won = open(UNPLAYED.replace(/^\d{4}$/gm, '$& found'));
  t.same([outcome(won), tally(won)], ['won', [50, 7, 0]]);
  t.equal(outcome(open(TEXT.replace('score: 40', 'score: -5'))), 'lost');
});
