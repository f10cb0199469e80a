/** The keys of a US keyboard that are letters, row by row. */
const LATIN = 'qwertyuiopasdfghjklzxcvbnm';

/** What the same keys type on other layouts. A space is a key that types no single character. */
const LAYOUTS = {
  russian: 'йцукенгшщзфывапролдячсмить',
  ukrainian: 'йцукенгшщзфівапролдячсмить',
  greek: ';ςερτυθιοπασδφγηξκλζχψωβνμ',
  hebrew: "/'קראטוןםפשדגכעיחלךזסבהנמצ",
  arabic: 'ضصثقفغعهخحشسيبلاتنمئءؤر ىة',
};

/** The zeros of the full-width, Arabic, Persian and Devanagari digits. */
const ZEROS = [0xff10, 0x660, 0x6f0, 0x966];
const FULL_WIDTH = /[！-～\u3000]/g;

/** The ASCII character that a full-width one or a digit of another script stands for. */
export function plainForm(character: string): string {
  if (character <= '~') return character;
  if (character === '؟') return '?';
  const code = character.charCodeAt(0);
  const zero = ZEROS.find((first) => code >= first && code <= first + 9);
  if (zero !== undefined) return String(code - zero);
  return character.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'));
}

/** The layout that has this lower-case letter, as the characters of its keys. None for Latin. */
export function layoutWith(letter: string): string | undefined {
  return letter <= '~' ? undefined : Object.values(LAYOUTS).find((keys) => keys.includes(letter));
}

/** The Latin letter on the key that types `character`, or the character itself if none is known. */
export function latinKeyOf(character: string, layout = layoutWith(character)): string {
  return LATIN[layout?.indexOf(character) ?? -1] ?? character;
}

export function isLetter(character: string): boolean {
  return /^[a-z]$/.test(character) || (character > '~' && /^\p{L}$/u.test(character));
}

/** As on its key. A letter such as ß or ς stays, since its capital would name another key. */
export function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.toLowerCase() === letter ? upper : letter;
}
