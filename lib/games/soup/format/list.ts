import { withoutComment } from '../../../repository/syntax/lines';
import { mismatch, quoted, type ProblemList } from '../../../repository/syntax/problems';
import { contentRows, NUMBERS, type Row, type Section } from '../../../repository/syntax/sheet';
import { IF_A_CLUE, type SheetReader } from '../../../repository/syntax/sheet-reader';
import { both, counted, phrase, say, type Phrase } from '../../../text/phrase';
import { cleanLabel } from '../../level-lines';
import { RowReader, rowsIn } from '../../row-reader';
import type { Hidden } from '../rules/classic';
import { dealBoard } from '../rules/classic-deal';
import {
  CELL_COUNT,
  copiesOf,
  LENGTHS,
  MOST_NUMBERS,
  NUMBER_COUNT,
  SIDE,
  sizeOf,
} from '../rules/geometry';
import { arithmeticFault } from './arithmetic';
import { BOARD_SECTION, readBoard, SIZE } from './board';
import {
  CLUE_WIDTH,
  clueOf,
  formsOf,
  locate,
  looksLikeKey,
  parseListLine,
  SECOND_EQUALS,
  tooLong,
  type ListLine,
} from './list-line';

// Reads a save's board together with its list, since each is checked against the other.

/** Later rows are not read, since such a list is refused for its length anyway. */
const MOST_ROWS_READ = 100;

/** `Dozen: 12` or `leap year: 366`. One word in lower case is more likely a mistyped key. */
const COLON_FOR_EQUALS = /^(?=\p{Lu}|[^:]*\S \S)[^:]*: *\d+$/u;
const ENDS_IN_NUMBER = /[:=] *\d\d+$/;
/** Many keys of a save look like this, so it is reported only in a list with no board. */
const ENDS_IN_DIGIT = /= *\d$/;
/** Below a list, such a line is taken for a key with no warning. */
const LIKELY_KEY = /^(size|seed|par|tama[nñ]o|semilla) *=|^[^=]*$/;

const SIZE_IGNORED = both(
  'the board has another size, so this line is ignored; delete the board to have one dealt',
  'el tablero tiene otro tamaño, así que se ignora esta línea; borra el tablero para que se cree otro',
);

export interface Listing<Line> {
  readonly board: string;
  readonly numbers: Line[];
}

/** Reports a line that was most likely not meant as it is read. */
type Objection = (line: number, why: Phrase) => void;

/** Reads one line of the list. With no board, only the line's own form can be checked. */
export type LineReader<Line> = (row: RowReader, board: string | undefined) => Line | undefined;

/** A `[board]` of the classic size unless another is given, and the `count` lines of `[numbers]`. */
export function readListing<Line>(
  sheet: SheetReader,
  count: number,
  readLine: LineReader<Line>,
  side = SIDE,
): Listing<Line> | undefined {
  const { problems } = sheet;
  const boardSection = sheet.requiredSection(BOARD_SECTION);
  const section = sheet.requiredSection(NUMBERS);
  const board = boardSection && readBoard(boardSection, problems, side);
  if (!section) return undefined;
  const rows = rowsIn(section, problems);
  if (rows.length !== count) problems.error(section.line, wrongCount(rows, phrase`${count}`));
  const read = rows.slice(0, MOST_ROWS_READ);
  warnOfComments(section.rows.slice(0, MOST_ROWS_READ), problems);
  const numbers = read.flatMap((row) => readLine(row, board) ?? []);
  const questions = read.map(({ line, text }) => ({ line, text: text.split('=')[0] }));
  warnOfRepeats(questions, problems);
  return board !== undefined && numbers.length === count ? { board, numbers } : undefined;
}

/** The classic mode takes a board of any size or none, and a list of any length, with clues. */
export function readOwnListing(sheet: SheetReader, seed: number): Listing<Hidden> | undefined {
  const { problems } = sheet;
  const side = sheet.value(SIZE);
  const boardSection = sheet.section(BOARD_SECTION);
  const section = sheet.requiredSection(NUMBERS);
  const drawn = boardSection && readBoard(boardSection, problems);
  if (drawn && side && side !== sizeOf(drawn).width)
    problems.warn(sheet.lineOf(SIZE) ?? 1, SIZE_IGNORED);
  if (!section) return undefined;

  // A file with a board may be a stored save, which must still open, so it gets only a warning.
  const object: Objection = (line, why) =>
    boardSection ? problems.warn(line, why) : problems.error(line, why);
  const rows = rowsOfList(sheet, section, drawn, object);
  const isFit = rows.length >= 1 && rows.length <= MOST_NUMBERS;
  if (!isFit)
    problems.error(
      section.line,
      wrongCount(rows, both(`1 to ${MOST_NUMBERS}`, `1 a ${MOST_NUMBERS}`)),
    );
  const lines = rows
    .slice(0, MOST_ROWS_READ)
    .flatMap((row) => readOwnLine(new RowReader(row, problems), object) ?? []);
  warnOfComments(section.rows.slice(0, MOST_ROWS_READ), problems);
  const questions = lines.map(({ row, clue, digits }) => ({
    line: row.line,
    text: say(clue ?? digits, 'en'),
  }));
  warnOfRepeats(questions, problems);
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
  const numbers = lines.flatMap(({ row, digits, clue, mark }) => {
    const hidden = row.check(locate(digits, mark, board));
    if (!hidden) return [];
    return clue === undefined ? hidden : { ...hidden, clue };
  });
  return isWhole && numbers.length === rows.length ? { board, numbers } : undefined;
}

