import { fail, ok, type Result } from '../../../core/result';
import { mismatch, quoted } from '../../../repository/syntax/problems';
import { wordsOf } from '../../../repository/syntax/sheet';
import { fold } from '../../../text/keywords';
import { normalized } from '../../../text/normal-form';
import { both, phrase, type Language, type Phrase } from '../../../text/phrase';
import { cleanLabel } from '../../level-lines';
import type { Clue, Hidden } from '../rules/classic';
import {
  ANY_LENGTHS,
  copiesOf,
  hiddenAs,
  isLength,
  nameOfSpot,
  placementOf,
  readRun,
  type Lengths,
  type Placement,
} from '../rules/geometry';
import { gives, isSum, valuesOf } from './arithmetic';

/** A clue this long fits on the message line, and on a line of a worksheet. */
export const CLUE_WIDTH = 60;

/** After the answer, it starts the clue's Spanish form. */
const SPANISH_TAG = ' es:';

const FOUND = both('found', 'encontrado');
export const FOUND_WORD = new RegExp(`${FOUND.en}|${FOUND.es}`, 'i');
const ORIENTATION_WORDS = ['vertical', 'horizontal', 'diagonal1', 'diagonal2'];
/** How many characters of a question or an answer are read: far more than either has room for. */
const MOST_READ = 300;
const MOST_NUMBERINGS = 4;
/** What a worksheet leaves for an answer. */
const BLANK = /^[\s?¿_.…,;"]*$/;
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
  readonly clue?: Clue;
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

/** `4821` or `any clue = 4821`, then its mark, and then perhaps `es: una pista`. */
export function parseListLine(text: string): Result<ListLine, Phrase> {
  const whole = parseUntranslated(text);
  // "es:" is also plain Spanish, so it is a tag only in a line that has no other reading.
  const equals = lastEquals(text);
  const tag = text.indexOf(SPANISH_TAG, equals);
  if (whole.ok || equals < 0 || tag < 0) return whole;
  const line = parseUntranslated(text.slice(0, tag));
  if (!line.ok) return line;
  const es = cleanLabel(text.slice(tag + SPANISH_TAG.length).slice(0, MOST_READ), Infinity);
  return ok({ ...line.value, clue: clueOf(line.value.clue ?? '', es) });
}

/** Either form stands in for the other if that is empty. */
export function clueOf(en: string, es: string): Clue | undefined {
  return en && es && en !== es ? both(en, es) : en || es || undefined;
}

export function formsOf(clue: Clue): string[] {
  return typeof clue === 'string' ? [clue] : [clue.en, clue.es];
}

/** Any numbering in front is dropped. */
function parseUntranslated(text: string): Result<ListLine & { clue?: string }, Phrase> {
  const sides = sidesOf(text);
  if (!sides.ok) return sides;
  const [question, typed] = workedOut(...sides.value);
  const answer = parseAnswer(typed, question);
  const clue = clueIn(question, answer?.digits);
  if (!answer)
    return fail(answerFault(text, clue, cleanLabel(normalized(typed, 'NFKC'), Infinity)));
  return ok(clue === '' ? answer : { ...answer, clue, holdsTwo: holdsAnswer(question) });
}

/** A sum that lacks its answer is given it, unless a separator lets it be read in two ways. */
function workedOut(question: string, typed: string): [string, string] {
  if (question !== '' && !BLANK.test(typed)) return [question, typed];
  const sum = clueIn(question || typed.replace(/[,;|\s]+$/, ''), undefined);
  const isClear = isSum(sum) && !/\d,\d|\d[. ]\d{3}(?!\d)/.test(sum);
  const value = isClear ? valuesOf(sum)[0] : NaN;
  return Number.isFinite(value) ? [sum, String(value)] : [question, typed];
}

export function lastEquals(text: string): number {
  return Math.max(text.lastIndexOf('='), text.lastIndexOf('＝'));
}

/** The question, which may be empty, and the answer. */
function sidesOf(text: string): Result<[string, string], Phrase> {
  const equals = lastEquals(text);
  if (equals >= 0) return ok(inOrder(text.slice(0, equals), text.slice(equals + 1)));
  const line = text.slice(0, MOST_READ);
  const bare = withoutNumbering(line);
  if (parseAnswer(bare, '') || (isSum(bare) && !bare.includes(','))) return ok(['', bare]);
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
  return isQuestion && (isNumber(left, ANY_LENGTHS) || gives(right, left || undefined))
    ? [right, left]
    : [left, right];
}

function parseAnswer(typed: string, question: string): Answer | undefined {
  const text = normalized(typed, 'NFKC').replaceAll('"', '').replace(/\.$/, '');
  const [grouped] = (question && /^[1-9]\d{0,2}[., ]\d{3}(?=\s|$)/.exec(text)) || [''];
  const [first = '', ...rest] = wordsOf(grouped.replace(/\D/, '') + text.slice(grouped.length));
  const digits = question ? hiddenAs(first) : first;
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
  const [first, spanish] = formsOf(clue);
  const line = `${first} = ${numberLine(number, language)}${spanish ? `${SPANISH_TAG} ${spanish}` : ''}`;
  return looksLikeKey(line) ? `- ${line}` : line;
}

/** Every key is one word, as in `Seconds = 60`. */
export function looksLikeKey(line: string): boolean {
  return /^["']?\p{L}{2}[^\s:=]* *[:=]/u.test(line);
}

const NUMBERINGS = [
  // 1) (1) [1] a) (a) iv)
  /^[([]?(?:\d\d?|[a-l]|[ivx]{2,4})[)\]]/i,
  // 1. 1.- 1.) 1: 1- Q1. Question 1:
  /^(?:q ?|question |pregunta )?\d\d?(?:\.[-)]|\.(?![\d.])|[-:](?=\s))/i,
  // 1 - Columbus, and a spreadsheet's first column
  /^\d\d?(?: [-–] |[\t,;])(?=[\p{Lu}¿]\p{L})/u,
  // a. iv. A., but not the initial in "A. Lincoln"
  /^(?:[a-l]\.|[ivx]{2,4}\.)(?=\s)|^[A-L]\.(?=\s+[\d(])/,
  // Bullets. U+F0B7 is Word's.
  /^(?:[-–—*](?=\s)|[•·◦▪‣●○☐➢①-⑫\uf0b7]+)/,
];
/** It is numbering only before a sum, and never in the fraction 1 1/2. */
const BARE_NUMBER = /^\d\d?(?=\t| (?!\d+\/\d))/;
/** A question without the 1., a) or bullet in front. Its `answer` settles a case like (3) (4 + 5). */
export function withoutNumbering(question: string, answer?: string): string {
  const numbering = NUMBERINGS.find((pattern) => pattern.test(question));
  const rest = question.replace(numbering ?? BARE_NUMBER, '').trim();
  if (rest === '' || rest === question.trim()) return question;
  if (!isSum(question)) return numbering || isSum(rest) ? rest : question;
  if (gives(rest, answer)) return rest;
  const canStandAlone = isSum(rest) || /^\d+$/.test(rest);
  return numbering && canStandAlone && !gives(question, answer) ? rest : question;
}

// What is wrong with one line of a list, in the words of its cause.

const { shortest, longest } = ANY_LENGTHS;

const LINE_SHAPES = both(
  'a number of 2 to 6 digits, as in "4821", "any clue = 4821", "4821 found" or "4821 found 3 5 horizontal 1"',
  'un número de 2 a 6 cifras, como en "4821", "una pista = 4821", "4821 encontrado" o "4821 encontrado 3 5 horizontal 1"',
);
export const HIDES_ONLY = both(
  `a board hides only whole numbers of ${shortest} to ${longest} digits, with no sign`,
  `un tablero solo esconde números enteros de ${shortest} a ${longest} cifras, sin signo`,
);
const SEVERAL_NUMBERS = both(
  'this line has several numbers; give each its own line, and put "=" after a clue',
  'esta línea tiene varios números; pon cada uno en su línea, con "=" tras la pista',
);
export const SECOND_EQUALS = both(
  'this line has a second "=", as if it held two questions; give each its own line',
  'esta línea tiene un segundo "=", como si llevara dos preguntas; pon cada una en su línea',
);

function inTwoWays(typed: string, digits: string): Phrase {
  return both(
    `${typed} can be read in two ways, as a decimal or as ${digits}; a board hides only the latter, so write it with no separator`,
    `${typed} se puede leer de dos formas, como decimal o como ${digits}; el tablero solo esconde este último, así que escríbelo sin separador`,
  );
}

export function tooLong(width: number, kept: string): Phrase {
  return both(
    `only ${width} characters fit, so this clue is read as "${kept}"`,
    `solo caben ${width} caracteres, así que esta pista se lee como "${kept}"`,
  );
}

/** Why `answer` is no number for a list. With no `question`, it is all that the line has. */
function answerFault(line: string, question: string, answer: string): Phrase {
  const shown = quoted(answer);
  if (/^\d$/.test(answer))
    return phrase`${shown} ${both('has only one digit', 'tiene una sola cifra')}; ${HIDES_ONLY}`;
  if (/^\d{7,}$|^\d{1,3}([., ]\d{3}){2,}$/.test(answer))
    return phrase`${shown} ${both('has too many digits', 'tiene demasiadas cifras')}; ${HIDES_ONLY}`;
  if (/^[-−]\d+$/.test(answer))
    return phrase`${shown} ${both('is negative', 'es negativo')}; ${HIDES_ONLY}`;
  if (question === '') return loneFault(line, answer);
  if (BLANK.test(answer)) return noAnswer(question);
  if (/^\d*[.,/⁄]\d+$/.test(answer))
    return phrase`${shown} ${both('is not whole', 'no es entero')}; ${HIDES_ONLY}`;
  if (!/\d/.test(answer) && !FOUND_WORD.test(answer))
    return phrase`${both('the answer', 'la respuesta')} ${shown} ${both('is not a number in digits', 'no es un número en cifras')}`;
  if (FOUND_WORD.test(answer)) return mismatch(quoted(line), LINE_SHAPES);
  const alone = both(
    'the number alone; a unit or a sign goes in the clue',
    'solo el número; la unidad o el signo van en la pista',
  );
  return mismatch(phrase`${shown} ${both('as the answer', 'como respuesta')}`, alone);
}

function loneFault(line: string, text: string): Phrase {
  if (isSum(text)) return noAnswer(text);
  if (/^\d+([\s,;.|]+\d+)+$/.test(text)) return SEVERAL_NUMBERS;
  const [, clue, digits] = /^(.*?[^\s:–-])[\s:–-]+(\d{2,6})$/.exec(text) ?? [];
  if (!digits || FOUND_WORD.test(text)) return mismatch(quoted(line), LINE_SHAPES);
  return both(
    `there is no "=" between the clue and its number; write "${clue} = ${digits}"`,
    `falta el "=" entre la pista y su número; escribe "${clue} = ${digits}"`,
  );
}

function noAnswer(question: string): Phrase {
  const value = valuesOf(question).find(Number.isInteger);
  const ending = `"= ${value ?? 4821}"`;
  return both(
    `${quoted(question)} has no answer; end the line with it, as in ${ending}`,
    `${quoted(question)} no tiene respuesta; ponla al final de la línea, como en ${ending}`,
  );
}
