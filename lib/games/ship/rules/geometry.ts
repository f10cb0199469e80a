import {
  columnOf,
  depthOf,
  distancesFrom,
  isSideways,
  neighbour,
  rowOf,
  UNREACHABLE,
  type Cell,
  type Direction,
  type Size,
} from '../../../core/grid';
import { cycle, range } from '../../../core/lists';

/** One level as it stands. Its size includes the border. */
export interface Field extends Size {
  readonly walls: ReadonlySet<Cell>;
  readonly hazards: readonly Cell[];
  readonly debris: readonly Cell[];
  readonly ship: Cell;
}

/** The cell that one tick leads to. With `wrap` it is never on the border. */
export function cellAhead(size: Size, cell: Cell, direction: Direction, wrap: boolean): Cell {
  const next = neighbour(size, cell, direction) ?? cell;
  if (!wrap || depthOf(size, next) > 0) return next;
  const row = 1 + cycle(rowOf(size, next) - 1, size.height - 2);
  return row * size.width + 1 + cycle(columnOf(size, next) - 1, size.width - 2);
}

/** Ticks that a wrapping ship takes to come back to where it was. */
export function lapLength(size: Size, direction: Direction): number {
  return (isSideways(direction) ? size.width : size.height) - 2;
}

export function unreachableDebris(field: Field, wrap: boolean): Cell[] {
  const hazards = new Set(field.hazards);
  const distances = distancesFrom(field, [field.ship], (cell, direction) => {
    const next = cellAhead(field, cell, direction, wrap);
    return field.walls.has(next) || hazards.has(next) ? undefined : next;
  });
  return field.debris.filter((cell) => distances[cell] === UNREACHABLE);
}

export const Ground = { open: 0, station: 1, hazard: 2, wall: 3 } as const;

/** All that never moves. Its size includes the border, which is wall. */
export interface Terrain extends Size {
  /** A `Ground` for each cell. */
  readonly ground: Uint8Array;
}

type Fixtures = Readonly<Record<'stations' | 'hazards' | 'walls', readonly Cell[]>>;

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

/** The next cell, from any cell inside the border. */
export function step({ width }: Size, cell: Cell, direction: Direction): Cell {
  if (direction === 'left') return cell - 1;
  if (direction === 'right') return cell + 1;
  return direction === 'up' ? cell - width : cell + width;
}

export function isSolid({ ground }: Terrain, cell: Cell): boolean {
  return ground[cell] >= Ground.hazard;
}

/** The cells inside the border that are not open space. */
export function fixturesOf({ width, height, ground }: Terrain): Fixtures {
  const [stations, hazards, walls]: Cell[][] = [[], [], []];
  for (let row = 1; row < height - 1; row++) {
    for (let cell = row * width + 1; cell < (row + 1) * width - 1; cell++) {
      const kind = ground[cell];
      if (kind === Ground.open) continue;
      (kind === Ground.station ? stations : kind === Ground.hazard ? hazards : walls).push(cell);
    }
  }
  return { stations, hazards, walls };
}

export function inOrder(cells: readonly Cell[]): Cell[] {
  return cells.toSorted((one, other) => one - other);
}

/** Open space inside a border, with a station of 2×2 cells whose top left is `station`. */
export function openTerrain({ width, height }: Size, station: Cell): Terrain {
  const ground = new Uint8Array(width * height).fill(Ground.wall);
  for (const row of range(height - 2)) {
    ground.fill(Ground.open, (row + 1) * width + 1, (row + 2) * width - 1);
  }
  ground.fill(Ground.station, station, station + 2);
  ground.fill(Ground.station, station + width, station + width + 2);
  return { width, height, ground };
}
