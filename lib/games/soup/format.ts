import { placeOf } from '../../core/grid';
import { range } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import type { Notation } from '../record';
import { field, PLAYER, wholeNumber } from '../../repository/syntax/fields';
import { mismatch, quoted, type ProblemList } from '../../repository/syntax/problems';
import { contentRows, wordsOf, type Row, type Section } from '../../repository/syntax/sheet';
import type { SheetReader } from '../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../repository/syntax/sheet-writer';
import { fold } from '../../text/keywords';
import { both, counted, type Language, type Phrase } from '../../text/phrase';
import type { Header, PositionFormat } from '../format';
import {
  BOARD,
  copiesOf,
  LENGTHS,
  NUMBER_COUNT,
  placementOf,
  readRun,
  SIDE,
  type Lengths,
  type Placement,
} from './geometry';
import { foundCount, START_SCORE, type Hidden, type SoupMove, type SoupState } from './rules';

const SCORE = field('score', 'puntaje', wholeNumber(-9999, 9999));
export const HITS = field('hits', 'aciertos', wholeNumber(0, 9999));
export const MISSES = field('misses', 'fallos', wholeNumber(0, 9999));
const BOARD_SECTION = both('board', 'tablero');
export const NUMBERS_SECTION = both('numbers', 'numeros');
export const FOUND = both('found', 'encontrado');
const ORIENTATION_WORDS = ['vertical', 'horizontal', 'diagonal1', 'diagonal2'];

/** Reads one line of the list. With no board, only the line's own form can be checked. */
export type LineReader<Line> = (
  row: Row,
  board: string | undefined,
  problems: ProblemList,
) => Line | undefined;

/** The position of a mode that is played for points. */
export function readScored<Line extends Hidden>(
  sheet: SheetReader,
  { result }: Header,
  readLine: LineReader<Line>,
): (Omit<SoupState, 'numbers'> & { numbers: Line[] }) | undefined {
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
  const listing = readListing(sheet, NUMBER_COUNT, readLine);
  return listing && { ...listing, score, hits: hits ?? foundCount(listing), misses };
}

