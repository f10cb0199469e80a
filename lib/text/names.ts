import { both } from './phrase';
import { cut, widthOf } from './width';

export const NAME_WIDTH = 20;

/** Marks take no column, so the width alone would not bound a name's length. */
const MAX_CODE_UNITS = 80;
const VALID = /^[\p{L}\p{N}][\p{L}\p{N}\p{M} ._'-]*$/u;
const FORBIDDEN = /[^\p{L}\p{N}\p{M} ._'-]/gu;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
// eslint-disable-next-line no-control-regex -- an escape code goes whole, leaving no "2J" behind
const ESCAPE_CODE = /\x1b\[[\d;?]*[A-Za-z]/g;

export const NAME_RULE = both(
  "1 to 20 letters, digits, spaces or . _ - ', starting with a letter or digit",
  "de 1 a 20 letras, cifras, espacios o . _ - ', con una letra o cifra al inicio",
);

/** Evens out what keyboards and editors vary without meaning to. */
export function tidyName(text: string): string {
  // Cut far beyond any name first, because normalising a run of marks takes quadratic time.
  const head = text.replace(/\s+/g, ' ').slice(0, MAX_CODE_UNITS * 4);
  return head.normalize('NFC').replace(/[‘’]/g, "'").trim();
}

export function isName(text: string): boolean {
  return (
    text.length <= MAX_CODE_UNITS &&
    VALID.test(text) &&
    text.search(UNSEEN) < 0 &&
    widthOf(text) <= NAME_WIDTH &&
    text === tidyName(text)
  );
}

/** The nearest valid name, or undefined if nothing of it can stay. */
export function cleanName(text: string): string | undefined {
  const head = tidyName(text.slice(0, MAX_CODE_UNITS * 4).replace(ESCAPE_CODE, ''));
  const allowed = head.replace(FORBIDDEN, '').replace(UNSEEN, '');
  const started = tidyName(allowed.replace(/^[^\p{L}\p{N}]+/u, ''));
  const name = cut(started, NAME_WIDTH).slice(0, MAX_CODE_UNITS).trim();
  return isName(name) ? name : undefined;
}

/** Two names with one key would pass for each other in a table. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ ._'-]/g, '');
}
