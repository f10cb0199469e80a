import { cellAt, columnOf, rowOf, type Cell, type Size } from '../../core/grid';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Pointer } from '../../ui/input';
import { MAZE_SIZE } from './generate';

/** The column of panels beside the maze. */
export const PANELS: Rect = { x: 44, y: 1, width: 36, height: 21 };

/** `height` rows of that column, from `top` rows down. */
export function panelAt(top: number, height = PANELS.height - top): Rect {
  return { ...PANELS, y: PANELS.y + top, height };
}

/** A cell is two columns wide, and a small maze is centred. */
function originOf(map: Size): { x: number; y: number } {
  return {
    x: 1 + MAZE_SIZE.width - map.width,
    y: 1 + Math.floor((MAZE_SIZE.height - map.height) / 2),
  };
}

export function putCell(frame: Frame, map: Size, cell: Cell, [words, style]: Span): void {
  const { x, y } = originOf(map);
  frame.put(x + columnOf(map, cell) * 2, y + rowOf(map, cell), words, style);
}

export function cellUnder(map: Size, pointer: Pointer): Cell | undefined {
  const { x, y } = originOf(map);
  return cellAt(map, pointer.y - y, Math.floor((pointer.x - x) / 2));
}
