import { range } from '../core/lists';
import { both, type Phrase } from '../text/phrase';

/** 16 of 32 signs that are hard to mistake for each other: 80 bits. */
const SIGNS = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 16;
/** Generous, so that a mistyped code does not become a name for all to see. */
const LIKE_A_CODE = /(?<![a-z])g-\w{12,}/gi;

/** `below` must be unpredictable. */
export function newGuestCode(below: (limit: number) => number): string {
  const signs = range(LENGTH).map(() => SIGNS[below(SIGNS.length)]);
  return `g-${signs.join('')}`;
}

export function holdsGuestCode(text: string): boolean {
  return text.search(LIKE_A_CODE) >= 0;
}

export function hideGuestCodes(text: string): string {
  return text.replace(LIKE_A_CODE, 'g-...');
}

/** The code that `text` would be, forgiving case, punctuation, O for 0, I or L for 1, and no `g-`. */
export function asGuestCode(text: string): string | undefined {
  const plain = text.toLowerCase().replace(/[^a-z\d]/g, '');
  const signs = new RegExp(`^g?(.{${LENGTH}})$`).exec(plain)?.[1];
  return signs && `g-${signs.replaceAll('o', '0').replace(/[il]/g, '1')}`;
}

export function guestCodeNote(code: string): Phrase {
  return both(
    `Guest code: ${code} (log in as it to return)`,
    `Tu código: ${code} (tu usuario para volver)`,
  );
}
