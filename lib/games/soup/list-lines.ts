import { fail, ok, type Result } from '../../core/result';
import { wordsOf } from '../../repository/syntax/sheet';
import { fold } from '../../text/keywords';
import { normalized } from '../../text/normal-form';
import { both, type Language, type Phrase } from '../../text/phrase';
import { cleanLabel } from '../level-lines';
import { gives, isSum } from './clue-sums';
import {
  ANY_LENGTHS,
  copiesOf,
  isLength,
  nameOfSpot,
  placementOf,
  readRun,
  type Lengths,
  type Placement,
} from './geometry';
import { answerFault, inTwoWays, SEVERAL_NUMBERS } from './list-faults';
import { withoutNumbering } from './numbering';
import type { Hidden } from './rules';

/** A clue this long fits on the message line, and on a line of a worksheet. */
export const CLUE_WIDTH = 60;

const FOUND = both('found', 'encontrado');
export const FOUND_WORD = new RegExp(`${FOUND.en}|${FOUND.es}`, 'i');
const ORIENTATION_WORDS = ['vertical', 'horizontal', 'diagonal1', 'diagonal2'];
/** Of a question or an answer. Far more than either has room for. */
const MOST_READ = 300;
const MOST_NUMBERINGS = 4;
/** Between a spreadsheet's cells. A comma between two digits may be part of a number. */
const CELL_GAPS = [/\t/, /[;|→]|->/, /,(?!\d)|(?<!\d),/];

/** What follows a number on its line: nothing, "found", or "found" and where. */
export interface FoundMark {
  readonly isFound: boolean;
  readonly place?: Placement;
}

interface Answer {
  readonly digits: string;
  readonly mark: FoundMark;
  /** Why it may not be what was meant. */
  readonly doubt?: Phrase;
}

export interface ListLine extends Answer {
  /** Whole, even if it is wider than `CLUE_WIDTH`. */
  readonly clue?: string;
  /** Whether the clue seems to hold another question, and its answer. */
  readonly holdsTwo?: boolean;
}

