import type { Size } from '../../core/grid';
import type { Point } from '../../ui/frame';
import type { Blessed, Screen, Tput } from './engines';
import { newFrameElement, type FrameElement, type Picture } from './frame-element';
import { newViewportProgram, Viewport } from './viewport';

export interface Update {
  readonly bytes: string;
  /** The last cell that they draw. */
  readonly last?: Point;
}

/** A blessed screen that any terminal may borrow for a frame. It grows as tall as they need. */
export class SharedScreen {
  private readonly viewport: Viewport;
  private readonly screen: Screen;
  private readonly element: FrameElement;
  private isUsed = false;

  constructor(blessed: Blessed, tput: Tput, size: Size) {
    this.viewport = new Viewport(size);
    const program = newViewportProgram(blessed, tput, this.viewport);
    this.screen = new blessed.Screen({ program });
    // The viewport gathers a frame's bytes already, and they must not wait for the next turn.
    program.useBuffer = false;
    this.element = newFrameElement(blessed, this.screen);
  }

  /** What takes a terminal from one picture to another of its size, which differs only in `cells`. */
  update(before: Picture, after: Picture, cells: readonly number[], origin: Point): Update {
    const { viewport } = this;
    const { height } = after.frame;
    if (height > viewport.rows) viewport.resize({ width: viewport.columns, height });
    // The screen may hold anyone's cells. It is brought to this terminal's, and those bytes dropped.
    if (this.isUsed) this.render(before, cells);
    this.isUsed = true;
    viewport.take();
    viewport.origin = origin;
    this.render(after, cells);
    return { bytes: viewport.take(), last: this.element.lastChange };
  }

  destroy(): void {
    this.screen.destroy();
  }

  private render(picture: Picture, cells: readonly number[]): void {
    this.element.show(picture, cells);
    this.screen.render();
  }
}
