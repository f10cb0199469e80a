import { cellAt, columnOf, rowOf, type Cell, type Size } from '../core/grid';
import { clamp } from '../core/lists';
import type { Frame, Point, Rect, Span } from './frame';
import { INVERSE, Look, type Style } from './style';

export interface Shot {
  /** The part of the frame that the map may take. */
  readonly area: Rect;
  readonly map: Size;
  /** The columns and rows that one cell takes. */
  readonly cell: Size;
  /** The cell to keep in sight. */
  readonly follow: Cell;
  /** How many cells to keep in sight around it. Infinity keeps it in the middle. */
  readonly margin: number;
}

/** Shown as an arrow on the edge while off screen. The mark tells landmarks apart without colour. */
export type Landmark = readonly [cell: Cell, style: Style, mark?: string];

/** A sample of a landmark's arrow, for a legend. */
export function pointerSample(style: Style, mark = ''): Span {
  return [`↓${mark}`, style | INVERSE];
}

/** Puts a map's cells on the screen. A map that fits is centred, and a larger one scrolls. */
export class Camera {
  /** The part of the frame that the cells in sight take. */
  area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The cells in sight, in columns and rows of the map. */
  sight: Rect = this.area;
  private map: Size = this.area;
  private cell: Size = { width: 1, height: 1 };

  get scrolls(): boolean {
    return this.sight.width < this.map.width || this.sight.height < this.map.height;
  }

  /** Moves no further than it must, since every scroll redraws the whole map. */
  aim({ area, map, cell, follow, margin }: Shot): void {
    const width = Math.min(map.width, Math.floor(area.width / cell.width));
    const height = Math.min(map.height, Math.floor(area.height / cell.height));
    const scroll = (start: number, shown: number, all: number, at: number): number => {
      const kept = Math.min(margin, Math.floor((shown - 1) / 2));
      return clamp(clamp(start, at + kept + 1 - shown, at - kept), 0, all - shown);
    };
    const x = scroll(this.sight.x, width, map.width, columnOf(map, follow));
    const y = scroll(this.sight.y, height, map.height, rowOf(map, follow));
    this.sight = { x, y, width, height };
    this.map = map;
    this.cell = cell;
    this.area = {
      x: area.x + Math.floor((area.width - width * cell.width) / 2),
      y: area.y + Math.floor((area.height - height * cell.height) / 2),
      width: width * cell.width,
      height: height * cell.height,
    };
  }

  /** The top left corner of a cell, or undefined while it is out of sight. */
  placeOf(cell: Cell): Point | undefined {
    const { map, sight, area } = this;
    const column = columnOf(map, cell) - sight.x;
    const row = rowOf(map, cell) - sight.y;
    if (column < 0 || column >= sight.width || row < 0 || row >= sight.height) return undefined;
    return { x: area.x + column * this.cell.width, y: area.y + row * this.cell.height };
  }

  cellUnder({ x, y }: Point): Cell | undefined {
    const { sight, area, cell } = this;
    const column = Math.floor((x - area.x) / cell.width);
    const row = Math.floor((y - area.y) / cell.height);
    if (cellAt(sight, row, column) === undefined) return undefined;
    return cellAt(this.map, sight.y + row, sight.x + column);
  }

  /** Draws an arrow on each edge that hides more of the map, and one towards each hidden landmark. */
  drawEdges(frame: Frame, landmarks: readonly Landmark[] = []): void {
    const { map, sight } = this;
    if (!this.scrolls) return;
    const [column, row] = [sight.x + (sight.width >> 1), sight.y + (sight.height >> 1)];
    const rim = [
      cellAt(map, 0, column),
      cellAt(map, map.height - 1, column),
      cellAt(map, row, 0),
      cellAt(map, row, map.width - 1),
    ];
    for (const cell of rim) if (cell !== undefined) this.pointTo(frame, cell, Look.quiet);
    for (const [cell, style, mark] of landmarks) this.pointTo(frame, cell, style | INVERSE, mark);
  }

  private pointTo(frame: Frame, cell: Cell, style: Style, mark = ''): void {
    const { map, sight, area } = this;
    const x = area.x + (columnOf(map, cell) - sight.x) * this.cell.width;
    const y = area.y + (rowOf(map, cell) - sight.y) * this.cell.height;
    const edgeX = clamp(x, area.x, area.x + area.width - 1);
    const edgeY = clamp(y, area.y, area.y + area.height - 1);
    if (x === edgeX && y === edgeY) return;
    const arrow = y !== edgeY ? (y < edgeY ? '↑' : '↓') : x < edgeX ? '←' : '→';
    const isLastColumn = edgeX + 1 >= Math.min(frame.width, area.x + area.width);
    if (isLastColumn) frame.put(edgeX - mark.length, edgeY, mark + arrow, style);
    else frame.put(edgeX, edgeY, arrow + mark, style);
  }
}