export function parseFoundMark(words: readonly string[]): FoundMark | undefined {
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

export function isNumber(text: string, lengths: Lengths): boolean {
  return /^\d+$/.test(text) && isLength(text.length, lengths);
}

/** `4821` or `any clue = 4821`, and then its mark. Any numbering in front is dropped. */
export function parseListLine(text: string): Result<ListLine, Phrase> {
  const sides = sidesOf(text);
  if (!sides.ok) return sides;
  const [question, typed] = sides.value;
  const answer = parseAnswer(typed, question);
  const clue = clueIn(question, answer?.digits);
  if (!answer)
    return fail(answerFault(text, clue, cleanLabel(normalized(typed, 'NFKC'), Infinity)));
  return ok(clue === '' ? answer : { ...answer, clue, holdsTwo: holdsAnswer(question) });
}

/** The question, which may be empty, and the answer. */
function sidesOf(text: string): Result<[string, string], Phrase> {
  const equals = Math.max(text.lastIndexOf('='), text.lastIndexOf('＝'));
  if (equals >= 0) return ok(inOrder(text.slice(0, equals), text.slice(equals + 1)));
  const line = text.slice(0, MOST_READ);
  const bare = withoutNumbering(line);
  if (parseAnswer(bare, '')) return ok(['', bare]);
  // In 7 x 8,56 the comma could be a decimal one, so only the sum can tell.
  const [, sum = '', digits] = /^(.*),(\d+)$/.exec(bare) ?? [];
  if (isSum(sum) && gives(sum, digits)) return ok([sum, digits]);
  const gap = CELL_GAPS.find((one) => one.test(line));
  const cells = gap ? line.split(gap).filter((cell) => cell.trim() !== '') : [];
  if (cells.length < 2) return ok(['', bare]);
  const before = cells.slice(0, -1).join(gap === CELL_GAPS.at(-1) ? ',' : '\t');
  const [question, answer] = inOrder(before, cells[cells.length - 1]);
  const clue = withoutNumbering(question, answer);
  const hasNumberCell = !isSum(clue) && /(^|[\t,])[ "]*\d+[ "]*([\t,]|$)/.test(clue);
  return hasNumberCell ? fail(SEVERAL_NUMBERS) : ok([question, answer]);
}

/** The number may come first, as in `56 = 7 x 8`. */
function inOrder(before: string, after: string): [string, string] {
  const [left, right] = [before, after].map((side) => side.trim().slice(0, MOST_READ));
  const isQuestion = isSum(right) || /^["¿]?\p{L}{2}/u.test(right);
  return isQuestion && isNumber(left, ANY_LENGTHS) ? [right, left] : [left, right];
}

function parseAnswer(typed: string, question: string): Answer | undefined {
  const text = normalized(typed, 'NFKC').replaceAll('"', '').replace(/\.$/, '');
  const [grouped] = (question && /^[1-9]\d{0,2}[., ]\d{3}(?=\s|$)/.exec(text)) || [''];
  const [digits = '', ...rest] = wordsOf(grouped.replace(/\D/, '') + text.slice(grouped.length));
  const mark = parseFoundMark(rest);
  if (!isNumber(digits, ANY_LENGTHS) || !mark) return undefined;
  const mayBeDecimal = /[.,](?!000)/.test(grouped) && !gives(clueIn(question, digits), digits);
  return mayBeDecimal ? { digits, mark, doubt: inTwoWays(grouped, digits) } : { digits, mark };
}

/** A bullet may have a number after it, and either may be inside a spreadsheet's quotes. */
function clueIn(question: string, digits: string | undefined): string {
  let clue = question;
  for (let round = 0; round < MOST_NUMBERINGS; round++) {
    const bare = cleanLabel(withoutNumbering(clue, digits), Infinity);
    if (bare === clue || bare === '') break;
    clue = bare;
  }
  return cleanLabel(clue, Infinity);
}

/** As `8 x 2 = 16  8 x 6` does, but not `3 x 4 = 2 x 6`, `If x = 5, 3x` or `1 foot = 12 inches`. */
function holdsAnswer(question: string): boolean {
  const [, left, next] = /^([^=]*)=\s*\d+[.,]?([\s;|].*|(?<=,).*)/.exec(question) ?? [];
  if (!next?.trim() || /^ ?[-+x×*/÷:] /.test(next)) return false;
  if (isSum(withoutNumbering(left.trim()))) return true;
  const isEquation = /(^|\P{L})\p{L}\s*$|[+×*/÷^]| [-x] /u.test(left);
  const isMeasure = /\d/.test(left) && /^ \p{Ll}{2}/u.test(next);
  return !isEquation && !isMeasure;
}

/** A listed number, if it is on the board and wherever its line says. */
export function locate(
  digits: string,
  { isFound, place }: FoundMark,
  board: string,
): Result<Hidden, Phrase> {
  const [first] = copiesOf(board, digits);
  if (!first) return fail(both(`${digits} is not on the board`, `${digits} no está en el tablero`));
  if (place && readRun(board, place, digits.length) !== digits) {
    return fail(
      both(
        `${digits} is not where this line says; it is at ${formatPlacement(first)}`,
        `${digits} no está donde dice esta línea; está en ${formatPlacement(first)}`,
      ),
    );
  }
  return ok(isFound ? { digits, hints: 0, found: place ?? first } : { digits, hints: 0 });
}

export function formatPlacement(placement: Placement): string {
  const { orientation, sense } = placement;
  return `${nameOfSpot(placement, ' ')} ${ORIENTATION_WORDS[orientation - 1]} ${sense}`;
}

export function numberLine({ digits, found }: Omit<Hidden, 'hints'>, language: Language): string {
  return found ? `${digits} ${FOUND[language]} ${formatPlacement(found)}` : digits;
}

/** The line that `parseListLine` reads back. With a dash in front, no clue is taken for a key. */
export function listLine(number: Omit<Hidden, 'hints'>, language: Language): string {
  const { clue } = number;
  if (clue === undefined) return numberLine(number, language);
  const line = `${clue} = ${numberLine(number, language)}`;
  return looksLikeKey(line) ? `- ${line}` : line;
}

/** Every key is one word, as in `Seconds = 60`. */
export function looksLikeKey(line: string): boolean {
  return /^["']?\p{L}{2}[^\s:=]* *[:=]/u.test(line);
}
