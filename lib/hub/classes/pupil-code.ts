import { normalized } from '../../text/normal-form';
import { CODE_WORDS } from './pupil-code-words';

const WORDS = new Set(CODE_WORDS);
/** From 1000 to 9999, since a child would leave out a leading zero. */
const NUMBERS = { first: 1000n, count: 9000n };
/** A word of a code, with a letter more or fewer. */
const TYPED_LENGTHS = [2, 3, 4, 5, 6];
/** Three words and a number, with room for stray separators. */
const MOST_PIECES = 7;
const PIECE = /[\p{L}\p{M}]+|\d+/gu;

/** Such as `lago-mesa-pino-4821`. `digest` is 32 unpredictable bytes. */
export function pupilCode(digest: Uint8Array): string {
  let rest = BigInt(`0x${Buffer.from(digest).toString('hex')}`);
  const below = (limit: bigint): bigint => {
    const drawn = rest % limit;
    rest /= limit;
    return drawn;
  };
  const word = (): string => CODE_WORDS[Number(below(BigInt(CODE_WORDS.length)))];
  return [word(), word(), word(), NUMBERS.first + below(NUMBERS.count)].join('-');
}

/** The form in which codes are compared, whatever their case, accents and separators. */
export function keyOfCode(typed: string): string {
  return normalized(typed, 'NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The word, and the word without each of its letters. Two words a slip apart share one of these. */
function shortenings(word: string): string[] {
  return [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))];
}

let shortenedWords: Set<string> | undefined;

function isNearlyAWord(text: string): boolean {
  const known = (shortenedWords ??= new Set(CODE_WORDS.flatMap(shortenings)));
  return shortenings(text).some((one) => known.has(one));
}

/** Whether `letters` are `count` words run together, of which at most `slips` are mistyped. */
function spellsWords(letters: string, count: number, slips: number): boolean {
  if (count === 0 || letters === '') return count === 0 && letters === '';
  return TYPED_LENGTHS.some((length) => {
    const [head, rest] = [letters.slice(0, length), letters.slice(length)];
    if (WORDS.has(head)) return spellsWords(rest, count - 1, slips);
    return slips > 0 && spellsWords(rest, count - 1, slips - 1) && isNearlyAWord(head);
  });
}

/** True for a code and its likely mistypings, which must be refused and never taken for a name. */
export function looksLikePupilCode(text: string): boolean {
  const key = keyOfCode(text);
  const letters = key.replace(/\d/g, '');
  if (key.length - letters.length < 3) return spellsWords(letters, 3, 1);
  // Run together, two slips would make a code of many a name with its year of birth.
  const slips = text.match(/[\p{L}\p{M}]+/gu)?.length === 3 ? 2 : 1;
  return spellsWords(letters, 3, slips) || spellsWords(letters, 2, 0);
}

/**
 * A code may be typed with spaces, so every short run of a line's words and numbers is tried. Unless
 * the code is in quotes, a neighbour that is nearly one of its words may go with it.
 */
export function hidePupilCodes(line: string): string {
  const pieces = [...line.matchAll(PIECE)];
  let shown = '';
  let hiddenTo = 0;
  pieces.forEach(({ 0: first, index: start }, place) => {
    if (/\d/.test(first) && pieces[place + 1]?.index !== start + first.length) return;
    for (const { 0: last, index } of pieces.slice(place, place + MOST_PIECES)) {
      const end = index + last.length;
      const run = line.slice(start, end);
      if (/["=]/.test(run)) break;
      if (end > hiddenTo && looksLikePupilCode(run)) {
        if (start >= hiddenTo) shown += `${line.slice(hiddenTo, start)}...`;
        hiddenTo = end;
      }
      // What follows the number, such as an address, is no part of the code.
      if (/\d{4}/.test(last)) break;
    }
  });
  return shown + line.slice(hiddenTo);
}
