import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { formatSave } from '../../../lib/games/save';
import { modeNamed, readSave } from '../../support/catalog';
import { fresh, holds, listed, open } from '../../support/positions';
import { typedText } from '../../support/typed';

// Lists as teachers type and paste them. The first line of each is line 3 of its file.

const textOf = (...lines) => `game: soup\n[numbers]\n${lines.join('\n')}\n`;
const problemsIn = (text) => listed(readSave(text));
const shown = (text) =>
  readSave(text).value?.state.numbers.map(({ clue, digits }) => `${clue ?? ''}=${digits}`);

function says(t, text, ...patterns) {
  const problems = problemsIn(text);
  t.equal(problems.length, patterns.length, `${text} gives: ${problems.join(' | ')}`);
  t.match(problems, patterns);
}

t.test('numbering and bullets are no part of a clue', async (t) => {
  const text = typedText('list-numbered.txt');
  t.same(shown(text), ['9 x 6=56', '9 x 7=63', '(4 + 5) x 8=72']);
  says(t, text, /^5 warning: "9 x 6" gives 54, not 56/);
  const marks = ['1. ', '1.\t', '12) ', '1)', '(1) ', '[2] ', '1.- ', '1: ', '1- ', 'Q3. ', '1\t'];
  marks.push('a) ', '(b) ', 'C) ', 'd. ', 'iv. ', '- ', '* ', '– ', '• ', '•\t', '\uf0b7\t', '① ');
  for (const mark of [...marks, 'Question 2: ', '- 1. ']) {
    const lines = [`${mark}7 x 8 = 56`, `${mark}Moon landing = 1969`, `${mark}6 x 9 = 55`];
    t.same(shown(textOf(...lines)), ['7 x 8=56', 'Moon landing=1969', '6 x 9=55'], mark);
    t.same(problemsIn(textOf(...lines)), ['5 warning: "6 x 9" gives 54, not 55'], mark);
  }
  t.same(shown(textOf('1. 4821', '- 365', 'b) 12', '2 7 x 8 = 56', 'B. 6 x 9 = 54')), [
    ...['=4821', '=365', '=12', '7 x 8=56', '6 x 9=54'],
  ]);
});

t.test('what only looks like numbering stays', async (t) => {
  const lines = [
    ...['(3) (4 + 5)=27', '(3) x 4=12', '1.5 x 10=15', '1 1/2 x 8=12', '1 250 + 5=1255'],
    ...['12 - 3 + 5=14', '48: 4=12', '- 5 + 20=15', '3 dozen=36', 'A. Lincoln is born=1809'],
    ...['If x = 5, what is 3x?=15', '3 x 4 = 2 x 6=12', '1 foot = 12 inches, so 3 feet=36'],
    ...['x + 3 = 15, x=12', '12=12', 'Paris, France=1789'],
  ];
  for (const line of lines)
    t.same([shown(textOf(line)), problemsIn(textOf(line))], [[line], []], line);
});

t.test('columns, arrows and sure thousands are read', async (t) => {
  const lines = {
    '7 x 8=56': [
      ...['7 x 8\t56', '7 x 8;56', '7 x 8,56', '7 x 8, 56', '"7 x 8","56"', '| 7 x 8 | 56 |'],
      ...['7 x 8 → 56', '7 x 8 -> 56', '7\tx\t8\t=\t56', '3\t7 x 8\t56', '3;7 x 8;56'],
      ...['56 = 7 x 8', '56\t7 x 8', '7 x 8 = 56.', '7 x 8\t\t56\t'],
    ],
    'Rome, Italy=476': ['Rome, Italy\t476', '"Rome, Italy",476', '476 = Rome, Italy'],
    '25 x 50=1250': ['25 x 50 = 1,250', '25 x 50 = 1.250', '25 x 50\t1 250'],
    'A myriad=10000': ['A myriad = 10,000', 'A myriad = 10 000'],
  };
  for (const [read, typed] of Object.entries(lines)) {
    for (const line of typed)
      t.same([shown(textOf(line)), problemsIn(textOf(line))], [[read], []], line);
  }
});

t.test('a line that cannot be read is told its cause', async (t) => {
  says(t, typedText('list-one-digit.txt'));
  const causes = {
    '7 / 2 = 3.5': /"3.5" is not whole/,
    '1 / 8 = 0.125': /"0.125" is not whole/,
    'Half = 1/2': /"1\/2" is not whole/,
    '3 - 15 = -12': /"-12" is negative/,
    'A million = 1,000,000': /too many digits/,
    'A foot = 30 cm': /"30 cm" as the answer; expected the number alone/,
    9: /"9" has only one digit/,
    '7 / 2': /"3.5" is not whole/,
    '1.250 x 8 = ___': /has no answer.*"= 10000"/,
    '12, 34, 56': /several numbers/,
    '12 345': /several numbers/,
    '7 x 8\t56\t6 x 9\t54': /several numbers/,
    '7\t8\t56': /several numbers/,
    'Moon landing: 1969': /write "Moon landing = 1969"/,
    'Dozen: 12': /write "Dozen = 12"/,
    'Moon landing - 1969': /write "Moon landing = 1969"/,
    'Mode = 12': /start the line with "- "/,
  };
  for (const [line, cause] of Object.entries(causes))
    t.match(problemsIn(textOf(line, '4821')), [new RegExp(`^3 error: .*${cause.source}`)], line);
});

