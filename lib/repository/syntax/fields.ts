import { clamp, range } from '../../core/lists';
import { fold, lookUp } from '../../text/keywords';
import { cleanName, isName, NAME_RULE, tidyName } from '../../text/names';
import { both, oneOf, phrase, type Language, type Phrase } from '../../text/phrase';
import { quoted } from './problems';
import { wordsOf } from './sheet';

/** For counters that the rules put no limit on. */
export const MAX_COUNT = 999_999_999;

/** One kind of value, as text. Files and command-line flags read theirs the same way. */
export interface ValueType<Value> {
  readonly expected: Phrase;
  /** Whether `key:` with no value counts as absent, and not as an error. */
  readonly mayBeBlank?: boolean;
  /** Undefined if `text` is no such value. */
  read(text: string, warn?: (message: Phrase) => void): Value | undefined;
  write(value: Value, language: Language): string;
}

export interface SheetField<Value> extends ValueType<Value> {
  readonly key: Phrase;
}

export function field<Value>(en: string, es: string, type: ValueType<Value>): SheetField<Value> {
  return { ...type, key: both(en, es) };
}

export function wholeNumber(lowest: number, highest: number): ValueType<number> {
  return {
    expected: both(
      `a whole number from ${lowest} to ${highest}`,
      `un número entero de ${lowest} a ${highest}`,
    ),
    read(text) {
      const value = /^[-+]?\d+$/.test(text) ? Number(text) + 0 : NaN;
      return value >= lowest && value <= highest ? value : undefined;
    },
    // A counter edited up to its limit stops there, or the next save would be refused.
    write: (value) => String(clamp(value, lowest, highest)),
  };
}

export function keyword<Value extends string>(
  keywords: Readonly<Record<Value, Phrase>>,
): ValueType<Value> {
  return {
    expected: oneOf(Object.values<Phrase>(keywords)),
    read: (text) => lookUp(keywords, text),
    write: (value, language) => keywords[value][language],
  };
}

const ANSWERS = new Map([
  ...['yes', 'si', 'true', 'on'].map((word) => [word, true] as const),
  ...['no', 'false', 'off'].map((word) => [word, false] as const),
]);

export const yesOrNo: ValueType<boolean> = {
  expected: both('yes or no', 'sí o no'),
  read: (text) => ANSWERS.get(fold(text)),
  write: (value, language) => (value ? both('yes', 'si')[language] : 'no'),
};

/** Two values, one for each player. */
export function pairOf<Value>(type: ValueType<Value>): ValueType<readonly [Value, Value]> {
  return {
    expected: phrase`${both('two values, one for each player, each', 'dos valores, uno por jugador, cada uno')} ${type.expected}`,
    read(text) {
      const [first, second, ...rest] = wordsOf(text).map((word) => type.read(word));
      const isPair = first !== undefined && second !== undefined && rest.length === 0;
      return isPair ? [first, second] : undefined;
    },
    write: (pair, language) => pair.map((value) => type.write(value, language)).join(' '),
  };
}

/** Any number of values. `what` leads into what each must be. */
export function listOf<Value>(type: ValueType<Value>, what: Phrase): ValueType<readonly Value[]> {
  return {
    expected: phrase`${what} ${type.expected}`,
    mayBeBlank: true,
    read(text, warn) {
      const words = wordsOf(text);
      const values = words.map((word) => type.read(word));
      const wrong = words.length > 1 && words.find((_, index) => values[index] === undefined);
      if (wrong) warn?.(phrase`${quoted(wrong)} ${both('is not understood', 'no se entiende')}`);
      return values.every((value) => value !== undefined) ? values : undefined;
    },
    write: (values, language) => values.map((value) => type.write(value, language)).join(', '),
  };
}

/** Stands in for a name of which nothing could be kept. */
const NO_NAME = 'Anon';

/** Never refused: a name that breaks the rule is cleaned, with a warning. */
export const personName: ValueType<string> = {
  expected: NAME_RULE,
  mayBeBlank: true,
  read(text, warn) {
    const typed = tidyName(text);
    if (isName(typed)) return typed;
    const name = cleanName(text) ?? NO_NAME;
    warn?.(
      both(
        `the name ${quoted(text)} is read as "${name}" (${NAME_RULE.en})`,
        `el nombre ${quoted(text)} se lee como "${name}" (${NAME_RULE.es})`,
      ),
    );
    return name;
  },
  write: (name) => name,
};

export const gameId: ValueType<string> = {
  expected: both('12 hexadecimal digits', '12 dígitos hexadecimales'),
  mayBeBlank: true,
  read: (text) => (/^[\da-f]{12}$/i.test(text) ? text.toLowerCase() : undefined),
  write: (id) => id,
};

export const calendarDate: ValueType<string> = {
  expected: both('a date such as 2026-12-25', 'una fecha como 2026-12-25'),
  mayBeBlank: true,
  read(text) {
    const date = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? text : NaN);
    return date.toJSON()?.startsWith(text) ? text : undefined;
  },
  write: (date) => date,
};

/** The key `format`, for a kind of file whose newest format is `newest`. */
export function formatUpTo(newest: number): SheetField<number> {
  const known = oneOf(range(newest).map((index) => String(index + 1)));
  const advice = both(
    'a file in a newer format needs a newer version of games',
    'un archivo de un formato más nuevo necesita una versión más nueva de games',
  );
  return field('format', 'formato', {
    ...wholeNumber(1, newest),
    expected: phrase`${known}; ${advice}`,
  });
}

/** Of a settings file. */
export const FORMAT = formatUpTo(1);

export const PLAYER = field('player', 'jugador', personName);

export const anyWord: ValueType<string> = {
  expected: both('some text', 'un texto'),
  mayBeBlank: true,
  read: (typed) => typed,
  write: (value) => value,
};

/** `#` would start a comment, so it is stored as `＃`. The quotes protect any in the text itself. */
export const freeText: ValueType<string> = {
  ...anyWord,
  read: (typed) => typed.replaceAll('＃', '#'),
  write: (value) => `"${value.replaceAll('#', '＃')}"`,
};
