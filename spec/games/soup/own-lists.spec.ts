import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { isVerified } from '../../../lib/games/game-record';
import { formatSave } from '../../../lib/games/save';
import { dealBoard } from '../../../lib/games/soup/rules/classic-deal';
import { copiesOf } from '../../../lib/games/soup/rules/geometry';
import { hintedCells } from '../../../lib/games/soup/rules/classic';
import { readSave, soup } from '../../support/catalog';
import {
  after,
  anySeed,
  caseText,
  digestOf,
  fresh,
  goodMove,
  holds,
  listed,
  open,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';

const textOf = (lines, keys = '') => `game: soup\n${keys}\n[numbers]\n${lines.join('\n')}\n`;
const listOf = ({ state }) => state.numbers.map(({ clue, digits }) => [clue, digits]);
const counts = (board, numbers) => numbers.map((digits) => copiesOf(board, digits).length);
const timesTable = (factor) =>
  range(12).flatMap((n) => (factor * (n + 1) > 9 ? String(factor * (n + 1)) : []));

function won(save) {
  while (!soup.rules.outcome(save.state))
    save = after(save, soup.notation.format(goodMove(soup, save.state)));
  return save;
}

t.test(
  'a list with no board gets one from its seed, which the clean form writes out',
  async (t) => {
    const list = ['1492', '1810', '365'];
    const save = open(textOf(list, 'seed: 7'));
    t.same([save.state.board.length, counts(save.state.board, list)], [225, [1, 1, 1]]);
    t.not(open(textOf(list, 'seed: 8')).state.board, save.state.board);
    t.equal(open(textOf(list)).state.board, open(textOf(list, 'seed: 0')).state.board);
    const clean = formatSave(save, 'en');
    t.match(clean, /^format: 2$/m);
    t.equal(sectionOf(save, 'board').length, 15);
    t.strictSame(open(clean).state, save.state);
  },
);

t.test('the boards of lists and of sizes never change', async (t) => {
  const boards = [
    dealBoard(timesTable(7), 15, 7),
    fresh(soup, 7, { size: 'small' }).state.board,
    fresh(soup, 7, { size: 'large' }).state.board,
  ];
  t.same(
    boards.map((board) => digestOf([board])),
    ['520ee91a997a305d', '4121eb643e82f470', 'f8232f3740fd931c'],
  );
});

t.test('each number is on the board once, as far as its list allows', async (t) => {
  const dealt = (list) => counts(dealBoard(list, 15, 1), list);
  t.same(dealt(['121', '123', '12']), [2, 1, 3], '121 reads both ways, and holds 12 twice');
  t.same(dealt(['123', '12', '321', '123']), [1, 1, 1, 1]);
  t.notOk(dealt(timesTable(10)).includes(0), 'any digit beside a 0 makes a copy of one of these');
  for (const factor of [2, 3, 4, 5, 6, 7, 8, 9, 11, 12]) {
    const list = timesTable(factor);
    const flip = (digits) => [...digits].reverse().join('');
    const hosts = list.filter((one, at) =>
      list.slice(at + 1).every((other) => !other.includes(one) && !other.includes(flip(one))),
    );
    const timesIn = (host, one) =>
      range(host.length).filter((at) => host.startsWith(one, at)).length;
    const fewest = list.map((one) =>
      hosts.reduce((total, host) => total + timesIn(host, one) + timesIn(host, flip(one)), 0),
    );
    for (const seed of range(3))
      t.same(counts(dealBoard(list, 15, seed), list), fewest, `${factor} times`);
  }
});

t.test('any list that is dealt is all on its board', async (t) => {
  const list = fc.array(fc.stringMatching(/^\d{2,6}$/), { minLength: 1, maxLength: 12 });
  holds(
    t,
    fc.property(list, fc.integer({ min: 6, max: 17 }), anySeed, (numbers, side, seed) => {
      const board = dealBoard(numbers, side, seed);
      if (board === undefined) return assert.ok(side < 12);
      assert.match(board, new RegExp(`^\\d{${side * side}}$`));
      assert.ok(!counts(board, numbers).includes(0));
    }),
  );
});

t.test('a full board is packed, and an overfull one is refused', async (t) => {
  const six = ['102345', '678912', '246813', '975310', '555123', '908070'];
  t.notOk(counts(open(textOf(six, 'size: 6')).state.board, six).includes(0));
  refused(t, textOf([...six, '333444'], 'size: 6'), /^2 .*do not fit on a board of 6×6/);
});

t.test('sizes and limits', async (t) => {
  const side = (keys) => Math.sqrt(open(textOf(['12'], keys)).state.board.length);
  t.same(['size: 6', 'size: 10x10', 'tamaño: pequeño', 'size: large'].map(side), [6, 10, 8, 17]);
  refused(t, textOf(['12'], 'size: 18'), /^2 .*6 to 17/);
  refused(t, textOf(['7', '1234567']), /^4 .*2 to 6 digits/, /^5 .*2 to 6 digits/);
  refused(t, textOf([]), /^3 .*0 lines.*1 to 12/);
  const drawn = (width, height) => `[board]\n${`${'12'.padEnd(width, '0')}\n`.repeat(height)}`;
  t.equal(open(textOf(['12'], drawn(6, 6))).state.board.length, 36);
  refused(t, textOf(['12'], drawn(5, 5)), /^2 .*5 rows of 5 digits.*6×6 to 17×17/);
  refused(t, textOf(['12'], drawn(18, 18)), /^2 .*6×6 to 17×17/);
  refused(t, textOf(['12'], drawn(8, 6)), /^2 .*6 rows.*square board of 8 rows/);
  t.match(listed(readSave(textOf(['12'], `size: 9\n${drawn(6, 6)}`))), [/^2 warning.*ignored/]);
});

t.test('a line may be any clue, and reads back as it was written', async (t) => {
  const lines = {
    'Columbus sails = 1492': ['Columbus sails', '1492'],
    'Year: the Bastille falls=1 789': ['Year: the Bastille falls', '1789'],
    '¿Días de un año?＝３６５': ['¿Días de un año?', '365'],
    'If x = 5, what is 3x? = 15': ['If x = 5, what is 3x?', '15'],
    'Numbers found in a dozen = 12 found': ['Numbers found in a dozen', '12'],
    '- Seconds = 60': ['Seconds', '60'],
    'Weeks = 52 # in a year': ['Weeks', '52'],
    '一年の日数 = 366': ['一年の日数', '366'],
    4821: [undefined, '4821'],
  };
  const text = `${textOf(Object.keys(lines))}seed = 44`;
  const save = open(text);
  t.same([listOf(save), save.seed, listed(readSave(text))], [Object.values(lines), 44, []]);
  for (const language of ['en', 'es'])
    t.strictSame(open(formatSave(save, language)).state, save.state);
  refused(t, textOf(['Capital of Peru = Lima']), /^4 .*"Lima" is not a number/);
  t.match(listed(readSave(textOf([`${'so '.repeat(30)}= 12`]))), [/^4 warning.*only 60/]);
});

t.test('a mistyped key below a classic list is still only a warning', async (t) => {
  const text = `${caseText('soup.txt').replace(/^score.*\n/m, '')}\nscor = 40\n`;
  t.match(listed(readSave(text)), [/unknown key "scor"/]);
  t.equal(open(text).state.numbers.length, 7);
  const eighth = open(`${caseText('soup.txt')}\n- Pair = 30\nA month or so = 30\n`);
  t.equal(open(formatSave(eighth, 'en')).state.numbers.length, 9);
});

t.test('arithmetic that does not give its number is a warning', async (t) => {
  const warnings = (line) => listed(readSave(textOf([line]))).join();
  t.match(warnings('7 x 8 = 54'), /^4 warning.*"7 x 8" gives 56, not 54/);
  t.match(warnings('¿25% de 80? = 25'), /gives 20, not 25/);
  t.match(warnings(`${'11 + '.repeat(11)}11 = 131`), /gives 132/);
  t.match(warnings('12 : 0 = 12'), /does not give 12/);
  for (const line of ['7 × 8 = 56', '1.250 + 5 = 1255', '1.250 x 80 = 100', '3 dozen = 37'])
    t.equal(warnings(line), '', line);
});

t.test(
  'the answer to a clue is a secret until it is found, and any true copy counts',
  async (t) => {
    const start = open(
      textOf(['11 x 11 = 121', '3 x 4 = 12'], `[board]\n121000\n${'000000\n'.repeat(5)}`),
    );
    const shown = ({ state }) => soup.view(state, [1]).numbers.map(({ digits }) => digits);
    t.same(shown(start), [undefined, undefined]);
    t.same(shown(after(start, '1,3-1,2')), [undefined, '12']);
    t.same(shown(after(start, '1:2,1,3,2')), ['121', undefined]);
    t.same(shown(after(start, 'x x x x x x')), [undefined, undefined], 'even after a loss');
    t.equal(after(start, '2,1-2,3').state.score, 40);
    for (const move of ['1,1-1,4', '6,6-7,7', '1:1,7,1,2', '3:1,1,1,1'])
      t.equal(refusalOf(start, move), 'invalid', move);
  },
);

t.test('small and large games verify, and only the classic size ranks', async (t) => {
  const played = ['small', 'classic', 'large'].map((size) => {
    const text = formatSave(won(fresh(soup, 3, { size })), 'es');
    const { state, ...save } = open(text);
    const digits = state.numbers.map((number) => number.digits);
    t.same(new Set(counts(state.board, digits)), new Set([1]), size);
    return [state.board.length, digits.length, isVerified(save), soup.score(state).ok];
  });
  t.same(played, [
    [64, 5, true, false],
    [225, 7, true, true],
    [289, 12, true, false],
  ]);
  t.notOk(soup.score(won(open(textOf(['1492']))).state).ok, 'nor does a short list');
});

t.test('a hint near the edge still marks a whole block', async (t) => {
  const { state } = after(open(textOf(['12'], `[board]\n${'000000\n'.repeat(5)}000021`)), '?1');
  const cells = hintedCells(state.board, state.numbers[0]);
  t.same([cells.length, cells[0], cells.at(-1)], [25, 7, 35]);
});
