/** Pairs: a glyph, then what stands for it. One for one, so that layouts do not move. */
const STAND_INS =
  '─-━=│|╭+╮+╰+╯+█#▒#►>◄<▲^▼v●*○o■#□-◆*·-•.«<»>›>‹<….–-—-✓+×x↑^↓v←<→>“"”"‘\'’\'' +
  'ßsøoØOłlŁLđdĐDæaÆAœoŒOıiºoªa';

const BY_GLYPH = new Map(STAND_INS.match(/../g)?.map((pair) => [pair[0], pair[1]]));

/** One 7-bit character for any character: accents are dropped, and other scripts become `?`. */
function asciiFor(character: string): string {
  const plain = BY_GLYPH.get(character) ?? character.normalize('NFD')[0];
  return plain <= '~' ? plain : '?';
}

export function toAscii(text: string): string {
  // Spanish's opening marks have no 7-bit form, and read better left out than upside up.
  return text.replace(/[¿¡]/g, '').replace(/[^\0-~]/gu, asciiFor);
}
