import { normalizeCode, randomCode } from '../repository/server/secret-codes';
import { both, type Phrase } from '../text/phrase';

// A guest's code begins with g-, and a teacher's with t-.

/** 80 bits. */
const LENGTH = 16;
/** Matches loosely, so that a mistyped code does not become a public name. */
const LIKE_A_CODE = /(?<![a-z])([gt])-\w{12,}/gi;

/** `below` must be unpredictable. */
export function newGuestCode(below: (limit: number) => number, prefix = 'g'): string {
  return `${prefix}-${randomCode(LENGTH, below)}`;
}

export function holdsGuestCode(text: string): boolean {
  return text.search(LIKE_A_CODE) >= 0;
}

export function hideGuestCodes(text: string): string {
  return text.replace(LIKE_A_CODE, '$1-...');
}

/** The code that `text` would be, forgiving case, punctuation, O for 0, I or L for 1, and no `g-`. */
export function asGuestCode(text: string, prefix = 'g'): string | undefined {
  const code = new RegExp(`^${prefix}?(.{${LENGTH}})$`).exec(normalizeCode(text))?.[1];
  return code && `${prefix}-${code}`;
}

export function guestCodeNote(code: string, isInBrowser = false): Phrase {
  if (isInBrowser)
    return both(
      `Guest code: ${code} (note it, to come back)`,
      `Código de invitado: ${code} (apúntalo para volver)`,
    );
  return both(
    `Guest code: ${code} (your login name to come back)`,
    `Código de invitado: ${code} (tu usuario para volver)`,
  );
}
