import { placeOf } from '../../core/grid';
import { range } from '../../core/lists';
import type { Notation } from '../record';
import { field, PLAYER, wholeNumber } from '../../repository/syntax/fields';
import { mismatch, quoted, type ProblemList } from '../../repository/syntax/problems';
import { contentRows, wordsOf, type Row, type Section } from '../../repository/syntax/sheet';
import type { SheetReader } from '../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../repository/syntax/sheet-writer';
import { fold } from '../../text/keywords';
import { both, counted, type Language } from '../../text/phrase';
import type { Header, PositionFormat } from '../format';
import {
  BOARD,
  copiesOf,
  NUMBER_COUNT,
  placementOf,
  readRun,
  SIDE,
  type Placement,
} from './geometry';
import { START_SCORE, type Hidden, type SoupMove, type SoupState } from './rules';

const SCORE = field('score', 'puntaje', wholeNumber(-9999, 9999));
const HITS = field('hits', 'aciertos', wholeNumber(0, 9999));
const MISSES = field('misses', 'fallos', wholeNumber(0, 9999));
const BOARD_SECTION = both('board', 'tablero');
const NUMBERS_SECTION = both('numbers', 'numeros');
const FOUND = both('found', 'encontrado');
const ORIENTATION_WORDS = ['vertical', 'horizontal', 'diagonal1', 'diagonal2'];

function read(sheet: SheetReader, { result }: Header): SoupState | undefined {
  const { problems } = sheet;
  const score = sheet.value(SCORE) ?? START_SCORE;
  const [hits, misses] = [sheet.value(HITS), sheet.value(MISSES) ?? 0];
  if (score < 0 && result !== undefined && result !== 'lost') {
    const message = both(
      'only a lost game has a negative score',
      'solo una partida perdida tiene puntaje negativo',
    );
    problems.error(sheet.lineOf(SCORE) ?? 1, message);
  }
  const boardSection = sheet.requiredSection(BOARD_SECTION);
  const numbersSection = sheet.requiredSection(NUMBERS_SECTION);
  const board = boardSection && readBoard(boardSection, problems);
  const numbers = numbersSection && readNumbers(numbersSection, board, problems);
  if (board === undefined || !numbers) return undefined;
  return { board, numbers, score, hits: hits ?? numbers.filter((one) => one.found).length, misses };
}

function readBoard(section: Section, problems: ProblemList): string | undefined {
  const rows = contentRows(section).map(({ line, text }) => {
    const digits = wordsOf(text).join('');
    const stray = /\D/u.exec(digits)?.[0];
    if (stray === undefined && digits.length === SIDE) return digits;
    const count = counted(digits.length, both('digit', 'cifra'), both('digits', 'cifras'));
    const expected = both(`a row of ${SIDE} digits`, `una fila de ${SIDE} cifras`);
    return problems.error(line, mismatch(stray === undefined ? count : quoted(stray), expected));
  });
  if (rows.length === SIDE) return rows.includes(undefined) ? undefined : rows.join('');
  const found = counted(rows.length, both('row', 'fila'), both('rows', 'filas'));
  const expected = both(`a board of ${SIDE} rows`, `un tablero de ${SIDE} filas`);
  return problems.error(section.line, mismatch(found, expected));
}

function readNumbers(
  section: Section,
  board: string | undefined,
  problems: ProblemList,
): Hidden[] | undefined {
  const rows = contentRows(section);
  if (rows.length !== NUMBER_COUNT) {
    const found = counted(rows.length, both('line', 'línea'), both('lines', 'líneas'));
    const expected = both(
      `${NUMBER_COUNT} numbers, one a line`,
      `una lista de ${NUMBER_COUNT} números, uno por línea`,
    );
    problems.error(section.line, mismatch(found, expected));
  }
  const numbers = rows.slice(0, 100).flatMap((row) => readNumber(row, board, problems) ?? []);
  return numbers.length === NUMBER_COUNT ? numbers : undefined;
}

