import { field, PLAYER, wholeNumber } from '../../repository/syntax/fields';
import { mismatch, type ProblemList } from '../../repository/syntax/problems';
import { contentRows, type Row, type Section } from '../../repository/syntax/sheet';
import type { SheetReader } from '../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../repository/syntax/sheet-writer';
import { both, counted, phrase, type Phrase } from '../../text/phrase';
import type { Header, PositionFormat } from '../format';
import { BOARD_SECTION, readBoard, SIZE, writeBoard } from './board-lines';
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
import { listLine, locate, looksLikeKey, parseListLine } from './list-lines';
import {
  foundCount,
  hasClues,
  isClassicSize,
  START_SCORE,
  type Hidden,
  type SoupState,
} from './rules';

const SCORE = field('score', 'puntaje', wholeNumber(-9999, 9999));
export const HITS = field('hits', 'aciertos', wholeNumber(0, 9999));
export const MISSES = field('misses', 'fallos', wholeNumber(0, 9999));
export const NUMBERS_SECTION = both('numbers', 'numeros');
/** Past these, a list is refused for its length alone. */
const MOST_ROWS_READ = 100;

const SIZE_IGNORED = both(
  'the board has another size, so this line is ignored; delete the board to have one dealt',
  'el tablero tiene otro tamaño, así que se ignora esta línea; borra el tablero para que se cree otro',
);

interface Listing<Line> {
  readonly board: string;
  readonly numbers: Line[];
}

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
  readList: () => Listing<Line> | undefined,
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
  const listing = readList();
  return listing && { ...listing, score, hits: hits ?? foundCount(listing), misses };
}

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
function readOwnListing(sheet: SheetReader, seed: number): Listing<Hidden> | undefined {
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

const CLASSIC_LEGEND = both(
  '7 numbers of 3 or 4 digits, all on the board. Put "found" after one to mark it; its row, ' +
    'column, orientation (vertical, horizontal, diagonal1, diagonal2) and direction may follow.',
  '7 números de 3 o 4 cifras, todos en el tablero. Pon "encontrado" tras uno para marcarlo; ' +
    'pueden seguir fila, columna, orientación (vertical, horizontal, diagonal1, diagonal2) y sentido.',
);
const OWN_LEGEND = both(
  '1 to 12 numbers of 2 to 6 digits, all on the board. A line may be "any clue = 1492". Put "found" ' +
    'after a number to mark it. Delete the board to have a new one dealt from the seed.',
  'De 1 a 12 números de 2 a 6 cifras, todos en el tablero. Una línea puede ser "una pista = 1492". Pon ' +
    '"encontrado" tras un número para marcarlo. Si borras el tablero, se crea otro con la semilla.',
);

function needsFormat2(state: SoupState): boolean {
  return !isClassicSize(state) || hasClues(state);
}

function write(sheet: SheetWriter, state: SoupState): void {
  const { width } = sizeOf(state.board);
  // So that a board dealt in place of this one is as large.
  sheet.value(SIZE, width === SIDE ? undefined : width);
  writePoints(sheet, state);
  writeBoard(sheet, state.board);
  sheet.section(
    NUMBERS_SECTION,
    needsFormat2(state) ? OWN_LEGEND : CLASSIC_LEGEND,
    state.numbers.map((number) => listLine(number, sheet.language)),
  );
}

export const soupFormat: PositionFormat<SoupState> = {
  names: [PLAYER],
  movesLegend: both(
    '2:4,5,8,2 is number 2 with its orientation, row, column and direction.',
    '2:4,5,8,2 es el número 2 con su orientación, fila, columna y sentido.',
  ),
  read: (sheet, header) => readScored(sheet, header, () => readOwnListing(sheet, header.seed)),
  write,
  needsFormat2,
};
