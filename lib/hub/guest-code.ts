import { normalizeCode, randomCode } from '../repository/server/secret-codes';
import { both, type Phrase } from '../text/phrase';

/** 80 bits. */
const LENGTH = 16;
/** Matches loosely, so that a mistyped code does not become a public name. */
const LIKE_A_CODE = /(?<![a-z])g-\w{12,}/gi;

/** `below` must be unpredictable. */
export function newGuestCode(below: (limit: number) => number): string {
  return `g-${randomCode(LENGTH, below)}`;
}

export function holdsGuestCode(text: string): boolean {
  return text.search(LIKE_A_CODE) >= 0;
}

export function hideGuestCodes(text: string): string {
  return text.replace(LIKE_A_CODE, 'g-...');
}

/** The code that `text` would be, forgiving case, punctuation, O for 0, I or L for 1, and no `g-`. */
export function asGuestCode(text: string): string | undefined {
  const code = new RegExp(`^g?(.{${LENGTH}})$`).exec(normalizeCode(text))?.[1];
  return code && `g-${code}`;
}

export function guestCodeNote(code: string): Phrase {
  return both(
    `Guest code: ${code} (your login name to come back)`,
    `Código de invitado: ${code} (tu usuario para volver)`,
  );
}
