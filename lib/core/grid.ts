export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A place on a grid: `row * width + column`, counted from 0. Players and files count from 1. */
export type Cell = number;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const UNREACHABLE = -1;

export function isDirection(name: string): name is Direction {
  return (DIRECTIONS as readonly string[]).includes(name);
}

export function isSideways(direction: Direction): boolean {
  return direction === 'left' || direction === 'right';
}

export function rowOf(size: Size, cell: Cell): number {
  return Math.floor(cell / size.width);
}

export function columnOf(size: Size, cell: Cell): number {
  return cell % size.width;
}

/** "2,6": row and column as a player counts them. */
export function placeOf(size: Size, cell: Cell, separator = ','): string {
  return `${rowOf(size, cell) + 1}${separator}${columnOf(size, cell) + 1}`;
}

/** Undefined off the grid. */
export function cellAt(size: Size, row: number, column: number): Cell | undefined {
  const inside = row >= 0 && row < size.height && column >= 0 && column < size.width;
  return inside ? row * size.width + column : undefined;
}

export function neighbour(
  { width, height }: Size,
  cell: Cell,
  direction: Direction,
): Cell | undefined {
  switch (direction) {
    case 'up':
      return cell >= width ? cell - width : undefined;
    case 'down':
      return cell < width * (height - 1) ? cell + width : undefined;
    case 'left':
      return cell % width > 0 ? cell - 1 : undefined;
    case 'right':
      return cell % width < width - 1 ? cell + 1 : undefined;
  }
}

/** 0 on the border, 1 next to it, and so on. */
export function depthOf(size: Size, cell: Cell): number {
  const row = rowOf(size, cell);
  const column = columnOf(size, cell);
  return Math.min(row, column, size.height - 1 - row, size.width - 1 - column);
}

/** The Chebyshev distance: how many king's moves apart two cells are. */
export function gapBetween(size: Size, one: Cell, other: Cell): number {
  return Math.max(
    Math.abs(rowOf(size, one) - rowOf(size, other)),
    Math.abs(columnOf(size, one) - columnOf(size, other)),
  );
}

/** The Manhattan distance: the steps between two cells if there were no walls. */
export function blocksApart(size: Size, one: Cell, other: Cell): number {
  return (
    Math.abs(rowOf(size, one) - rowOf(size, other)) +
    Math.abs(columnOf(size, one) - columnOf(size, other))
  );
}

/** The fewest steps from any of `sources` to each cell, where `step` says where a move leads. */
export function distancesFrom(
  size: Size,
  sources: readonly Cell[],
  step: (cell: Cell, direction: Direction) => Cell | undefined,
): Int16Array {
  const distances = new Int16Array(size.width * size.height).fill(UNREACHABLE);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = step(cell, direction);
      if (next === undefined || distances[next] !== UNREACHABLE) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return distances;
}
