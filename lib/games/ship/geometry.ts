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
} from '../../core/grid';
import { cycle } from '../../core/lists';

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
