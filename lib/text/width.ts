/** Latin, punctuation, arrows, boxes and shapes: all that the games draw of their own. */
function isSurelyNarrow(codePoint: number): boolean {
  return (
    codePoint < 0x300 ||
    (codePoint >= 0x2500 && codePoint <= 0x2713) ||
    (codePoint >= 0x2190 && codePoint <= 0x21ff) ||
    (codePoint >= 0x2010 && codePoint <= 0x203a && (codePoint < 0x2028 || codePoint > 0x202f))
  );
}

/** Terminal columns that one printable character takes: 0, 1 or 2. */
export function columnsOf(codePoint: number): number {
  if (isSurelyNarrow(codePoint)) return 1;
  // Slow to load and to search, and only needed for names in other scripts.
  const table = require('blessed/lib/unicode') as { charWidth(codePoint: number): number };
  return table.charWidth(codePoint);
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += columnsOf(character.codePointAt(0) ?? 0);
  return width;
}

/** Text from outside, with nothing left in it that a terminal would act on. */
export function inert(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '');
}

/** As much of the start of `text` as fits. */
export function cut(text: string, width: number): string {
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
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    if (line !== '' && widthOf(line) + 1 + widthOf(word) <= width) {
      line += ` ${word}`;
      continue;
    }
    if (line !== '') lines.push(line);
    line = word;
    for (let head = cut(line, width); head !== line && head !== ''; head = cut(line, width)) {
      lines.push(head);
      line = line.slice(head.length);
    }
  }
  return [...lines, line];
}