/** `[board]`, and the `count` lines of `[numbers]`. */
export function readListing<Line>(
  sheet: SheetReader,
  count: number,
  readLine: LineReader<Line>,
): { board: string; numbers: Line[] } | undefined {
  const { problems } = sheet;
  const boardSection = sheet.requiredSection(BOARD_SECTION);
  const section = sheet.requiredSection(NUMBERS_SECTION);
  const board = boardSection && readBoard(boardSection, problems);
  if (!section) return undefined;
  const rows = contentRows(section);
  if (rows.length !== count) {
    const found = counted(rows.length, both('line', 'línea'), both('lines', 'líneas'));
    const expected = both(
      `${count} numbers, one a line`,
      `una lista de ${count} números, uno por línea`,
    );
    problems.error(section.line, mismatch(found, expected));
  }
  const numbers = rows.slice(0, 100).flatMap((row) => readLine(row, board, problems) ?? []);
  return board !== undefined && numbers.length === count ? { board, numbers } : undefined;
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

/** What follows a number on its line: nothing, "found", or "found" and where. */
export interface Mark {
  readonly isFound: boolean;
  readonly place?: Placement;
}

export function parseMark(words: readonly string[]): Mark | undefined {
  if (words.length === 0) return { isFound: false };
  const [mark, ...rest] = words;
  if (!Object.values(FOUND).includes(fold(mark))) return undefined;
  if (rest.length === 0) return { isFound: true };
  // "diagonal 1" is one word too.
  const isSplit = rest.length === 5 && fold(rest[2]) === 'diagonal';
  const where = isSplit ? rest.toSpliced(2, 2, rest[2] + rest[3]) : rest;
  const [row, column, typed, sense] = where.map((word) =>
    /^\d+$/.test(word) ? Number(word) : NaN,
  );
  const orientation = ORIENTATION_WORDS.indexOf(fold(where[2] ?? '')) + 1 || typed;
  const place = placementOf(orientation, row, column, sense);
  return place && where.length === 4 ? { isFound: true, place } : undefined;
}

const readNumber: LineReader<Hidden> = (row, board, problems) => {
  const [digits = '', ...rest] = wordsOf(row.text);
  const mark = parseMark(rest);
  if (!isNumber(digits, LENGTHS) || !mark) {
    const expected = both(
      'a number of 3 or 4 digits, as in "4821", "4821 found" or "4821 found 3 5 horizontal 1"',
      'un número de 3 o 4 cifras, como en "4821", "4821 encontrado" o "4821 encontrado 3 5 horizontal 1"',
    );
    return problems.error(row.line, mismatch(quoted(row.text), expected));
  }
  if (board === undefined) return undefined;
  const hidden = locate(digits, mark, board);
  return hidden.ok ? hidden.value : problems.error(row.line, hidden.error);
};

export function isNumber(text: string, { shortest, longest }: Lengths): boolean {
  return /^\d+$/.test(text) && text.length >= shortest && text.length <= longest;
}

/** A listed number, if it is on the board and wherever its line says. */
export function locate(
  digits: string,
  { isFound, place }: Mark,
  board: string,
): Result<Hidden, Phrase> {
  const [first] = copiesOf(board, digits);
  if (!first) return fail(both(`${digits} is not on the board`, `${digits} no está en el tablero`));
  if (place && readRun(board, place, digits.length) !== digits) {
    return fail(
      both(
        `${digits} is not where this line says; it is at ${describe(first)}`,
        `${digits} no está donde dice esta línea; está en ${describe(first)}`,
      ),
    );
  }
  return ok(isFound ? { digits, hints: 0, found: place ?? first } : { digits, hints: 0 });
}

export function describe({ cell, orientation, sense }: Placement): string {
  return `${placeOf(BOARD, cell, ' ')} ${ORIENTATION_WORDS[orientation - 1]} ${sense}`;
}

export function numberLine({ digits, found }: Hidden, language: Language): string {
  return found ? `${digits} ${FOUND[language]} ${describe(found)}` : digits;
}

export function writePoints(sheet: SheetWriter, state: SoupState): void {
  sheet.group(
    both(
      'Each is a whole number up to 9999. A score below 0 is a lost game.',
      'Son números enteros hasta 9999. Con un puntaje menor que 0 la partida está perdida.',
    ),
  );
  sheet.value(SCORE, state.score);
  sheet.value(HITS, state.hits);
  sheet.value(MISSES, state.misses);
}

export function writeBoard(sheet: SheetWriter, board: string): void {
  const { width, height } = BOARD;
  sheet.section(
    BOARD_SECTION,
    both(`${height} rows of ${width} digits.`, `${height} filas de ${width} cifras.`),
    range(height).map((row) => [...board.slice(row * width, (row + 1) * width)].join(' ')),
  );
}

function write(sheet: SheetWriter, state: SoupState): void {
  writePoints(sheet, state);
  writeBoard(sheet, state.board);
  sheet.section(
    NUMBERS_SECTION,
    both(
      '7 numbers of 3 or 4 digits, all on the board. Put "found" after one to mark it; its row, ' +
        'column, orientation (vertical, horizontal, diagonal1, diagonal2) and direction may follow.',
      '7 números de 3 o 4 cifras, todos en el tablero. Pon "encontrado" tras uno para marcarlo; ' +
        'pueden seguir fila, columna, orientación (vertical, horizontal, diagonal1, diagonal2) y sentido.',
    ),
    state.numbers.map((number) => numberLine(number, sheet.language)),
  );
}

export const soupFormat: PositionFormat<SoupState> = {
  names: [PLAYER],
  movesLegend: both(
    '2:4,5,8,2 is number 2 with its orientation, row, column and direction.',
    '2:4,5,8,2 es el número 2 con su orientación, fila, columna y sentido.',
  ),
  read: (sheet, header) => readScored(sheet, header, readNumber),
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
