import fc from 'fast-check';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { formatSave } from '../../../lib/games/save';
import { copiesOf } from '../../../lib/games/soup/rules/geometry';
import { generateSums, GRADES } from '../../../lib/games/soup/rules/sums-deal';
import { parseOperation, valueOf } from '../../../lib/games/soup/format/arithmetic';
import { effortOf, fitsOnAScrap } from '../../../tools/tournament/soup/sums';
import { modeNamed, readSave } from '../../support/catalog';
import {
  after,
  anySeed,
  digestOf,
  fresh,
  holds,
  listed,
  open,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';
import { rightGuess } from '../../support/soup';

const sums = modeNamed('soup', 'sums');
const anyGrade = fc.constantFrom(...GRADES);
const parsed = (operation) => parseOperation(operation).value;
const right = (save, index) => sums.notation.format(rightGuess(save.state, index));

/** A worksheet whose first line, line 20 of the file, is `line`. Its board holds 888, 144, 200 and 1250. */
function sheetWith(line) {
  const rows = ['888714472007125', '123456789012345', '987654321098765'];
  const board = [...rows, '712507777777777', ...Array(11).fill('7'.repeat(15))];
  const rest = range(6).map((n) => `${120 - n} + ${3 + n}`);
  return ['game: soup', 'mode: sums', '[board]', ...board, '[numbers]', line, ...rest].join('\n');
}

t.test('a seed always gives the same sums', async (t) => {
  const digest = (grade, seed) => digestOf([JSON.stringify(generateSums(grade, seed))]);
  t.same(
    GRADES.flatMap((grade) => [digest(grade, 7), digest(grade, 20261225)]),
    [
      '63325ecdbd5f95a9',
      '8806ab71da288667',
      'e80c592e8b103a66',
      '52526ad24369e8f6',
      'daade30d35e7a3c3',
      '6aac14b5d39a2fb5',
    ],
  );
});

t.test(
  'each answer is right, is on the board exactly once, and shows in no operation',
  async (t) => {
    const property = fc.property(anyGrade, anySeed, (grade, seed) => {
      const { board, sums } = generateSums(grade, seed);
      return (
        sums.length === 7 &&
        sums.every(
          ({ operation, digits }) =>
            /^[1-9]\d{2,3}$/.test(digits) &&
            valueOf(parsed(operation)) === Number(digits) &&
            copiesOf(board, digits).length === 1 &&
            !sums.some((other) => other.operation.includes(digits)) &&
            fitsOnAScrap(effortOf(parsed(operation))),
        )
      );
    });
    holds(t, property, 300);
  },
);

t.test('a scrap of paper holds no long product, fraction or negative number', async (t) => {
  for (const operation of ['347 × 286', '(100 ÷ 3) × 9', '(5 - 9) + 200', '99999 - 99000']) {
    t.notOk(fitsOnAScrap(effortOf(parsed(operation))), operation);
  }
});

t.test('each grade has its own signs', async (t) => {
  const signs = (grade, seed) => {
    const text = generateSums(grade, seed).sums.map(({ operation }) => operation);
    return [...'+-×÷(^%'].filter((sign) => text.join('').includes(sign)).join('');
  };
  for (const seed of range(5)) {
    t.same(
      GRADES.map((grade) => signs(grade, seed)),
      ['+-', '+-×÷', '+-×÷(^%'],
    );
  }
});

t.test('the view holds an answer only once it is found, even after a loss', async (t) => {
  const start = fresh(sums, 7);
  const found = after(start, `?2 ?2 ${right(start, 0)}`);
  for (const { state } of [found, after(found, 'x x x x x x')]) {
    const [first, ...rest] = sums.view(state, [1]).numbers;
    t.equal(first.digits, state.numbers[0].digits);
    t.same(rest.map(Object.keys), Array(6).fill(['clue', 'operation', 'hints', 'hinted']));
    t.equal(rest[0].hinted.length, 5);
  }
  t.equal(refusalOf(found, '?2'), 'invalid', 'a third hint would show the first digit');
});

t.test('the rules judge a marked run, from either end', async (t) => {
  const start = open(sheetWith('12 x 12'));
  const tally = ({ state }) => [state.score, state.hits, state.misses];
  t.same(tally(after(start, '1,5-1,7')), [50, 1, 0]);
  t.same(tally(after(start, '1,7-1,5 1,5-1,7')), [45, 1, 0]);
  t.same(tally(after(start, '1,1-1,3')), [40, 0, 1]);
  t.equal(refusalOf(start, '1,1-1,5'), 'invalid');
  t.equal(refusalOf(start, '14,1-16,1'), 'invalid');
  t.equal(sums.notation.parse('1,1-18,1'), undefined);
});

t.test('a win ranks in grade 2 alone', async (t) => {
  const scores = GRADES.map((grade) => {
    const start = fresh(sums, 7, { grade });
    return sums.score(
      after(
        start,
        range(7)
          .map((index) => right(start, index))
          .join(' '),
      ).state,
    );
  });
  t.match(scores, [{ ok: false }, { value: 50 }, { error: { en: 'only grade 2 has a table' } }]);
});

t.test('a save says its mode and format, and writes each line as a sum', async (t) => {
  const save = after(open(sheetWith('25% de 800')), '1,9-1,11');
  t.match(
    formatSave(save, 'es'),
    /modo: cuentas\nformato: 2\n[^]*grado: 2\n[^]*\n25% de 800 = 200 encontrado 1 9/,
  );
  t.same(sectionOf(save, 'numbers').slice(0, 2), [
    '25% of 800 = 200 found 1 9 horizontal 1',
    '120 + 3 = 123',
  ]);
});

t.test('an operation is read as teachers type it', async (t) => {
  const spellings = {
    '37 × 24 = 888': [
      '37 x 24',
      '37X24',
      '37 * 24 = 888',
      '37·24=888',
      '37 × 24 =',
      '37 x 24 = ?',
      '37 x 24 = ____',
      '３７ ｘ ２４ ＝ ８８８',
      '37 x 24 = 888 # easy',
      '"37 x 24 = 888";;',
    ],
    '1776 ÷ 2 = 888': ['1776 : 2', '1776/2', '1776 ÷ 2 = 888'],
    '12^2 = 144': ['12²', '12 ^ 2', '12**2 = 144'],
    '2^10 - 136 = 888': ['2¹⁰ − 136', '2^10 – 136'],
    '25% of 800 = 200': ['25% of 800', '25 % de 800 = 200', '25% DE 800', '25% x 800'],
    '12,5% of 1600 = 200': ['12,5% de 1600'],
    '1 ÷ 4 of 800 = 200': ['1/4 de 800'],
    '2.5 × 80 = 200': ['2.5 x 80'],
    '100 + 50 × 2 = 200': ['100+50x2'],
    '4 × (30 + 6) = 144': ['4(30+6)', '4 x [30 + 6]'],
    '625 × 2 = 1250': ['625 x 2 = 1.250', '625 x 2 = 1,250', '625 x 2 = 1 250'],
    '12 × 12 = 144 found 1 5 horizontal 1': [
      '12 x 12 found',
      '12 x 12 = 144, Encontrado',
      '12 x 12 = 144 found 1 5 horizontal 1',
    ],
  };
  for (const [clean, lines] of Object.entries(spellings)) {
    for (const line of lines) t.equal(sectionOf(open(sheetWith(line)), 'numbers')[0], clean, line);
  }
});

t.test('a line that does not give its number is refused, with its cause', async (t) => {
  const causes = {
    '37 x 24 = 887': '"37 x 24" gives 888, not "887"',
    '25% of 80': '"25% of 80" gives 20; an answer must be a whole number of 3 or 4 digits',
    '1000 / 3 = 333': '"1000 / 3" gives 333.33333; an answer must be a whole',
    '100 - 988': '"100 - 988" gives -888; an answer',
    '37 x 25': '925 is not on the board',
    '12 x 12 found 2 2 vertical 1': '144 is not where this line says',
    '888 / 0': '"888 / 0" has no answer',
    '9^9^9': '"9^9^9" has no answer',
    '1.776 / 2': '"1.776 / 2" has a number that could be read in two ways',
    '888': '"888" is a number with nothing to work out',
    '111+111+111+111+111+333': '"111+111+111+111+111+333" is too long for the list',
    ['('.repeat(1000)]: `"${'('.repeat(29)}…" is too long`,
    '160 + 25%': 'found "160 + 25%"; expected an operation',
    '(37 x 24': 'found "(37 x 24"; expected an operation',
    '37 x 24 = 888 = 888': 'this line has a second "="',
  };
  for (const [line, cause] of Object.entries(causes))
    refused(t, sheetWith(line), `20 error: ${cause}`);
  t.match(listed(readSave(`grade: 4\n${sheetWith('37 x 24')}`)), [/^1 error: grade.*1, 2 or 3/]);
});
