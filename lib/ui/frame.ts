import type { Size } from '../core/grid';
import { range } from '../core/lists';
import { toAscii } from '../text/ascii';
import { say, type Language, type Words } from '../text/phrase';
import { columnsOf, widthOf, wrap } from '../text/width';
import { Look, paperInkOf, SOLID, STYLE_COUNT, type Style } from './style';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

export function contains(area: Rect, { x, y }: Point): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** One thing as squares of pixels, in each size that it has, smallest first. See sprite.ts. */
export type Sprite = readonly (readonly string[])[];

/** In a board's large cell, the sprite stands for the words. */
export type Span = readonly [words: Words, style: Style, sprite?: Sprite];

// A cell is one number, so that comparing two frames is quick: a code point, a style and a flag.
const STYLE_SHIFT = 18;
/** Shown for a code point over `GLYPH_BITS`. Apart from some marks, those are unassigned or private. */
const REPLACEMENT = 0xfffd;
const GLYPH_BITS = (1 << STYLE_SHIFT) - 1;
/** The sign bit. A negative cell has combining marks too, which are stored apart. */
const HAS_MARKS = 1 << 31;
export const BLANK = 0x20;
const DELETE = 0x7f;
const FIRST_AFTER_CONTROLS = 0xa0;
/** The glyph of the right half of a wide character. */
const COVERED = 0;

export function styleOfCell(cell: number): Style {
  return (cell >> STYLE_SHIFT) & (STYLE_COUNT - 1);
}

/** A grid of styled cells. Screens draw on it and know nothing of terminals. */
export class Frame implements Size {
  readonly cells: Int32Array;
  language: Language = 'en';
  /** Whether the terminal has the half blocks and the colours that sprites are made of. */
  hasPixels = false;
  /** Whether any were drawn since the last `clear`, so that a legend can match the board. */
  showsSprites = false;
  /** Whether something did not fit since the last `clear`. Specs require it to be false. */
  overflowed = false;
  /** Where the terminal's cursor rests. Every screen sets it, and an overlay clears it. */
  focus?: Point;
  /** Set by a screen as it draws, to add a side panel if the window is wide enough. */
  aside?: (frame: Frame, area: Rect) => void;
  private readonly marks = new Map<number, string>();
  private hotspots: { area: Rect; action: () => void }[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly ascii = false,
  ) {
    this.cells = new Int32Array(width * height).fill(BLANK);
  }

  clear(): void {
    this.cells.fill(BLANK);
    this.overflowed = this.showsSprites = false;
    this.aside = this.focus = undefined;
    this.forgetHotspots();
  }

  /** `words` as this frame will show them. */
  say(words: Words): string {
    const text = say(words, this.language);
    return this.ascii ? toAscii(text) : text;
  }

  measure(spans: readonly Span[]): number {
    return spans.reduce((width, [words]) => width + widthOf(this.say(words)), 0);
  }

  /** Gives the column after the text. Control characters are dropped, whoever supplied them. */
  put(x: number, y: number, words: Words, style: Style = Look.text): number {
    const text = this.say(words);
    const { cells, width } = this;
    const look = style << STYLE_SHIFT;
    const row = y * width;
    const isOnFrame = y >= 0 && y < this.height;
    /** The index after the last cell written. */
    let end = -1;
    let column = x;
    for (let at = 0; at < text.length; at++) {
      let glyph = text.charCodeAt(at);
      let columns = 1;
      if (glyph < BLANK || glyph >= DELETE) {
        if (glyph < FIRST_AFTER_CONTROLS) continue;
        glyph = text.codePointAt(at) ?? BLANK;
        if (glyph > 0xffff) at++;
        columns = columnsOf(glyph);
      }
      if (!isOnFrame || column < 0 || column + columns > width) {
        this.overflowed = true;
      } else if (columns > 0) {
        if (end < 0) this.mendBefore(row + column);
        cells[row + column] = (glyph > GLYPH_BITS ? REPLACEMENT : glyph) | look;
        if (columns === 2) cells[row + column + 1] = COVERED | look;
        end = row + column + columns;
      } else if (column > x) {
        this.addMark(row + column - 1, glyph);
      }
      column += columns;
    }
    if (end >= 0) this.mendFrom(end);
    return column;
  }

  /** One narrow glyph all over `area`, far quicker than `put` would. */
  fill({ x, y, width, height }: Rect, glyph: Words, style: Style = Look.text): void {
    const cell = this.say(glyph).charCodeAt(0) | (style << STYLE_SHIFT);
    if (x < 0 || y < 0 || x + width > this.width || y + height > this.height)
      this.overflowed = true;
    const left = Math.max(0, x);
    const columns = Math.min(this.width, x + width) - left;
    const bottom = Math.min(this.height, y + height);
    for (let row = Math.max(0, y); row < bottom && columns > 0; row++) {
      const start = row * this.width + left;
      const end = start + columns;
      this.mendBefore(start);
      this.cells.fill(cell, start, end);
      this.mendFrom(end);
    }
  }

