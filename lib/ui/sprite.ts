import type { Direction, Size } from '../core/grid';
import { range } from '../core/lists';
import type { Frame, Rect, Span, Sprite } from './frame';
import { BOLD, Ink, INK_BITS, INVERSE, PAPER_BITS, paperOf, UNDERLINE, type Style } from './style';

// A picture is a square of letters, one for each pixel. Two pixels, one over the other, make a character.

/** The least cell that holds a sprite. */
export const LARGE_CELL: Size = { width: 4, height: 2 };

const CLEAR = '.';
/** Takes the ink of whatever the sprite stands for, such as its side's. */
const OWN = '#';
/** Any other letter in a picture, such as a piece's number, is shown as itself. */
const LETTERS: Readonly<Record<string, Style | undefined>> = {
  r: Ink.red,
  o: Ink.orange,
  y: Ink.gold,
  g: Ink.green,
  v: Ink.violet,
  p: Ink.pink,
  w: Ink.white,
  s: Ink.skin,
  d: Ink.dim,
  i: Ink.ice,
  h: Ink.halo,
};

/** Cuts sheets of pictures that stand side by side. Each sheet has the same things in one size. */
export function sprites<Name extends string>(
  names: readonly Name[],
  ...sheets: string[]
): Record<Name, Sprite> {
  const cut = sheets.map((sheet) =>
    sheet
      .trim()
      .split('\n')
      .map((row) => row.trim().split(/ +/)),
  );
  const spriteAt = (index: number): Sprite => cut.map((rows) => rows.map((row) => row[index]));
  return Object.fromEntries(names.map((name, index) => [name, spriteAt(index)])) as never;
}

/** With `letter` in place of each pixel that matches. */
export function repainted(sprite: Sprite, pixels: string | RegExp, letter: string): Sprite {
  return sprite.map((rows) => rows.map((row) => row.replaceAll(pixels, letter)));
}

/** With the pixels around it filled in. */
export function onGround(sprite: Sprite, letter: string): Sprite {
  return repainted(sprite, CLEAR, letter);
}

export function silhouette(sprite: Sprite): Sprite {
  return repainted(sprite, /[a-z]/g, OWN);
}

/** A sprite that was drawn pointing up, pointing each way. */
export function turned(up: Sprite): Record<Direction, Sprite> {
  const clockwise = (sprite: Sprite): Sprite =>
    sprite.map((rows) => rows.map((_, x) => rows.reduce((column, row) => row[x] + column, '')));
  const right = clockwise(up);
  const down = clockwise(right);
  return { up, right, down, left: clockwise(down) };
}

/** Its largest picture that fits, in the middle. `style` gives its own ink, and a backdrop. */
function paint(
  area: Rect,
  sprite: Sprite,
  style: Style,
  put: (x: number, y: number, glyph: string, style: Style) => unknown,
): void {
  const rows = sprite.findLast(({ length }) => length <= area.width) ?? sprite[0];
  const margin = (area.width - rows.length) >> 1;
  const backdrop = style & PAPER_BITS;
  const letterAt = (x: number, y: number): string => rows[y - margin]?.[x - margin] ?? CLEAR;
  // The terminal's own ink cannot be a paper.
  const own = style & INK_BITS || Ink.white;
  const inkOf = (letter: string): Style | undefined => (letter === OWN ? own : LETTERS[letter]);
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      const [upper, lower] = [letterAt(column, row * 2), letterAt(column, row * 2 + 1)];
      const [top, bottom] = [inkOf(upper), inkOf(lower)];
      const text = !top && upper !== CLEAR ? upper : !bottom && lower !== CLEAR ? lower : '';
      const [x, y] = [area.x + column, area.y + row];
      if (text) put(x, y, text, own | BOLD | INVERSE);
      else if (top && top === bottom) put(x, y, '█', top | backdrop);
      else if (top) put(x, y, '▀', top | (bottom ? paperOf(bottom) : backdrop));
      else put(x, y, bottom ? '▄' : ' ', (bottom ?? 0) | backdrop);
    }
  }
}

/** Its smallest picture, as rows of text. */
export function spriteRows(sprite: Sprite, style: Style): Span[][] {
  const rows = range(LARGE_CELL.height).map((): Span[] => []);
  paint({ x: 0, y: 0, ...LARGE_CELL }, sprite, style, (_, y, glyph, ink) =>
    rows[y].push([glyph, ink]),
  );
  return rows;
}

/**
 * One cell of a board that is drawn large. Without pixels, or a sprite, it has the two rows of text
 * that `inText` makes of the look's glyphs. A wall fills its cell.
 */
export function drawLargeCell(
  frame: Frame,
  area: Rect,
  [words, style, sprite]: Span,
  inText: (glyphs: string) => readonly string[],
): void {
  if (sprite && frame.hasPixels) {
    frame.showsSprites = true;
    return paint(area, sprite, style, (x, y, glyph, ink) => frame.put(x, y, glyph, ink));
  }
  const glyphs = typeof words === 'string' ? words : frame.say(words);
  if (/^[▒░:]+$/.test(glyphs)) return frame.fill(area, glyphs, style);
  const rows = inText(glyphs);
  const x = area.x + ((area.width - LARGE_CELL.width) >> 1);
  const y = area.y + (area.height > LARGE_CELL.height && rows[1].trim() === '' ? 1 : 0);
  if (area.width > LARGE_CELL.width) frame.fill(area, ' ', style & ~UNDERLINE);
  // An underline on the top row would strike the picture through.
  for (const row of range(2))
    frame.put(x, y + row, rows[row], row === 0 ? style & ~UNDERLINE : style);
}
