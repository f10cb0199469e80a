import type { Size } from '../../core/grid';
import { range } from '../../core/lists';
import type { GlyphSet } from '../../text/ascii';
import { Frame, type Point } from '../../ui/frame';
import type { ColourCount, Theme } from '../../ui/themes';
import { Brush } from './brush';
import { Cursor } from './cursor';
import type { Picture } from './frame-element';
import type { ScreenPool } from './screen-pool';

/** Remembers what one terminal shows, and gives the bytes that bring it up to date. */
export class Painter {
  /** Where the frame is in the window. */
  origin: Point = { x: 0, y: 0 };
  private readonly cursor: Cursor;
  /** Undefined while the window is blank. */
  private shown?: Picture;
  private isStale = false;

  constructor(
    private readonly screenPool: ScreenPool,
    private readonly colours: ColourCount,
  ) {
    this.cursor = new Cursor(screenPool.tput);
  }

  /** Centres the frame in the window, and rests the cursor on its focus: hidden, while it ticks. */
  paint(
    frame: Frame,
    window: Size,
    theme: Theme,
    glyphs: GlyphSet = 'all',
    ticking = false,
  ): string {
    const { cursor } = this;
    const { focus } = frame;
    const text = this.place(frame, window) + this.draw(frame, this.brushFor(theme, glyphs), window);
    const move = focus ? cursor.moveTo(this.origin.x + focus.x, this.origin.y + focus.y) : '';
    return focus && !ticking ? text + move + cursor.show(true) : cursor.show(false) + text + move;
  }

  /** The next frame clears the window and is sent whole. */
  wipe(): void {
    this.isStale = true;
  }

  /** Switches to the alternate screen, which is left blank with the cursor in its corner. */
  enter(): string {
    const { tput } = this.screenPool;
    this.cursor.reset();
    return tput.smcup() + tput.civis() + this.clear();
  }

  leave(): string {
    const { tput } = this.screenPool;
    return tput.cnorm() + this.clear() + tput.rmcup();
  }

  private clear(): string {
    this.shown = this.cursor.at = undefined;
    return this.screenPool.tput.clear();
  }

  /** Clears the window, unless the frame goes just where the last one is. */
  private place({ width, height }: Frame, window: Size): string {
    const { origin, isStale } = this;
    const x = Math.max(0, Math.floor((window.width - width) / 2));
    const y = Math.max(0, Math.floor((window.height - height) / 2));
    const hasMoved = x !== origin.x || y !== origin.y;
    if (hasMoved) this.origin = { x, y };
    this.isStale = false;
    const last = this.shown?.frame;
    const isOutdated = isStale || hasMoved || width !== last?.width || height !== last.height;
    return last && isOutdated ? this.clear() : '';
  }

  private brushFor(theme: Theme, glyphs: GlyphSet): Brush {
    const last = this.shown?.brush;
    const isSame = theme === last?.theme && glyphs === last.glyphs;
    return isSame ? last : new Brush(theme, this.colours, glyphs);
  }

  private draw(frame: Frame, brush: Brush, window: Size): string {
    const { origin } = this;
    const shown = this.shown ?? { frame: new Frame(frame.width, frame.height), brush };
    const isSameBrush = brush === shown.brush;
    const cells = isSameBrush ? frame.differencesFrom(shown.frame) : range(frame.cells.length);
    const { bytes, last } = this.screenPool
      .screenFor(frame)
      .update(shown, { frame, brush }, cells, origin);
    shown.frame.copyCells(frame, cells);
    this.shown = isSameBrush ? shown : { ...shown, brush };
    if (last) {
      const x = origin.x + last.x + 1;
      // Terminals differ on where it is once a glyph, perhaps a wide one, has reached the edge.
      this.cursor.at = x < window.width - 1 ? { x, y: origin.y + last.y } : undefined;
    }
    return bytes;
  }
}
