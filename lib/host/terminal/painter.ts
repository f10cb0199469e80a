import type { Size } from '../../core/grid';
import { range } from '../../core/lists';
import type { GlyphSet } from '../../text/ascii';
import { Frame, type Point } from '../../ui/frame';
import type { ColourCount, Theme } from '../../ui/themes';
import type { Picture, SharedScreen } from './shared-screen';

/** More backspaces than this are longer than the sequence that does their work. */
const MOST_BACKSPACES = 4;

/** Remembers what one terminal shows, and gives the bytes that bring it up to date. */
export class Painter {
  /** Where the frame is in the window. */
  origin: Point = { x: 0, y: 0 };
  /** Undefined while the window is blank. */
  private shown?: Picture;
  private isStale = false;
  /** The cursor's cell in the window, if that is known. */
  private cursor?: Point;
  private isCursorShown = false;

  constructor(
    private readonly screen: SharedScreen,
    private readonly colours: ColourCount,
  ) {}

  /**
   * Centres the frame in the window, and rests the cursor on its focus, for magnifiers and braille
   * displays to follow. The cursor is hidden while the game ticks.
   */
  paint(
    frame: Frame,
    window: Size,
    theme: Theme,
    glyphs: GlyphSet = 'all',
    ticking = false,
  ): string {
    const { focus } = frame;
    const picture = { frame, theme, colours: this.colours, glyphs };
    const text = this.place(frame, window) + this.draw(picture, window);
    const move = focus ? this.moveCursor(this.origin.x + focus.x, this.origin.y + focus.y) : '';
    if (focus && !ticking) return text + move + this.showCursor(true);
    return this.showCursor(false) + text + move;
  }

  /** The next frame clears the window and is sent whole. */
  wipe(): void {
    this.isStale = true;
  }

  /** Switches to the alternate screen, which is left blank with the cursor in its corner. */
  enter(): string {
    const { tput } = this.screen;
    this.isCursorShown = false;
    return tput.smcup() + tput.civis() + this.clear();
  }

  leave(): string {
    const { tput } = this.screen;
    return tput.cnorm() + this.clear() + tput.rmcup();
  }

  private clear(): string {
    this.shown = this.cursor = undefined;
    return this.screen.tput.clear();
  }

  /** Clears the window, unless the frame goes just where the last one is. */
  private place({ width, height }: Frame, window: Size): string {
    const { origin, isStale } = this;
    const x = Math.max(0, Math.floor((window.width - width) / 2));
    const y = Math.max(0, Math.floor((window.height - height) / 2));
    const hasMoved = x !== origin.x || y !== origin.y;
    this.origin = { x, y };
    this.isStale = false;
    const last = this.shown?.frame;
    const isOutdated = isStale || hasMoved || width !== last?.width || height !== last.height;
    return last && isOutdated ? this.clear() : '';
  }

  private draw(picture: Picture, window: Size): string {
    const { origin } = this;
    const { frame, theme, colours, glyphs } = picture;
    const shown = this.shown ?? { ...picture, frame: new Frame(frame.width, frame.height) };
    const looksSame = theme === shown.theme && glyphs === shown.glyphs;
    const cells = looksSame ? frame.differencesFrom(shown.frame) : range(frame.cells.length);
    const { bytes, last } = this.screen.update(shown, picture, cells, origin);
    // The client draws its next frame over this one, so the cells are copied.
    shown.frame.copyCells(frame, cells);
    this.shown = { frame: shown.frame, theme, colours, glyphs };
    if (last) {
      const x = origin.x + last.x + 1;
      // Terminals differ on where the cursor is once a glyph, perhaps a wide one, reaches the edge.
      this.cursor = x < window.width - 1 ? { x, y: origin.y + last.y } : undefined;
    }
    return bytes;
  }

  private showCursor(isShown: boolean): string {
    if (isShown === this.isCursorShown) return '';
    this.isCursorShown = isShown;
    return isShown ? this.screen.tput.cnorm() : this.screen.tput.civis();
  }

  /** By the shortest move: an absolute one would add about 7 bytes to a tick's 34. */
  private moveCursor(x: number, y: number): string {
    const { tput } = this.screen;
    const from = this.cursor;
    this.cursor = { x, y };
    if (from?.y !== y) return tput.cup(y, x);
    if (x > from.x) return tput.cuf(x - from.x);
    const columns = from.x - x;
    return columns > MOST_BACKSPACES ? tput.cub(columns) : '\b'.repeat(columns);
  }
}
