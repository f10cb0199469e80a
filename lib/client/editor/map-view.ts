import type { Cell, Size } from '../../core/grid';
import { range } from '../../core/lists';
import type { Brush } from '../../games/editing';
import { symbolsOf } from '../../repository/syntax/drawn-map';
import { padEnd } from '../../text/width';
import { Camera, type Landmark } from '../../ui/camera';
import type { Frame, Point, Span } from '../../ui/frame';
import { BOLD, INVERSE, Look, UNDERLINE } from '../../ui/style';
import { FLOOR, WALL, type Drawing } from './drawing';
import type { MapLayout } from './layout';

const LOOK_WIDTH = 2;

/** The visible part of the map. */
export class MapView {
  private readonly camera = new Camera();

  constructor(private readonly brushes: readonly Brush[]) {
    // Start past the border, so that the whole inside of the largest map is visible.
    this.camera.sight = { ...this.camera.sight, y: 1 };
  }

  cellUnder(point: Point): Cell | undefined {
    return this.camera.cellUnder(point);
  }

  draw(frame: Frame, { stage, cell: size }: MapLayout, drawing: Drawing, marks: Marks): void {
    const { camera } = this;
    // Edge arrows cover cells, so they are not drawn when only the border is off screen.
    const hidesInside =
      (drawing.width - 2) * size.width > stage.width ||
      (drawing.height - 2) * size.height > stage.height;
    const margin = hidesInside ? 1 : 0;
    camera.aim({ area: stage, map: drawing, cell: size, follow: marks.cursor, margin });
    for (const cell of range(drawing.width * drawing.height)) {
      const place = camera.placeOf(cell);
      if (!place) continue;
      const look = lookOfCell(drawing, this.brushes, marks, cell);
      drawCell(frame, place, size, look, drawing.cells[cell] === WALL);
    }
    frame.focus = camera.placeOf(marks.cursor);
    const landmarks = [...marks.problems].map((cell): Landmark => [cell, Look.bad, '!']);
    if (hidesInside) camera.drawEdges(frame, landmarks);
  }
}

/** In a large cell a wall is repeated, and anything else stands in the middle of the top row. */
function drawCell(frame: Frame, { x, y }: Point, size: Size, look: Span, isWall: boolean): void {
  const [glyphs, style] = [padEnd(frame.say(look[0]), LOOK_WIDTH), look[1]];
  const side = ' '.repeat((size.width - LOOK_WIDTH) / 2);
  for (const row of range(size.height)) {
    const text = isWall ? glyphs.repeat(size.width / LOOK_WIDTH) : row === 0 ? side + glyphs : '';
    frame.put(x, y + row, padEnd(text, size.width), style);
  }
}

export interface Marks {
  readonly cursor: Cell;
  readonly problems: ReadonlySet<Cell>;
}

/** The cursor and the problems change a cell's glyphs too, so that they need no colour. */
function lookOfCell(drawing: Drawing, brushes: readonly Brush[], marks: Marks, cell: Cell): Span {
  const piece = drawing.pieces.findLast((one) => one.cell === cell);
  const symbol = piece?.symbol ?? symbolsOf(drawing.cells[cell]);
  const known = piece?.look ?? brushes.find((brush) => symbolsOf(brush.symbol) === symbol)?.look;
  const [glyphs, style] = known ?? [/^[!-~]$/.test(symbol) ? symbol : '?', Look.text];
  const isCursor = cell === marks.cursor;
  if (marks.problems.has(cell)) {
    const [first] = typeof glyphs === 'string' ? glyphs : symbol;
    return [`${first}!`, isCursor ? Look.selected | UNDERLINE : Look.bad | INVERSE];
  }
  if (!isCursor) return [glyphs, style];
  if (symbol === WALL || symbol === FLOOR) return [symbol === WALL ? '##' : '<>', BOLD | INVERSE];
  return [glyphs, BOLD | UNDERLINE | (style & INVERSE ? 0 : INVERSE)];
}
