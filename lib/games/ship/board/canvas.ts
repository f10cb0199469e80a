import { columnOf, gapBetween, type Cell, type Size } from '../../../core/grid';
import { Camera, type Landmark } from '../../../ui/camera';
import type { Effects } from '../../../ui/effects';
import type { Frame, Point, Rect, Span } from '../../../ui/frame';
import { drawLargeCell } from '../../../ui/sprite';
import type { GhostView } from '../../board';
import { fixturesOf, Ground, step, type Terrain } from '../rules/geometry';
import { CELLS, type Pane } from './layout';
import {
  ghostLook,
  LOOKS,
  POINTERS,
  shapeOf,
  stationLook,
  type Tile,
  type Pointer,
} from './sprites';

/** Stars are this many cells apart: a prime, so that they fall in no visible pattern of columns. */
const STAR_SPACING = 53;
/** The most arrows for each kind of object. More would crowd the edges. */
const MOST_POINTERS = 4;

/** Each is shown as an arrow on the edge when it is off screen. */
interface Sights {
  readonly debris: readonly Cell[];
  readonly dangers: readonly Cell[];
  readonly station?: Cell;
}

/** Draws the cells of a field that are in sight of one ship. */
export class Canvas {
  readonly cell: Size;
  private readonly camera = new Camera();

  /** Where the field scrolls the ship stays in the middle, since it may turn any way at any moment. */
  constructor(
    private readonly frame: Frame,
    { stage, cell }: Pane,
    private readonly map: Size,
    private readonly ship: Cell,
  ) {
    this.cell = cell;
    this.camera.aim({ area: stage, map, cell, follow: ship, margin: Infinity });
  }

  get area(): Rect {
    return this.camera.area;
  }

  /** The characters that a cell in sight takes. */
  areaOf(cell: Cell): Rect {
    const { x, y } = this.placeOf(cell) ?? this.area;
    return { x, y, width: this.cell.width, height: this.cell.height };
  }

  placeOf(cell: Cell): Point | undefined {
    return this.camera.placeOf(cell);
  }

  put(cell: Cell, look: Span): void {
    const place = this.placeOf(cell);
    if (!place) return;
    const { frame, cell: size } = this;
    const { x, y } = place;
    if (size === CELLS.usual) frame.put(x, y, look[0], look[1]);
    else if (size === CELLS.narrow) frame.put(x, y, shapeOf(look[0] as string)[0], look[1]);
    else drawLargeCell(frame, { x, y, ...size }, look, (glyphs) => shapeOf(glyphs).slice(1));
  }

  /** Call it before the things in sight are drawn, so that the ghost hides none of them. */
  putGhost(ghost: GhostView | undefined): void {
    if (ghost?.pose) this.put(ghost.pose.cell, ghostLook(ghost.pose.heading));
  }

  /** An effect never hides one of `ships`. */
  putEffects({ marks }: Effects, ships: readonly Cell[]): void {
    for (const [cell, look] of marks) if (!ships.includes(cell)) this.put(cell, look);
  }

  stars(level: number, star: Tile): void {
    const { width, height } = this.map;
    for (let cell = level % STAR_SPACING; cell < width * height; cell += STAR_SPACING) {
      this.put(cell, star);
    }
  }

  /** In four strokes and not cell by cell: a server draws thousands of these a second. */
  border([glyphs, style]: Tile): void {
    const { area, sight } = this.camera;
    const { cell, map } = this;
    const { x, y, width, height } = area;
    const row = (y: number): void =>
      this.frame.fill({ x, y, width, height: cell.height }, glyphs, style);
    const column = (x: number): void =>
      this.frame.fill({ x, y, width: cell.width, height }, glyphs, style);
    if (sight.y === 0) row(y);
    if (sight.y + sight.height === map.height) row(y + height - cell.height);
    if (sight.x === 0) column(x);
    if (sight.x + sight.width === map.width) column(x + width - cell.width);
  }

  /** Call it before the things in sight are drawn, so that no arrow hides one. */
  pointTo(sights: () => Sights): void {
    if (!this.camera.scrolls) return;
    const { map, ship } = this;
    const { debris, dangers, station } = sights();
    const nearest = (
      cells: readonly Cell[],
      gap: (cell: Cell) => number,
      [ink, mark]: Pointer,
    ): Landmark[] =>
      cells
        .filter((cell) => !this.placeOf(cell))
        .sort((one, other) => gap(one) - gap(other))
        .slice(0, MOST_POINTERS)
        .map((cell) => [cell, ink, mark]);
    const offCourse = (cell: Cell): number => Math.abs(columnOf(map, cell) - columnOf(map, ship));
    this.camera.drawEdges(this.frame, [
      ...nearest(debris, (cell) => gapBetween(map, cell, ship), POINTERS.debris),
      ...nearest(station === undefined ? [] : [station], offCourse, POINTERS.station),
      ...nearest(dangers, offCourse, POINTERS.danger),
    ]);
  }
}

/** All that never moves, and the arrows to what is out of sight. `movers` are the other dangers. */
export function drawTerrain(
  canvas: Canvas,
  terrain: Terrain,
  wall: Tile,
  debris: readonly Cell[],
  movers: () => Cell[],
): void {
  const { stations, hazards, walls } = fixturesOf(terrain);
  canvas.border(wall);
  canvas.pointTo(() => ({ debris, dangers: [...hazards, ...movers()], station: stations[0] }));
  for (const cell of stations)
    canvas.put(
      cell,
      stationLook((way) => terrain.ground[step(terrain, cell, way)] === Ground.station),
    );
  for (const cell of hazards) canvas.put(cell, LOOKS.hazard);
  for (const cell of walls) canvas.put(cell, wall);
}
