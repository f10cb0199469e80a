import type { Size } from '../../core/grid';
import { BLANK, SCREEN, styleOfCell, type Frame } from '../../ui/frame';
import type { Style } from '../../ui/style';
import { cellLookOf, type ColourCount, type Theme } from '../../ui/themes';
import { AnsiProgram } from './ansi-program';
import { openScreen, setCell } from './blessed-screen';
import type { BlessedScreen, Engine } from './engines';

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

/** Copies a frame's changed cells into blessed, and gives the bytes that bring a terminal up to date. */
export class Painter {
  private readonly program = new AnsiProgram(SCREEN);
  private readonly screen: BlessedScreen;
  /** Where the frame is in the window. */
  readonly origin = this.program.origin;
  private readonly attributes = new Map<Style, number>();
  private shown = new Int32Array(SCREEN.width * SCREEN.height).fill(BLANK);
  private theme?: Theme;
  private isBlank = true;
  private isStale = false;

  constructor(
    engine: Engine,
    private readonly colours: ColourCount,
  ) {
    this.screen = openScreen(engine, this.program);
  }

  paint(frame: Frame, window: Size, theme: Theme): string {
    this.origin.x = Math.floor((window.width - frame.width) / 2);
    this.origin.y = Math.floor((window.height - frame.height) / 2);
    const isResized = frame.width !== this.program.cols || frame.height !== this.program.rows;
    if (isResized || (this.isStale && !this.isBlank)) this.startOver(frame);
    if (theme !== this.theme) {
      if (this.theme) this.shown.fill(OUTDATED);
      this.theme = theme;
      this.attributes.clear();
    }
    this.isBlank = this.isStale = false;
    this.copyChanges(frame, theme);
    this.screen.draw(0, frame.height - 1);
    return this.program.takeOutput();
  }

  /** The next frame clears the window and is sent whole. */
  wipe(): void {
    this.isStale = true;
  }

  /** Back on the alternate screen, after `leave`. The bytes go with the next frame. */
  enter(): void {
    this.screen.enter();
    this.shown.fill(BLANK);
    this.isBlank = true;
  }

  leave(): string {
    this.screen.leave();
    return this.program.takeOutput();
  }

  destroy(): void {
    this.screen.destroy();
  }

  private startOver({ width, height }: Size): void {
    this.program.cols = width;
    this.program.rows = height;
    this.screen.alloc();
    this.shown = new Int32Array(width * height).fill(BLANK);
  }

  private copyChanges(frame: Frame, theme: Theme): void {
    const { cells, width } = frame;
    const { shown } = this;
    let [last, glyph, attributes] = [BLANK, ' ', this.screen.dattr];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (cell === shown[index] && cell >= 0) continue;
      shown[index] = cell;
      // Walls and borders come in runs of one cell.
      if (cell !== last || cell < 0) {
        last = cell;
        glyph = frame.glyphAt(index);
        attributes = this.attributeOf(styleOfCell(cell), theme);
        // With this on blessed measures every character that it draws, so it waits for a wide one.
        if (glyph === '') this.screen.fullUnicode = true;
      }
      setCell(this.screen, index % width, Math.floor(index / width), attributes, glyph || ' ');
    }
  }

  private attributeOf(style: Style, theme: Theme): number {
    const known = this.attributes.get(style);
    if (known !== undefined) return known;
    const look = cellLookOf(style, theme, this.colours);
    const flags =
      (look.bold ? ATTRIBUTE.bold : 0) |
      (look.underline ? ATTRIBUTE.underline : 0) |
      (look.inverse ? ATTRIBUTE.inverse : 0);
    const attribute =
      (flags << ATTRIBUTE.flagShift) |
      ((look.ink ?? ATTRIBUTE.ownColour) << ATTRIBUTE.inkShift) |
      (look.paper ?? ATTRIBUTE.ownColour);
    this.attributes.set(style, attribute);
    return attribute;
  }
}
