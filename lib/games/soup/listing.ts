import { mismatch, type ProblemList } from '../../repository/syntax/problems';
import { contentRows, type Row, type Section } from '../../repository/syntax/sheet';
import type { SheetReader } from '../../repository/syntax/sheet-reader';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import { BOARD_SECTION, readBoard, SIZE } from './board-lines';
import { dealBoard } from './deal';
import {
  CELL_COUNT,
  copiesOf,
  LENGTHS,
  MOST_NUMBERS,
  NUMBER_COUNT,
  SIDE,
  sizeOf,
} from './geometry';
import { locate, looksLikeKey, parseListLine } from './list-lines';
import type { Hidden } from './rules';

// Reads a save's board together with its list, since each is checked against the other.

export const NUMBERS_SECTION = both('numbers', 'numeros');
/** Past these, a list is refused for its length alone. */
const MOST_ROWS_READ = 100;

const SIZE_IGNORED = both(
  'the board has another size, so this line is ignored; delete the board to have one dealt',
  'el tablero tiene otro tamaño, así que se ignora esta línea; borra el tablero para que se cree otro',
);

export interface Listing<Line> {
  readonly board: string;
  readonly numbers: Line[];
}

/** Reads one line of the list. With no board, only the line's own form can be checked. */
export type LineReader<Line> = (
  row: Row,
  board: string | undefined,
  problems: ProblemList,
) => Line | undefined;

/** A `[board]` of the classic size, and the `count` lines of `[numbers]`. */
export function readListing<Line>(
  sheet: SheetReader,
  count: number,
  readLine: LineReader<Line>,
): Listing<Line> | undefined {
  const { problems } = sheet;
  const boardSection = sheet.requiredSection(BOARD_SECTION);
  const section = sheet.requiredSection(NUMBERS_SECTION);
  const board = boardSection && readBoard(boardSection, problems, SIDE);
  if (!section) return undefined;
  const rows = contentRows(section);
  if (rows.length !== count) problems.error(section.line, wrongCount(rows, phrase`${count}`));
  const numbers = rows
    .slice(0, MOST_ROWS_READ)
    .flatMap((row) => readLine(row, board, problems) ?? []);
  return board !== undefined && numbers.length === count ? { board, numbers } : undefined;
}

/** The classic mode takes a board of any size or none, and a list of any length, with clues. */
export function readOwnListing(sheet: SheetReader, seed: number): Listing<Hidden> | undefined {
  const { problems } = sheet;
  const side = sheet.value(SIZE);
  const boardSection = sheet.section(BOARD_SECTION);
  const section = sheet.requiredSection(NUMBERS_SECTION);
  const drawn = boardSection && readBoard(boardSection, problems);
  if (drawn && side && side !== sizeOf(drawn).width)
    problems.warn(sheet.lineOf(SIZE) ?? 1, SIZE_IGNORED);
  if (!section) return undefined;

  const rows = rowsOfList(sheet, section, drawn);
  const isFit = rows.length >= 1 && rows.length <= MOST_NUMBERS;
  if (!isFit)
    problems.error(
      section.line,
      wrongCount(rows, both(`1 to ${MOST_NUMBERS}`, `1 a ${MOST_NUMBERS}`)),
    );
  const lines = rows.slice(0, MOST_ROWS_READ).flatMap(({ line, text }) => {
    const parsed = parseListLine(text, (message) => problems.warn(line, message));
    return parsed.ok ? { line, ...parsed.value } : (problems.error(line, parsed.error) ?? []);
  });
  const isWhole = isFit && lines.length === rows.length;

  let board = drawn;
  if (!boardSection && isWhole) {
    board = dealBoard(
      lines.map(({ digits }) => digits),
      side ?? SIDE,
      seed,
    );
    if (!board) problems.error(sheet.lineOf(SIZE) ?? section.line, noRoom(side ?? SIDE));
  }
  if (!board) return undefined;
  const numbers = lines.flatMap(({ line, digits, clue, mark }) => {
    const hidden = locate(digits, mark, board);
    if (!hidden.ok) return problems.error(line, hidden.error) ?? [];
    return clue === undefined ? hidden.value : { ...hidden.value, clue };
  });
  return isWhole && numbers.length === rows.length ? { board, numbers } : undefined;
}

/** A clue such as `Columbus sails = 1492` looks like a key, and is one only if a save has that key. */
function rowsOfList(sheet: SheetReader, section: Section, board: string | undefined): Row[] {
  const plain = contentRows(section);
  const isClue = ({ text }: Row): boolean => {
    if (board?.length !== CELL_COUNT || plain.length !== NUMBER_COUNT) return text.includes('=');
    // This file is whole as it is, so a mistyped key below its list must stay a mere warning.
    const parsed = parseListLine(text);
    if (!parsed.ok || copiesOf(board, parsed.value.digits).length === 0) return false;
    return parsed.value.digits.length >= LENGTHS.shortest || !looksLikeKey(text);
  };
  const clues = sheet.claimAsRows(section.keyLines.slice(0, MOST_ROWS_READ).filter(isClue));
  return [...plain, ...clues].sort((one, other) => one.line - other.line);
}

function wrongCount(rows: readonly Row[], count: Phrase): Phrase {
  const found = counted(rows.length, both('line', 'línea'), both('lines', 'líneas'));
  const expected = both(
    `${count.en} numbers, one a line`,
    `una lista de ${count.es} números, uno por línea`,
  );
  return mismatch(found, expected);
}

function noRoom(side: number): Phrase {
  return both(
    `these numbers do not fit on a board of ${side}×${side}; give a larger size, or fewer numbers`,
    `estos números no caben en un tablero de ${side}×${side}; pon un tamaño mayor o menos números`,
  );
}
