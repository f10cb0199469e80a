import { isAmbiguous } from './width';

/**
 * The glyphs that a terminal shows in one column each: all of them, those in the Linux console's
 * usual fonts, or only those that are narrow even where ambiguous glyphs are drawn wide.
 */
export type GlyphSet = 'all' | 'console' | 'narrow';

/** Reads pairs of a glyph and its replacement. Each is one character, so layouts do not move. */
function pairs(text: string): Map<string, string> {
  return new Map(text.match(/../gu)?.map((pair) => [pair.slice(0, -1), pair.slice(-1)]));
}

const IN_ASCII = pairs(
  '─-━=═=┄-╌-│|┃|║|┆|╎|░:►>◄<▶>◀<▲^▼v△^▽v▷>◁<●*○o◉@◎@■#□-◆*◇o·-•~«<»>›>‹<….–-—-−-✓+✗x✕x✖x‐-×x÷/' +
    '↑^↓v←<→>↔-↕|≤<≥>≈~°o“"”"‘\'’\'¡!¿?\xa0 ßsøoØOłlŁLđdĐDæaÆAœoŒOıiºoªa🟥X🟨~🟩O',
);

/** The symbols that both the console's built-in font and Debian's Fixed fonts have. */
const ON_CONSOLE = '¡¿«»·°±÷•←↑→↓≈≤≥─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▼♦';
const NEAREST_ON_CONSOLE = pairs('╭┌╮┐╰└╯┘━═┃║▓▒◆♦');

/** One 7-bit character for any character. Accents are dropped, and other scripts become `?`. */
function asciiFor(character: string): string {
  const plain = IN_ASCII.get(character) ?? character.normalize('NFKD')[0];
  if (plain > ' ' && plain <= '~') return plain;
  if (/\s/.test(plain)) return ' ';
  if (/[─-╿]/.test(character)) return '+';
  if (/[▀-▟]/.test(character)) return '#';
  return /\p{S}/u.test(character) ? '*' : '?';
}

export function toAscii(text: string): string {
  if (!/[^\0-~]/.test(text)) return text;
  // Spanish's opening marks have no 7-bit form, and read better left out than upside up.
  return text.replace(/[¿¡]/g, '').replace(/[^\0-~]/gu, asciiFor);
}

/** What to send for one narrow glyph, with any marks on it, to a terminal that has only `glyphs`. */
export function standInFor(glyph: string, glyphs: GlyphSet): string {
  if (glyphs === 'all' || glyph <= '~') return glyph;
  const [base] = glyph;
  if (glyphs === 'narrow') return isAmbiguous(base) ? asciiFor(base) : glyph;
  // Whoever writes in another script on the console has a font for it.
  if (ON_CONSOLE.includes(base) || /\p{L}/u.test(base)) return glyph;
  return NEAREST_ON_CONSOLE.get(base) ?? asciiFor(base);
}
