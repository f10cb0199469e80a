import { range } from '../../core/lists';

/** For guest codes and link codes: 32 characters that are hard to mistake for each other. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** `below` must be unpredictable. */
export function randomCode(length: number, below: (limit: number) => number): string {
  return range(length)
    .map(() => ALPHABET[below(ALPHABET.length)])
    .join('');
}

/** A code as someone typed it, forgiving case, punctuation, O for 0, and I or L for 1. */
export function normalizeCode(typed: string): string {
  const plain = typed.toLowerCase().replace(/[^a-z\d]/g, '');
  return plain.replaceAll('o', '0').replace(/[il]/g, '1');
}
