import {
  columnOf,
  DIRECTIONS,
  neighbour,
  UNREACHABLE,
  type Cell,
  type Direction,
  type Size,
} from '../../core/grid';

/** In the order of their map symbols, 1 to 4. */
export const TRAPS = ['skip', 'back', 'teleport', 'double'] as const;
export type Trap = (typeof TRAPS)[number];

export type Tile = 'wall' | 'floor' | 'flag' | 'exit' | Trap;

export interface MazeMap extends Size {
  readonly tiles: readonly Tile[];
}

export function isTrap(tile: Tile): tile is Trap {
  return (TRAPS as readonly Tile[]).includes(tile);
}

export function cellsWith(map: MazeMap, tile: Tile): Cell[] {
  const cells: Cell[] = [];
  for (let cell = map.tiles.indexOf(tile); cell >= 0; cell = map.tiles.indexOf(tile, cell + 1)) {
    cells.push(cell);
  }
  return cells;
}

/** Where a step leads, or undefined into a wall. */
export function stepFrom(map: MazeMap, cell: Cell, direction: Direction): Cell | undefined {
  const next = neighbour(map, cell, direction);
  return next === undefined || map.tiles[next] === 'wall' ? undefined : next;
}

/**
 * Steps from the nearest of `sources`. No walk goes through an exit, since that ends the game.
 * A launch runs this eight times before V8 has warmed up, so it makes no call that it can spare.
 */
export function walkingDistances(map: MazeMap, sources: readonly Cell[]): Int16Array {
  const { tiles, width } = map;
  const distances = new Int16Array(tiles.length).fill(UNREACHABLE);
  const queue = [...sources];
  const reach = (cell: Cell, steps: number): void => {
    if (distances[cell] !== UNREACHABLE) return;
    distances[cell] = steps;
    if (tiles[cell] !== 'exit') queue.push(cell);
  };
  for (const source of sources) distances[source] = 0;
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    const steps = distances[cell] + 1;
    if (cell >= width && tiles[cell - width] !== 'wall') reach(cell - width, steps);
    if (cell + width < tiles.length && tiles[cell + width] !== 'wall') reach(cell + width, steps);
    if (cell % width > 0 && tiles[cell - 1] !== 'wall') reach(cell - 1, steps);
    if ((cell + 1) % width > 0 && tiles[cell + 1] !== 'wall') reach(cell + 1, steps);
  }
  return distances;
}

/** Stands for a cell where there is none, or where it is not known. */
export const NOWHERE = -1;

/** The cell as far from the right edge as this one is from the left. */
export function mirrorOf(size: Size, cell: Cell): Cell {
  return cell + size.width - 1 - 2 * columnOf(size, cell);
}

/** The cells that one step from `cell` can lead to. */
export function waysFrom(map: MazeMap, cell: Cell): Cell[] {
  return DIRECTIONS.map((way) => stepFrom(map, cell, way)).filter((next) => next !== undefined);
}

/** The direction of a step from `cell` to `next`, if one step does it. */
export function directionTo(map: MazeMap, cell: Cell, next: Cell): Direction | undefined {
  return DIRECTIONS.find((way) => stepFrom(map, cell, way) === next);
}

/** The one way on along a corridor. Undefined at a junction or a dead end. */
export function wayOn(map: MazeMap, cell: Cell, cameFrom: Cell | undefined): Cell | undefined {
  const ways = waysFrom(map, cell).filter((next) => next !== cameFrom);
  return ways.length === 1 ? ways[0] : undefined;
}