t.test(
  'two questions on a line are refused, but a stored game with them still opens',
  async (t) => {
    says(t, typedText('list-two-a-line.txt'), /^5 error: .*second "="/, /^6 error: .*second "="/);
    const lines = ['8 x 2 = 16 8 x 6 = 48', '8x2=16,8x6=48', 'a) 8 x 2 = 16 b) 8 x 6 = 48'];
    for (const line of [...lines, 'Dozen = 12; Gross = 144', 'dozen = 12 gross = 144'])
      says(t, textOf(line), /^3 error: .*second "="/);
    const stored = formatSave(open(textOf('CLUE = 48')), 'en').replace(
      '- CLUE',
      '8 x 2 = 16 8 x 6',
    );
    t.same(shown(stored), ['8 x 2 = 16 8 x 6=48']);
    says(t, stored, /warning: .*second "="/);
  },
);

t.test('a clue that is a key of the file is not taken for one in silence', async (t) => {
  says(
    t,
    typedText('list-clue-is-key.txt'),
    /^6 error: "Score" is a key .*start the line with "- "/,
  );
  const keys = ['Score', 'hits', 'Misses', 'Seconds', 'Segundos', 'Size', 'Seed', 'Par', 'Title'];
  for (const key of [...keys, 'Player', 'Author', 'Mode', 'Game', 'Result', 'Format', 'Daily']) {
    t.match(problemsIn(textOf('Gross = 144', `${key} = 12`)).join(), /4 error: .*"- "/, key);
    t.same(shown(textOf('Gross = 144', `- ${key} = 12`)), ['Gross=144', `${key}=12`]);
  }
  says(t, textOf('size = 12', 'Gross = 144'), /^3 error: "size" is a key/);
  says(t, textOf('Gross = 144', 'size = 12', 'seed = 44', 'score: 40'));
});

t.test('a question in a comment, a doubtful number and a repeat each get a warning', async (t) => {
  const comment = (line) => new RegExp(`^${line} warning: "#" starts a comment`);
  says(t, typedText('list-hash-numbered.txt'), comment(5), comment(6));
  const notes = [
    '# Week 3',
    '# 2026',
    '12 # was 3 x 4 = 12',
    '# easy, then hard',
    '# Term 2, 2026',
  ];
  says(t, textOf('#1 4821', '# 6 x 4 = 24', ...notes), comment(3), comment(4));
  says(t, typedText('list-decimal-answer.txt'), /^5 warning: 3.141 can be read in two ways/);
  says(t, textOf('Pi = 3,141'), /^3 warning: 3,141 can be read in two ways/);
  says(t, typedText('list-repeated-line.txt'), /^7 warning: this repeats line 5/);
  says(t, textOf('1. 6 x 7 = 42', '7 x 6 = 42', '3. 6×7 = 42'), /^5 warning: this repeats line 3/);
  says(t, textOf('What is 7 x 8? = 54'), /^3 warning: .*gives 56, not 54/);
});

t.test('the sums mode reads its list the same way', async (t) => {
  const save = fresh(modeNamed('soup', 'sums'), 7);
  const [top, list] = formatSave(save, 'en').split('[numbers]\n');
  const lines = list.trim().split('\n');
  const withList = (changed) => `${top}[numbers]\n${changed.join('\n')}`;
  t.strictSame(open(withList(lines.map((line, at) => `(${at + 1}) ${line}`))).state, save.state);
  says(t, withList(lines.with(6, lines[0])), /warning: this repeats line/);
  says(t, withList(lines.with(0, `${lines[0]}  ${lines[1]}`)), /error: .*second "="/);
  says(t, withList(lines.with(0, `#1 ${lines[0]}`)), /error: found 6 lines/, /starts a comment/);
});

t.test('whatever is read is written so that it reads the same', async (t) => {
  const bits = [
    '1',
    '12',
    '.',
    ')',
    '(',
    ' ',
    '\t',
    '-',
    'x',
    'a',
    'Score',
    '"',
    ',',
    ':',
    '•',
    '=',
  ];
  const clue = fc.array(fc.constantFrom(...bits), { maxLength: 8 }).map((all) => all.join(''));
  holds(
    t,
    fc.property(clue, fc.constantFrom(' = 12', '\t12'), (typed, answer) => {
      const { value: save } = readSave(textOf(typed + answer));
      if (save) assert.deepEqual(open(formatSave(save, 'en')).state, save.state);
    }),
    1500,
  );
});
