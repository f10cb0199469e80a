import { styleOfCell, type Frame, type Point } from '../../ui/frame';
import type { Brush } from './brush';
import type { Blessed, Element, Screen } from './engines';

/** A frame, as one terminal shows it. */
export interface Picture {
  readonly frame: Frame;
  readonly brush: Brush;
}

export interface FrameElement extends Element {
  /** What the next render draws: these cells of the picture, in order. */
  show(picture: Picture, cells: readonly number[]): void;
  /** The last cell that the latest render changed, if it changed any. */
  readonly lastChange?: Point;
}

/** A blessed element that draws a frame. */
export function newFrameElement({ Element }: Blessed, parent: Screen): FrameElement {
  class CellElement extends Element implements FrameElement {
    lastChange?: Point;
    private picture?: Picture;
    private cells: readonly number[] = [];

    show(picture: Picture, cells: readonly number[]): void {
      this.picture = picture;
      this.cells = cells;
    }

    override render(): void {
      if (!this.picture) return;
      const { frame, brush } = this.picture;
      const { screen, cells } = this;
      this.picture = this.lastChange = undefined;
      for (const index of cells) {
        const x = index % frame.width;
        const y = (index - x) / frame.width;
        const attributes = brush.attributesOf(styleOfCell(frame.cells[index]));
        const text = brush.textAt(frame, index);
        const before = screen.lines[y][x];
        if (before[0] === attributes && before[1] === text) continue;
        screen.fillRegion(attributes, text, x, x + 1, y, y + 1);
        this.lastChange = { x, y };
      }
    }
  }

  return new CellElement({ parent });
}