  /** Empties `area` for something that lies over what is there. */
  cover(area: Rect): void {
    this.fill(area, ' ');
    if (this.focus && contains(area, this.focus)) this.focus = undefined;
  }

  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((column, [words, style]) => this.put(column, y, words, style), x);
  }

  /** Ends just before column `end`, and gives the column at which it began. */
  right(end: number, y: number, spans: readonly Span[]): number {
    const x = end - this.measure(spans);
    this.spans(x, y, spans);
    return x;
  }

  centre(y: number, spans: readonly Span[], x = 0, width = this.width): void {
    const spare = width - this.measure(spans);
    if (spare < 0) this.overflowed = true;
    this.spans(x + Math.floor(spare / 2), y, spans);
  }

  wrap(words: Words, width: number): string[] {
    return wrap(this.say(words), width);
  }

  /** Wraps paragraphs into `area`, and gives the row after them. */
  paragraphs(area: Rect, paragraphs: readonly Span[], align: 'left' | 'centre' = 'left'): number {
    let y = area.y;
    for (const [words, style] of paragraphs) {
      for (const line of this.wrap(words, area.width)) {
        if (y >= area.y + area.height) this.overflowed = true;
        else if (align === 'left') this.put(area.x, y++, line, style);
        else this.centre(y++, [[line, style]], area.x, area.width);
      }
    }
    return y;
  }

  /** Fades all that is drawn so far, to set it behind a dialog. */
  fade(): void {
    const { cells } = this;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (cell === BLANK) continue;
      const style = Look.border | (paperInkOf(styleOfCell(cell)) === undefined ? 0 : SOLID);
      const glyph = cell & (GLYPH_BITS | HAS_MARKS);
      cells[index] = glyph === BLANK ? BLANK : glyph | (style << STYLE_SHIFT);
    }
  }

  /** Copies a smaller frame's cells to the top, from column `x`. It must split no wide character. */
  paste(other: Frame, x = 0): void {
    const { width } = other;
    for (let y = 0; y < other.height; y++) {
      this.cells.set(other.cells.subarray(y * width, (y + 1) * width), y * this.width + x);
    }
    for (const [index, marks] of other.marks) {
      this.marks.set(Math.floor(index / width) * this.width + x + (index % width), marks);
    }
    if (other.overflowed) this.overflowed = true;
  }

  /** Has `draw` fill the smaller frame `part`, and copies that to the top left of this one. */
  within(part: Frame, draw: (part: Frame) => void): void {
    part.clear();
    part.language = this.language;
    part.hasPixels = this.hasPixels;
    draw(part);
    this.paste(part);
    this.focus = part.focus;
    this.showsSprites = part.showsSprites;
    this.hotspots.push(...part.hotspots);
  }

  /** In order, the cells that may look different in another frame of this size. */
  differencesFrom({ cells: others }: Frame): number[] {
    const { cells } = this;
    const { length } = cells;
    const found: number[] = [];
    for (let index = 0; index < length; index++) {
      const cell = cells[index];
      if (cell !== others[index] || cell < 0) found.push(index);
    }
    return found;
  }

  /** From another frame of this size. */
  copyCells(other: Frame, indexes: readonly number[]): void {
    for (const index of indexes) {
      this.cells[index] = other.cells[index];
      if (other.cells[index] < 0) this.marks.set(index, other.marks.get(index) ?? '');
    }
  }

  onClick(area: Rect, action: () => void): void {
    this.hotspots.push({ area, action });
  }

  forgetHotspots(): void {
    this.hotspots = [];
  }

  actionAt(x: number, y: number): (() => void) | undefined {
    return this.hotspots.findLast(({ area }) => contains(area, { x, y }))?.action;
  }

  /** Whether a wide character in the cell before covers this one. */
  isRightHalf(index: number): boolean {
    return index < this.cells.length && (this.cells[index] & GLYPH_BITS) === COVERED;
  }

  /** Empty for the right half of a wide character. */
  glyphAt(index: number): string {
    const glyph = this.cells[index] & GLYPH_BITS;
    if (glyph === COVERED) return '';
    const marks = this.cells[index] < 0 ? this.marks.get(index) : '';
    return String.fromCodePoint(glyph) + (marks ?? '');
  }

  /** The screen as plain text. */
  toString(): string {
    const line = (y: number): string =>
      range(this.width)
        .map((x) => this.glyphAt(y * this.width + x))
        .join('');
    return range(this.height)
      .map((y) => line(y).trimEnd())
      .join('\n');
  }

  /** Blanks a wide character that a write from `start` would cut in half. */
  private mendBefore(start: number): void {
    if (this.isRightHalf(start)) this.cells[start - 1] = BLANK;
  }

  /** Blanks a wide character that a write up to `end` has cut in half. */
  private mendFrom(end: number): void {
    if (this.isRightHalf(end)) this.cells[end] = BLANK;
  }

  private addMark(index: number, mark: number): void {
    const base = this.isRightHalf(index) ? index - 1 : index;
    const earlier = this.cells[base] < 0 ? this.marks.get(base) : '';
    this.marks.set(base, (earlier ?? '') + String.fromCodePoint(mark));
    this.cells[base] |= HAS_MARKS;
  }
}
