import { range } from '../../core/lists';

/** What codes are made of: 32 signs that are hard to mistake for each other. */
const SIGNS = '0123456789abcdefghjkmnpqrstvwxyz';

/** `below` must be unpredictable. */
export function randomSigns(length: number, below: (limit: number) => number): string {
  return range(length)
    .map(() => SIGNS[below(SIGNS.length)])
    .join('');
}

/** A code as someone typed it, forgiving case, punctuation, O for 0, and I or L for 1. */
export function asSigns(typed: string): string {
  const plain = typed.toLowerCase().replace(/[^a-z\d]/g, '');
  return plain.replaceAll('o', '0').replace(/[il]/g, '1');
}
