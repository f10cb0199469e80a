import { normalized } from './normal-form';
import { both } from './phrase';
import { cut, widthOf } from './width';

export const NAME_WIDTH = 20;

/** Marks take no column, so the width alone would not bound a name's length. */
const MAX_CODE_UNITS = 80;
// eslint-disable-next-line no-control-regex -- an escape code goes whole, leaving no "2J" behind
const ESCAPE_CODE = /\x1b\[[\d;?]*[A-Za-z]/g;

export const NAME_RULE = both(
  "1 to 20 letters, digits, spaces or . _ - ', starting with a letter or digit",
  "de 1 a 20 letras, cifras, espacios o . _ - ', con una letra o cifra al inicio",
);

/** Normalises spaces, accents and apostrophes, which differ between keyboards and editors. */
export function tidyName(text: string): string {
  const head = text.replace(/\s+/g, ' ').slice(0, MAX_CODE_UNITS * 4);
  return normalized(head, 'NFC').replace(/[‘’]/g, "'").trim();
}

/** Drops the characters that a name may not have. */
function allowedPartOf(text: string): string {
  return text
    .replace(/[^\p{L}\p{N}\p{M} ._'-]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/^[^\p{L}\p{N}]+/u, '');
}

export function isName(text: string): boolean {
  return (
    text !== '' &&
    text.length <= MAX_CODE_UNITS &&
    text === allowedPartOf(text) &&
    text === tidyName(text) &&
    widthOf(text) <= NAME_WIDTH
  );
}

/** The nearest valid name, or undefined if nothing of it can stay. */
export function cleanName(text: string): string | undefined {
  const head = tidyName(text.slice(0, MAX_CODE_UNITS * 4).replace(ESCAPE_CODE, ''));
  const name = cut(tidyName(allowedPartOf(head)), NAME_WIDTH)
    .slice(0, MAX_CODE_UNITS)
    .trim();
  return isName(name) ? name : undefined;
}

/** Names with the same key count as the same name, since they look alike in a table. */
export function nameKey(name: string): string {
  return normalized(name, 'NFKC')
    .toLowerCase()
    .replace(/[ ._'-]/g, '');
}
