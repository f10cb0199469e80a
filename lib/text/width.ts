import { eastAsianWidth, eastAsianWidthType } from 'get-east-asian-width';

const FIRST_MARK = 0x300;
/** Rare wide letters, such as Tangut. They count as narrow so that stored names stay valid. */
const KEPT_NARROW = /[\u312e\u312f\u31bb-\u31bf\u{16fe0}-\u{1afff}\u{1b002}-\u{1d376}]/u;

/** Boxes, shapes, arrows and dashes. They fill every frame, so they skip the slower look-up. */
function isDrawingGlyph(codePoint: number): boolean {
  if (codePoint >= 0x2500) return codePoint <= 0x25fc;
  return codePoint >= 0x2190 ? codePoint <= 0x22ff : codePoint >= 0x2010 && codePoint <= 0x2027;
}

/** Terminal columns that one printable character takes: 0, 1 or 2. */
export function columnsOf(codePoint: number): number {
  if (codePoint < FIRST_MARK || isDrawingGlyph(codePoint)) return 1;
  const character = String.fromCodePoint(codePoint);
  // Marks, invisible characters, and the Hangul vowels and finals that join the letter before.
  if (/[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]|\u1734|\u302e|\u302f/u.test(character)) return 0;
  return eastAsianWidth(codePoint) === 2 && !KEPT_NARROW.test(character) ? 2 : 1;
}

/** Narrow on most terminals, but wide on some that are set up for Chinese, Japanese or Korean. */
export function isAmbiguous(character: string): boolean {
  return eastAsianWidthType(character.codePointAt(0) ?? 0) === 'ambiguous';
}

export function widthOf(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const codePoint = text.codePointAt(at) ?? 0;
    if (codePoint > 0xffff) at++;
    width += columnsOf(codePoint);
  }
  return width;
}

/** Text from outside, with nothing left in it that a terminal would act on. */
export function inert(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '');
}

/** As much of the start of `text` as fits. */
export function cut(text: string, width: number): string {
  if (text.length <= width && widthOf(text) <= width) return text;
  let used = 0;
  let length = 0;
  for (const character of text) {
    used += columnsOf(character.codePointAt(0) ?? 0);
    if (used > width) break;
    length += character.length;
  }
  return text.slice(0, length);
}

/** Like `cut`, but shows that something is missing. */
export function shorten(text: string, width: number): string {
  return cut(text, width) === text ? text : `${cut(text, width - 1)}…`;
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Breaks at spaces, and inside a word only when it is longer than a line, as a path may be. */
export function wrap(text: string, width: number): string[] {
  if (text[0] !== ' ' && widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const word of text.split(' ')) {
    used += 1 + widthOf(word);
    if (line !== '' && used <= width) {
      line += ` ${word}`;
      continue;
    }
    if (line !== '') lines.push(line);
    line = word;
    for (let head = cut(line, width); head !== line && head !== ''; head = cut(line, width)) {
      lines.push(head);
      line = line.slice(head.length);
    }
    used = widthOf(line);
  }
  return [...lines, line];
}
