import { fail, ok, type Result } from '../../core/result';
import { mismatch, quoted } from '../../repository/syntax/problems';
import { wordsOf } from '../../repository/syntax/sheet';
import { fold } from '../../text/keywords';
import { both, phrase, type Language, type Phrase } from '../../text/phrase';
import { cleanLabel } from '../level-lines';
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
import type { Hidden } from './rules';
import { expressionOf, valueOf } from './sums/operation';

/** A clue this long fits on the message line, and on a line of a worksheet. */
export const CLUE_WIDTH = 60;

const FOUND = both('found', 'encontrado');
export const FOUND_WORD = new RegExp(`${FOUND.en}|${FOUND.es}`, 'i');
const ORIENTATION_WORDS = ['vertical', 'horizontal', 'diagonal1', 'diagonal2'];
/** With a dash in front, no clue can be taken for a key. */
const BULLET = /^[-*•] +(?=["']?\p{L})/u;

const LINE_SHAPES = both(
  'a number of 2 to 6 digits, as in "4821", "any clue = 4821", "4821 found" or "4821 found 3 5 horizontal 1"',
  'un número de 2 a 6 cifras, como en "4821", "una pista = 4821", "4821 encontrado" o "4821 encontrado 3 5 horizontal 1"',
);

/** What follows a number on its line: nothing, "found", or "found" and where. */
export interface FoundMark {
  readonly isFound: boolean;
  readonly place?: Placement;
}

interface ListLine {
  readonly digits: string;
  readonly clue?: string;
  readonly mark: FoundMark;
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

/** `4821` or `any clue = 4821`, and then its mark. */
export function parseListLine(
  text: string,
  warn?: (message: Phrase) => void,
): Result<ListLine, Phrase> {
  const equals = Math.max(text.lastIndexOf('='), text.lastIndexOf('＝'));
  const after = text.slice(equals + 1).normalize('NFKC');
  // 1.492 and 1,492 can only be thousands here, since an answer is whole.
  const [digits = '', ...rest] = wordsOf(
    after.replace(/^(\s*\d{1,3})[., ](?=\d{3}(\s|$))/, equals < 0 ? '$&' : '$1'),
  );
  const mark = parseFoundMark(rest);
  if (!isNumber(digits, ANY_LENGTHS) || !mark) return fail(mismatch(quoted(text), LINE_SHAPES));

  const typed = text
    .slice(0, Math.max(0, equals))
    .slice(0, 10 * CLUE_WIDTH)
    .replace(BULLET, '');
  const [clue, whole] = [cleanLabel(typed, CLUE_WIDTH), cleanLabel(typed, Infinity)];
  if (clue === '') return ok({ digits, mark });
  if (clue !== whole) {
    warn?.(
      both(
        `only ${CLUE_WIDTH} characters fit, so this clue is read as "${clue}"`,
        `solo caben ${CLUE_WIDTH} caracteres, así que esta pista se lee como "${clue}"`,
      ),
    );
  }
  const fault = arithmeticFault(clue, digits);
  if (fault) warn?.(fault);
  return ok({ digits, clue, mark });
}

/** Undefined for a clue that is right, or is no arithmetic. */
function arithmeticFault(clue: string, digits: string): Phrase | undefined {
  const asked = clue.replace(/^¿|\?$/g, '');
  // 1.250 may be thousands or a decimal, and the clue is right if either gives the number.
  const values = [asked.replace(/(?<=\d)[., ](?=\d{3}(?!\d))/g, ''), asked].flatMap((reading) => {
    const expression = expressionOf(reading);
    return expression ? valueOf(expression) : [];
  });
  if (values.length === 0 || values.includes(Number(digits))) return undefined;
  const [value] = values;
  return Number.isFinite(value)
    ? phrase`${quoted(clue)} ${both('gives', 'da')} ${Number(value.toPrecision(8))}, ${both('not', 'no')} ${digits}`
    : phrase`${quoted(clue)} ${both('does not give', 'no da')} ${digits}`;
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

/** The line that `parseListLine` reads back. */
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
