import { distance } from 'fastest-levenshtein';
import { LANGUAGES, say, type Phrase, type Words } from './phrase';

const LONGEST_KEYWORD = 40;
const LONGEST_FOLDED = 200;

/** The form in which keywords are compared: without case, accents, wide letters, spaces, _ or -. */
export function fold(text: string): string {
  // Normalising a run of marks takes quadratic time, and no keyword is that long.
  const asItIs = text.length > LONGEST_FOLDED || /^[ -~]*$/.test(text);
  const plain = asItIs ? text : text.normalize('NFKD').replace(/\p{M}/gu, '');
  return plain.toLowerCase().replace(/[\s_-]/g, '');
}

/** The value whose keyword `text` is, in either language. */
export function lookUp<Value extends string>(
  keywords: Readonly<Record<Value, Phrase>>,
  text: string,
): Value | undefined {
  const folded = fold(text);
  return (Object.keys(keywords) as Value[]).find(
    (value) => fold(keywords[value].en) === folded || fold(keywords[value].es) === folded,
  );
}

/** The known word that was probably meant, if any is close enough to be worth suggesting. */
export function nearest(text: string, known: readonly string[]): string | undefined {
  const typed = fold(text.slice(0, LONGEST_KEYWORD));
  const ranked = known
    .map((word) => ({ word, edits: distance(typed, fold(word)) }))
    .sort((one, other) => one.edits - other.edits);
  const close = ranked.length > 0 && ranked[0].edits <= Math.max(2, typed.length / 2);
  return close ? ranked[0].word : undefined;
}

/** Whether `typed` is `name` in either language. */
export function isNamed(name: Words, typed: string): boolean {
  return typed !== '' && LANGUAGES.some((language) => fold(say(name, language)) === fold(typed));
}
