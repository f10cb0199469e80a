import { standInFor, type GlyphSet } from '../../text/ascii';
import { BLANK, styleOfCell, type Frame, type Point } from '../../ui/frame';
import type { Style } from '../../ui/style';
import { cellLookOf, type ColourCount, type Theme } from '../../ui/themes';
import type { Blessed, Element, Screen } from './engines';

/** How blessed packs a cell's look into one number. */
const ATTRIBUTE = {
  ownColour: 0x1ff,
  inkShift: 9,
  flagShift: 18,
  bold: 1,
  underline: 2,
  inverse: 8,
};
/** Equal to no cell of any frame. */
const OUTDATED = -1;
const [CURSOR_LEFT, CURSOR_RIGHT] = ['\b', '\x1b[C'];

/** How one terminal shows styles and glyphs. */
export class Brush {
  private readonly attributes = new Map<Style, number>();

  constructor(
    readonly theme: Theme,
    readonly colours: ColourCount,
    readonly glyphs: GlyphSet,
  ) {}

  attributesOf(style: Style): number {
    const known = this.attributes.get(style);
    if (known !== undefined) return known;
    const look = cellLookOf(style, this.theme, this.colours);
    const flags =
      (look.bold ? ATTRIBUTE.bold : 0) |
      (look.underline ? ATTRIBUTE.underline : 0) |
      (look.inverse ? ATTRIBUTE.inverse : 0);
    const attributes =
      (flags << ATTRIBUTE.flagShift) |
      ((look.ink ?? ATTRIBUTE.ownColour) << ATTRIBUTE.inkShift) |
      (look.paper ?? ATTRIBUTE.ownColour);
    this.attributes.set(style, attributes);
    return attributes;
  }

  /**
   * Text that moves the cursor exactly one column, also for each half of a wide character. blessed's
   * `fullUnicode` would measure by a table older than ours, and would slow down every cell.
   */
  textAt(frame: Frame, index: number): string {
    if (frame.isRightHalf(index)) return CURSOR_RIGHT;
    const glyph = frame.glyphAt(index);
    return frame.isRightHalf(index + 1) ? glyph + CURSOR_LEFT : standInFor(glyph, this.glyphs);
  }
}

export interface FrameElement extends Element {
  /** What the next render draws. */
  show(frame: Frame, brush: Brush): void;
  /** The screen has been cleared, or is about to be. */
  forget(): void;
  /** The last cell that blessed has drawn since this was last asked, if any. */
  takeLastChange(): Point | undefined;
}

export type FrameElementClass = new (options: { parent: Screen }) => FrameElement;

/** A blessed element that draws a frame. It sets only the cells that differ from the last one. */
export function defineFrameElement({ Element }: Blessed): FrameElementClass {
  return class extends Element implements FrameElement {
    private frame?: Frame;
    private brush?: Brush;
    private shown?: Int32Array;
    private lastChange?: Point;

    show(frame: Frame, brush: Brush): void {
      if (brush !== this.brush) this.shown?.fill(OUTDATED);
      this.frame = frame;
      this.brush = brush;
    }

    forget(): void {
      this.shown = undefined;
    }

    takeLastChange(): Point | undefined {
      const { lastChange } = this;
      this.lastChange = undefined;
      return lastChange;
    }

    override render(): void {
      const { frame, brush, screen } = this;
      if (!frame || !brush) return;
      const { cells, width } = frame;
      const shown = (this.shown ??= new Int32Array(cells.length).fill(BLANK));
      let index = -1;
      while ((index = firstDifference(cells, shown, index + 1)) >= 0) {
        const cell = cells[index];
        // The number of a cell with marks does not tell which they are.
        shown[index] = cell < 0 ? OUTDATED : cell;
        const x = index % width;
        const y = (index - x) / width;
        const attributes = brush.attributesOf(styleOfCell(cell));
        const text = brush.textAt(frame, index);
        const before = screen.lines[y][x];
        if (before[0] === attributes && before[1] === text) continue;
        screen.fillRegion(attributes, text, x, x + 1, y, y + 1);
        this.lastChange = { x, y };
      }
    }
  };
}

function firstDifference(one: Int32Array, other: Int32Array, from: number): number {
  const { length } = one;
  for (let index = from; index < length; index++) if (one[index] !== other[index]) return index;
  return -1;
}
