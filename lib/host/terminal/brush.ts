import { standInFor, type GlyphSet } from '../../text/ascii';
import type { Frame } from '../../ui/frame';
import type { Style } from '../../ui/style';
import { cellLookOf, type ColourCount, type Theme } from '../../ui/themes';

/** How blessed packs a cell's look into one number. */
const ATTRIBUTE = {
  ownColour: 0x1ff,
  inkShift: 9,
  flagShift: 18,
  bold: 1,
  underline: 2,
  inverse: 8,
};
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
