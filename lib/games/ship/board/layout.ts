import { columnOf, rowOf, type Cell, type Size } from '../../../core/grid';
import { clamp } from '../../../core/lists';
import { centredIn, messageRow } from '../../../ui/chrome';
import type { Rect } from '../../../ui/frame';
import { isLarge, isNarrow } from '../../../ui/sizes';
import { LARGE_CELL } from '../../../ui/sprite';

/** A cell is twice as wide as high where it can be, so that a ship looks as fast in every direction. */
export const CELLS = {
  narrow: { width: 1, height: 1 },
  usual: { width: 2, height: 1 },
  large: LARGE_CELL,
} as const;

const RESULT = { width: 38, height: 17, leastHeight: 12 };

/** What a mode asks of the screen. */
export interface Needs {
  readonly map: Size;
  /** The mode's largest map. A smaller one is centred in the room that this would take. */
  readonly largest: Size;
  /** Columns to leave free on the right. */
  readonly side?: number;
}

export interface Pane {
  readonly cell: Size;
  /** The part of the frame that is the field's. */
  readonly stage: Rect;
}

export interface Layout extends Pane {
  /**
   * `roomy`: under the header, with names in the top wall and the message in the bottom one.
   * `tight`: one row short of that, so the header is in the top wall.
   * `scrolling`: between the header and the message, neither of which covers any of it.
   */
  readonly fit: 'roomy' | 'tight' | 'scrolling';
  /** The message's first row. */
  readonly messageY: number;
}

function cellFor(frame: Size, { map, side = 0 }: Needs): Size {
  if (isLarge(frame)) return CELLS.large;
  return map.width * CELLS.usual.width + side <= frame.width ? CELLS.usual : CELLS.narrow;
}

export function layoutOf(frame: Size, needs: Needs, messageRows = 1): Layout {
  const { map, largest, side = 0 } = needs;
  const cell = cellFor(frame, needs);
  const width = Math.min(largest.width * cell.width, frame.width - side);
  const x = side > 0 ? 0 : Math.floor((frame.width - width) / 2);
  const messageY = messageRow(frame) + 1 - messageRows;
  const lacking = map.height * cell.height - messageY;
  if (lacking > 1) {
    return { cell, fit: 'scrolling', stage: { x, y: 1, width, height: messageY - 1 }, messageY };
  }
  if (lacking === 1) {
    return { cell, fit: 'tight', stage: { x, y: 0, width, height: messageY + 1 }, messageY };
  }
  const height = Math.min(largest.height * cell.height, messageY);
  const stage = { x, y: 1, width, height };
  return { cell, fit: 'roomy', stage, messageY: Math.min(messageY, height + 1) };
}

/** Where the field scrolls, two people at one keyboard each get a half of the stage. */
export function panesOf(layout: Layout, map: Size, people: number): Pane[] {
  const { stage, fit } = layout;
  if (people < 2 || fit !== 'scrolling') return [layout];
  const half = Math.floor(stage.width / 2);
  // Halves that show no side wall need a gap between them.
  const width = half < map.width ? half - 1 : half;
  return [stage.x, stage.x + half].map((x) => ({
    cell: CELLS.narrow,
    stage: { ...stage, x, width },
  }));
}

/** Inside the walls, on the half of the field where the flight did not end, as far as there is room. */
export function resultBeside(frame: Size, needs: Needs, end: Cell): Rect {
  const { map } = needs;
  const area = resultOver(frame, needs);
  if (!isNarrow(frame)) {
    const endedLeft = columnOf(map, end) < map.width / 2;
    return { ...area, x: frame.width / 2 - (endedLeft ? 0 : area.width) };
  }
  const { stage, fit } = layoutOf(frame, needs);
  const rows = messageRow(frame) + 1;
  if (fit !== 'roomy' || rows < 2 * RESULT.leastHeight) return area;
  const height = Math.min(RESULT.height, Math.floor(rows / 2));
  const lowest = Math.min(rows - height, stage.y + stage.height + 1);
  const endY = stage.y + Math.floor((stage.height - map.height) / 2) + rowOf(map, end);
  return { ...area, height, y: endY < lowest ? lowest : 0 };
}

/** In the middle of the field. */
export function resultOver(frame: Size, needs: Needs): Rect {
  const area = centredIn(frame, isNarrow(frame) ? RESULT.width + 2 : RESULT.width, RESULT.height);
  const { stage } = layoutOf(frame, needs);
  const x = clamp(
    stage.x + Math.floor((stage.width - area.width) / 2),
    0,
    frame.width - area.width,
  );
  if (isNarrow(frame)) return { ...area, x };
  // It is not wide enough to hide the header and the message, and would cut them in half.
  const y = Math.max(1, area.y);
  return { ...area, x, y, height: Math.min(area.height, messageRow(frame) - y) };
}
