import type { Size } from '../../core/grid';
import type { Point } from '../../ui/frame';
import { USUAL } from '../../ui/sizes';
import { loadEngine, type Engine, type Screen, type Tput } from './engines';
import { newFrameElement, type FrameElement, type Picture } from './frame-element';
import { compileTerminfo } from './terminfo';
import { newViewportProgram, Viewport } from './viewport';

export interface Update {
  readonly bytes: string;
  /** The last cell that they draw. */
  readonly last?: Point;
}

/**
 * The one blessed screen of a process, which every terminal borrows for each frame. A screen for
 * each would be most of a server's heap, and collecting that garbage would make ticks late.
 */
export class SharedScreen {
  readonly tput: Tput;
  private readonly viewport = new Viewport(USUAL);
  private readonly screen: Screen;
  private readonly element: FrameElement;
  private isUsed = false;

  constructor(engine: Engine) {
    const blessed = loadEngine(engine);
    this.tput = compileTerminfo(blessed);
    const program = newViewportProgram(blessed, this.tput, this.viewport);
    this.screen = new blessed.Screen({ program });
    // The viewport gathers a frame's bytes already, and they must not wait for the next turn.
    program.useBuffer = false;
    this.element = newFrameElement(blessed, this.screen);
  }

  /** What takes a terminal from one picture to another of its size, which differs only in `cells`. */
  update(before: Picture, after: Picture, cells: readonly number[], origin: Point): Update {
    this.growTo(after.frame);
    // The screen may hold anyone's cells. It is brought to this terminal's, and those bytes dropped.
    if (this.isUsed) this.render(before, cells);
    this.isUsed = true;
    this.viewport.take();
    this.viewport.origin = origin;
    this.render(after, cells);
    return { bytes: this.viewport.take(), last: this.element.lastChange };
  }

  destroy(): void {
    this.screen.destroy();
  }

  private render(picture: Picture, cells: readonly number[]): void {
    this.element.show(picture, cells);
    this.screen.render();
  }

  private growTo({ width, height }: Size): void {
    const { columns, rows } = this.viewport;
    if (width <= columns && height <= rows) return;
    this.viewport.resize({ width: Math.max(width, columns), height: Math.max(height, rows) });
  }
}