function readOwnLine(
  row: RowReader,
  object: Objection,
): (ListLine & { row: RowReader }) | undefined {
  const parsed = row.check(parseListLine(row.text));
  if (!parsed) return undefined;
  const { digits, doubt, holdsTwo, clue: whole } = parsed;
  if (whole === undefined) return { row, ...parsed };
  if (holdsTwo) object(row.line, SECOND_EQUALS);
  const [en, es = ''] = formsOf(whole).map((form) => {
    const kept = cleanLabel(form, CLUE_WIDTH);
    if (!holdsTwo && kept !== form) row.warn(tooLong(CLUE_WIDTH, kept));
    return kept;
  });
  const warning = doubt ?? arithmeticFault(en, digits) ?? arithmeticFault(es, digits);
  if (warning) row.warn(warning);
  return { row, ...parsed, clue: clueOf(en, es) };
}

/** A clue such as `Columbus sails = 1492` looks like a key, and is one only if a save has that key. */
function rowsOfList(
  sheet: SheetReader,
  section: Section,
  board: string | undefined,
  object: Objection,
): Row[] {
  const plain = contentRows(section);
  const keyLines = section.keyLines.slice(0, MOST_ROWS_READ);
  // A full classic list needs no more rows, so a mistyped key below it is a warning, and not a clue.
  const isClassic = board?.length === CELL_COUNT && plain.length === NUMBER_COUNT;
  const isClue = ({ text }: Row): boolean => {
    if (!isClassic) return text.includes('=') || COLON_FOR_EQUALS.test(text);
    const parsed = parseListLine(text);
    if (!parsed.ok || copiesOf(board, parsed.value.digits).length === 0) return false;
    return parsed.value.digits.length >= LENGTHS.shortest || !looksLikeKey(text);
  };
  const candidates = keyLines.filter(isClue);
  const clues = sheet.claimAsRows(candidates);
  const rows = [...plain, ...clues].sort((one, other) => one.line - other.line);
  for (const row of isClassic ? [] : candidates.filter((one) => !clues.includes(one))) {
    const isBelowList = row.line > (rows.at(-1)?.line ?? 0);
    const mayBeAnswer = ENDS_IN_NUMBER.test(row.text) || (!board && ENDS_IN_DIGIT.test(row.text));
    if (mayBeAnswer && !(isBelowList && LIKELY_KEY.test(row.text)))
      object(row.line, takenForKey(row.text));
  }
  return rows;
}

function takenForKey(text: string): Phrase {
  const key = quoted(text.split(/[:=]/)[0].trim());
  const taken = both(
    `${key} is a key of the file, so this line is not in the list; a key goes above [numbers]`,
    `${key} es una clave del archivo, así que esta línea no está en la lista; las claves van antes de [numeros]`,
  );
  return phrase`${taken}${IF_A_CLUE}`;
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

// Mistakes in a list that leave each of its lines readable.

const TAKEN_FOR_COMMENT = both(
  '"#" starts a comment, so this question is left out; to keep it, take the "#" away',
  '"#" empieza un comentario, así que esta pregunta se omite; para conservarla, quita el "#"',
);

/** `#1 4821`, `# 6 x 4 = 24` or `Question #1: 6 x 4 = 24`. A year alone is a likely comment. */
const LIKE_A_QUESTION = /^#\d\d?\W?\s+\d|[=\t] ?\d+$/;

function warnOfComments(rows: readonly Row[], problems: ProblemList): void {
  for (const { line, text } of rows) {
    if (!text.includes('#') || parseListLine(withoutComment(text)).ok) continue;
    if (LIKE_A_QUESTION.test(text)) problems.warn(line, TAKEN_FOR_COMMENT);
  }
}

/** Each `text` is what the list shows. Two questions may well have one answer. */
function warnOfRepeats(shown: readonly Row[], problems: ProblemList): void {
  const firstLines = new Map<string, number>();
  for (const { line, text } of shown) {
    const key = text.toLowerCase().replace(/\s/g, '').replace(/[×*·]/g, 'x');
    const first = firstLines.get(key);
    if (first === undefined) firstLines.set(key, line);
    else problems.warn(line, both(`this repeats line ${first}`, `esto repite la línea ${first}`));
  }
}
