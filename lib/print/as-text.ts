import { range } from '../core/lists';
import { WALL, type Puzzle, type Question } from '../games/paper';
import { say, type Language, type Words } from '../text/phrase';
import { padEnd, widthOf, wrap } from '../text/width';
import { ANSWER_KEY, DATE, NAME, type Worksheet } from './worksheet';

const WIDTH = 72;
const NEW_PAGE = '\f';
const BLANK = '_'.repeat(8);

export function asText(pages: readonly Worksheet[], language: Language): string {
  const inLanguage = (words: Words): string => say(words, language);
  const textOf = (page: Worksheet): string =>
    linesOf(page, inLanguage)
      .map((line) => `${line.trimEnd()}\n`)
      .join('');
  return pages.map(textOf).join(`${NEW_PAGE}\n`);
}

function linesOf(page: Worksheet, text: (words: Words) => string): string[] {
  const { title, author, puzzle, isKey } = page;
  const label = text(page.label);
  const blanks = `${text(NAME)}: ${'_'.repeat(38)}  ${text(DATE)}: ${'_'.repeat(14)}`;
  return [
    padEnd(text(title), WIDTH - label.length) + label,
    ...(author ? [author] : []),
    '',
    ...(isKey
      ? [text(ANSWER_KEY)]
      : [
          blanks,
          '',
          ...text(puzzle.instructions)
            .split('\n')
            .flatMap((line) => wrap(line, WIDTH)),
        ]),
    '',
    ...(puzzle.cells.includes(WALL) ? mazeRows(puzzle, isKey) : gridRows(puzzle, isKey)),
    '',
    ...listRows(puzzle.questions, isKey, text),
  ];
}

function rowsOf(
  { width, height, cells }: Puzzle,
  draw: (sign: string, cell: number) => string,
): string[] {
  return range(height).map((row) =>
    range(width)
      .map((column) => draw(cells[row * width + column], row * width + column))
      .join(''),
  );
}

function answerCells({ questions }: Puzzle): Set<number> {
  return new Set(questions.flatMap(({ path }) => path));
}

/** In the answer key, dots mark the paths. */
function mazeRows(puzzle: Puzzle, isKey: boolean): string[] {
  const answers = answerCells(puzzle);
  const floor = puzzle.isNumbered ? '.' : ' ';
  const rows = rowsOf(puzzle, (sign, cell) =>
    sign === WALL ? WALL.repeat(3) : ` ${sign || (isKey && answers.has(cell) ? '.' : floor)} `,
  );
  if (!puzzle.isNumbered) return rows;
  const label = (index: number): string => `${String(index + 1).padStart(2)} `;
  return [
    `   ${range(puzzle.width).map(label).join('')}`,
    ...rows.map((row, index) => label(index) + row),
  ];
}

/** The key shows only the answers, with row and column numbers. */
function gridRows(puzzle: Puzzle, isKey: boolean): string[] {
  if (!isKey) return rowsOf(puzzle, (sign) => sign.padStart(3));
  const answers = answerCells(puzzle);
  const label = (index: number): string => String(index + 1).padStart(3);
  const rows = rowsOf(puzzle, (sign, cell) => (answers.has(cell) ? sign : '.').padStart(3));
  return [
    `     ${range(puzzle.width).map(label).join('')}`,
    `    +${'-'.repeat(3 * puzzle.width)}`,
    ...rows.map((row, index) => `${label(index)} |${row}`),
  ];
}

function listRows(
  questions: readonly Question[],
  isKey: boolean,
  text: (words: Words) => string,
): string[] {
  const asked = questions.map(({ text: question, answer }, index) => {
    const reply = answer === undefined ? '' : ` = ${isKey ? answer : BLANK}`;
    return `${String(index + 1).padStart(2)}) ${text(question)}${reply}`;
  });
  if (!isKey) return asked;
  const widest = Math.min(WIDTH - 24, Math.max(...asked.map(widthOf)));
  return questions.map(
    ({ where = '' }, index) => `${padEnd(asked[index], widest)}   ${text(where)}`,
  );
}
