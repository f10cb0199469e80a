import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { formatSave } from '../../../lib/games/save';
import { copiesOf, readRun } from '../../../lib/games/soup/rules/geometry';
import { nearMissesOf, stageOf } from '../../../lib/games/soup/rules/rush-deal';
import { modeNamed } from '../../support/catalog';
import {
  after,
  anySeed,
  digestOf,
  fresh,
  holds,
  open,
  refusalOf,
  refused,
} from '../../support/positions';
import { rightGuess } from '../../support/soup';

const rush = modeNamed('soup', 'rush');
const start = { ...fresh(rush, 7), seconds: 180 };
const anyFinds = (most) => fc.array(fc.nat(4), { maxLength: most, size: 'max' });

const find = (save, index, second = 0) =>
  after(save, rush.notation.format({ ...rightGuess(save.state, index), second }));
const findAll = (save, indexes) => indexes.reduce((soFar, index) => find(soFar, index), save);
const oldestFirst = (count) => range(count).map((found) => found % 5);
const eachIsThereOnce = ({ board, numbers }) =>
  numbers.every((digits) => copiesOf(board, digits).length === 1);

/** Zeros, but for five numbers. Its list starts on line 20. */
function zerosWith(...numbers) {
  const rows = [
    '123000456000789',
    '0'.repeat(15),
    '135700000024680',
    ...Array(12).fill('0'.repeat(15)),
  ];
  return ['game: soup', 'mode: rush', '[board]', ...rows, '[numbers]', ...numbers].join('\n');
}

t.test('a seed and the same finds always give the same board', async (t) => {
  const digest = ({ state }) => digestOf([state.board, ...state.numbers]);
  t.same([start, fresh(rush, 20261225), findAll(start, oldestFirst(14))].map(digest), [
    'fb0ee6bcfb7c030c',
    'a05232faeadbcaa8',
    'b9073177bc2bde7d',
  ]);
});

t.test(
  'after every find, each number is there once and the new one has its near misses',
  async (t) => {
    const property = fc.property(anySeed, anyFinds(24), (seed, finds) => {
      let save = fresh(rush, seed);
      return (
        eachIsThereOnce(save.state) &&
        finds.every((index, hits) => {
          const before = save.state;
          save = find(save, index);
          const { board, numbers } = save.state;
          const { length, nearMisses } = stageOf(5 + hits);
          const digits = numbers[index];
          return (
            eachIsThereOnce(save.state) &&
            isDeepStrictEqual(numbers, before.numbers.with(index, digits)) &&
            !before.numbers.includes(digits) &&
            digits.length === length &&
            nearMissesOf(board, digits).length >= nearMisses &&
            // No digit of it was seen to change.
            readRun(before.board, copiesOf(board, digits)[0], length) === digits
          );
        })
      );
    });
    holds(t, property, 25);
  },
);

t.test('numbers grow from 3 digits to 6', async (t) => {
  const lengths = ({ state }) => state.numbers.map((digits) => digits.length).join('');
  t.same(
    [0, 5, 11].map((count) => lengths(findAll(start, oldestFirst(count)))),
    ['33344', '44555', '66666'],
  );
});

t.test('a near miss differs in one digit, after the first two', async (t) => {
  const board = ['12945', '12345', '12995', '92345', '12349'].join('0'.repeat(10)).padEnd(225, '0');
  t.same(
    nearMissesOf(board, '12345')
      .filter(([first, second]) => second === first + 1)
      .map(([first]) => first),
    [0, 60],
  );
});

t.test('a miss costs 10 seconds, and ends the game if fewer are left', async (t) => {
  const deadline = ({ state }) => rush.timeLimit.deadline(state);
  t.same([start, after(start, 'x@5 1:1,15,1,1@9')].map(deadline), [180_000, 160_000]);
  t.same(
    ['x@169', 'x@170'].map((token) => after(start, token).state.isOver),
    [false, true],
  );
});

t.test('the score is the count, once time is up', async (t) => {
  const three = findAll(start, [0, 1, 0]);
  t.match(
    [three, after(three, 'end'), after(start, 'end')].map(({ state }) => rush.score(state)),
    [{ ok: false }, { value: 3 }, { ok: false }],
  );
  t.equal(refusalOf(after(three, 'end'), 'x@1'), 'over');
  t.same(
    ['?1@1', '1@1', '6:1,1,1,1@1'].map((token) => refusalOf(three, token)),
    Array(3).fill('invalid'),
  );
});

t.test('a history whose times go backwards or past the end does not verify', async (t) => {
  const text = formatSave(after(find(after(start, 'x@20'), 0, 40), 'end'), 'en');
  const movedTo = (second) =>
    open(text.replace('@40', `@${second}`).replace('last-move: 40', `last-move: ${second}`));
  t.same(
    [40, 20, 169].map((second) => movedTo(second).edited),
    [false, false, false],
  );
  t.ok(movedTo(19).edited, 'backwards');
  t.ok(movedTo(170).edited, 'past the end, which the miss brought forward');
  t.ok(open(text.replace('hits: 1', 'hits: 2')).edited);
  refused(t, text.replace('@40', ''), /is not a move/);
});

t.test('a clock that is wound back marks the game as edited, and play goes on', async (t) => {
  const text = formatSave(find(start, 0, 40), 'en');
  const [kept, wound] = [40, 39].map((seconds) =>
    open(text.replace('seconds: 180', `seconds: ${seconds}`)),
  );
  t.same([kept.edited, wound.edited], [false, true]);
  t.equal(find(wound, 1, 39).state.hits, 2);
  refused(t, text.replace('seconds: 180', 'seconds: soon'), /seconds: found "soon"/);
});

t.test('a board made by hand plays on, even if it holds no other number', async (t) => {
  let save = open(zerosWith('123', '456', '789', '1357', '2468'));
  for (const index of oldestFirst(12)) {
    save = find(save, index);
    t.ok(eachIsThereOnce(save.state));
  }
});

t.test('each listed number must be on the board exactly once', async (t) => {
  refused(
    t,
    zerosWith('123', '999', '400', '12', '456 found'),
    '21 error: 999 is not on the board',
    /^22 error: 400 must be on the board only once; it is at 1 7 .* and at 1 7/,
    '23 error: found "12"; expected a number of 3 to 6 digits',
    '24 error: found "456 found"; expected a number',
  );
  refused(t, zerosWith('123'), '19 error: found 1 line; expected 5 numbers');
});

t.test('a history holds at most 90 finds', async (t) => {
  const withHits = (hits) => ({ ...start, state: { ...start.state, hits } });
  const full = find(withHits(89), 0);
  const oneMore = rush.notation.format({ ...rightGuess(full.state, 1), second: 0 });
  t.same([full.state.hits, refusalOf(full, oneMore)], [90, 'invalid']);
  const isAccepted = (move) => rush.rules.play(full.state, 1, move).ok;
  t.ok(rush.rules.legalMoves(full.state, 1).every(isAccepted), 'and no more is listed');
  t.equal(find(withHits(500), 0).state.hits, 501, 'an edited save plays on');
});
