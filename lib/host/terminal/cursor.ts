import type { Point } from '../../ui/frame';
import type { Tput } from './engines';

/** More backspaces than this are longer than the sequence that does their work. */
const MOST_BACKSPACES = 4;

/** The terminal's own cursor, which magnifiers and braille displays follow. */
export class Cursor {
  /** Its cell in the window, if that is known. */
  at?: Point;
  private isShown = false;

  constructor(private readonly tput: Tput) {}

  /** It has been hidden, on entering the alternate screen. */
  reset(): void {
    this.at = undefined;
    this.isShown = false;
  }

  /** Gives the bytes that show or hide it, if it is not so already. */
  show(isShown: boolean): string {
    if (isShown === this.isShown) return '';
    this.isShown = isShown;
    return isShown ? this.tput.cnorm() : this.tput.civis();
  }

  /** Gives the fewest bytes that take it there. */
  moveTo(x: number, y: number): string {
    const from = this.at;
    this.at = { x, y };
    if (from?.y !== y) return this.tput.cup(y, x);
    if (x > from.x) return this.tput.cuf(x - from.x);
    const columns = from.x - x;
    return columns > MOST_BACKSPACES ? this.tput.cub(columns) : '\b'.repeat(columns);
  }
}