/** With no board, only the line's own form can be checked. */
function readNumber(
  row: Row,
  board: string | undefined,
  problems: ProblemList,
): Hidden | undefined {
  const words = wordsOf(row.text);
  const [digits = '', mark] = words;
  // "diagonal 1" is one word too.
  const isSplit = words.length === 7 && fold(words[4]) === 'diagonal';
  const where = (isSplit ? words.toSpliced(4, 2, words[4] + words[5]) : words).slice(2);
  const [atRow, atColumn, typed, sense] = where.map((word) =>
    /^\d+$/.test(word) ? Number(word) : NaN,
  );
  const orientation = ORIENTATION_WORDS.indexOf(fold(where[2] ?? '')) + 1 || typed;
  const given = placementOf(orientation, atRow, atColumn, sense);
  const markFits = mark === undefined || Object.values(FOUND).includes(fold(mark));
  const placeFits = where.length === 0 || (where.length === 4 && given !== undefined);
  if (!/^\d{3,4}$/.test(digits) || !markFits || !placeFits) {
    const expected = both(
      'a number of 3 or 4 digits, as in "4821", "4821 found" or "4821 found 3 5 horizontal 1"',
      'un número de 3 o 4 cifras, como en "4821", "4821 encontrado" o "4821 encontrado 3 5 horizontal 1"',
    );
    return problems.error(row.line, mismatch(quoted(row.text), expected));
  }
  if (board === undefined) return undefined;

  const [first] = copiesOf(board, digits);
  if (!first) {
    const message = both(`${digits} is not on the board`, `${digits} no está en el tablero`);
    return problems.error(row.line, message);
  }
  if (given && readRun(board, given, digits.length) !== digits) {
    const message = both(
      `${digits} is not where this line says; it is at ${describe(first)}`,
      `${digits} no está donde dice esta línea; está en ${describe(first)}`,
    );
    return problems.error(row.line, message);
  }
  return mark === undefined ? { digits, hints: 0 } : { digits, hints: 0, found: given ?? first };
}

function describe({ cell, orientation, sense }: Placement): string {
  return `${placeOf(BOARD, cell, ' ')} ${ORIENTATION_WORDS[orientation - 1]} ${sense}`;
}

function numberLine({ digits, found }: Hidden, language: Language): string {
  return found ? `${digits} ${FOUND[language]} ${describe(found)}` : digits;
}

function write(sheet: SheetWriter, state: SoupState): void {
  sheet.group(
    both(
      'Each is a whole number up to 9999. A score below 0 is a lost game.',
      'Son números enteros hasta 9999. Con un puntaje menor que 0 la partida está perdida.',
    ),
  );
  sheet.value(SCORE, state.score);
  sheet.value(HITS, state.hits);
  sheet.value(MISSES, state.misses);
  sheet.section(
    BOARD_SECTION,
    both('15 rows of 15 digits.', '15 filas de 15 cifras.'),
    range(SIDE).map((row) => [...state.board.slice(row * SIDE, (row + 1) * SIDE)].join(' ')),
  );
  sheet.section(
    NUMBERS_SECTION,
    both(
      '7 numbers of 3 or 4 digits, all on the board. Put "found" after one to mark it; its row, ' +
        'column, orientation (vertical, horizontal, diagonal1, diagonal2) and sense may follow.',
      '7 números de 3 o 4 cifras, todos en el tablero. Pon "encontrado" tras uno para marcarlo; ' +
        'pueden seguir fila, columna, orientación (vertical, horizontal, diagonal1, diagonal2) y sentido.',
    ),
    state.numbers.map((number) => numberLine(number, sheet.language)),
  );
}

export const soupFormat: PositionFormat<SoupState> = {
  names: [PLAYER],
  movesLegend: both(
    '2:4,5,8,2 is number 2 with its orientation, row, column and sense.',
    '2:4,5,8,2 es el número 2 con su orientación, fila, columna y sentido.',
  ),
  read,
  write,
};

export const soupNotation: Notation<SoupMove> = {
  parse(token) {
    if (token.toLowerCase() === 'x') return { kind: 'stray' };
    const match = /^(?:\?([1-7])|([1-7])(?::(\d),(\d\d?),(\d\d?),(\d))?)$/.exec(token);
    if (!match) return undefined;
    const [, hinted, number, orientation, row, column, sense] = match.map(Number);
    if (hinted) return { kind: 'hint', index: hinted - 1 };
    if (Number.isNaN(orientation)) return { kind: 'repeat', index: number - 1 };
    const placement = placementOf(orientation, row, column, sense);
    return placement && { kind: 'guess', index: number - 1, placement };
  },
  format(move) {
    if (move.kind === 'stray') return 'x';
    if (move.kind !== 'guess') return `${move.kind === 'hint' ? '?' : ''}${move.index + 1}`;
    const { cell, orientation, sense } = move.placement;
    return `${move.index + 1}:${orientation},${placeOf(BOARD, cell)},${sense}`;
  },
};
