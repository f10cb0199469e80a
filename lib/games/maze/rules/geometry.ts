import {
  columnOf,
  DIRECTIONS,
  distancesFrom,
  neighbour,
  UNREACHABLE,
  type Cell,
  type Direction,
  type Size,
} from '../../../core/grid';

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

/** Steps from the nearest of `sources`. No walk goes through an exit, since that ends the game. */
export function walkingDistances(map: MazeMap, sources: readonly Cell[]): Int16Array {
  return distancesFrom(map, sources, (cell, direction) =>
    map.tiles[cell] === 'exit' && !sources.includes(cell)
      ? undefined
      : stepFrom(map, cell, direction),
  );
}

/**
 * A shortest walk from `from` to the nearest of `goals`, both ends included. The cells between them
 * must be `isOpen`. Undefined if there is no such walk.
 */
export function shortestPath(
  size: Size,
  from: Cell,
  goals: readonly Cell[],
  isOpen: (cell: Cell) => boolean,
): Cell[] | undefined {
  const steps = distancesFrom(size, goals, (cell, way) => {
    const next = neighbour(size, cell, way);
    return next !== undefined && (next === from || isOpen(next)) ? next : undefined;
  });
  if (steps[from] === UNREACHABLE) return undefined;
  const path = [from];
  for (let left = steps[from] - 1; left >= 0; left--) {
    const around = DIRECTIONS.flatMap((way) => neighbour(size, path[path.length - 1], way) ?? []);
    path.push(around.filter((cell) => steps[cell] === left)[0]);
  }
  return path;
}

/** Stands for a cell where there is none, or where it is not known. */
export const NOWHERE = -1;

/** The cell as far from the right edge as this one is from the left. */
export function mirrorOf(size: Size, cell: Cell): Cell {
  return cell + size.width - 1 - 2 * columnOf(size, cell);
}

/** The directions in which a step from `cell` meets no wall. */
export function openWays(map: MazeMap, cell: Cell): Direction[] {
  return DIRECTIONS.filter((way) => stepFrom(map, cell, way) !== undefined);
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

/** The cost of a cell that cannot be entered, or from which no way leads to the goal. */
export const BLOCKED = 9999;

/**
 * The cheapest way to `goal` from every cell, given what it costs to enter each one. A wall gets
 * the cost of the way on from it, as if one stood there. The border must be BLOCKED.
 */
export function costsTo(goal: Cell, entryCosts: Int16Array, width: number): Int16Array {
  const costs = new Int16Array(entryCosts.length).fill(BLOCKED);
  const strides = [-width, width, -1, 1];
  const queue = [goal];
  costs[goal] = 0;
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    const cost = costs[cell] + (cell === goal ? 1 : entryCosts[cell]);
    for (let way = 0; way < strides.length; way++) {
      const from = cell + strides[way];
      if (from < 0 || from >= costs.length || cost >= costs[from]) continue;
      costs[from] = cost;
      if (entryCosts[from] < BLOCKED) queue.push(from);
    }
  }
  return costs;
}

/** What it costs to enter a cell, in steps. A teleport throws the piece off its route. */
export const TILE_COSTS: Readonly<Record<Tile, number>> = {
  wall: BLOCKED,
  exit: BLOCKED,
  floor: 1,
  flag: 1,
  double: 1,
  skip: 2,
  back: 3,
  teleport: 12,
};

export function entryCostsOf({ tiles }: MazeMap, costs = TILE_COSTS): Int16Array {
  const entryCosts = new Int16Array(tiles.length);
  tiles.forEach((tile, cell) => (entryCosts[cell] = costs[tile]));
  return entryCosts;
}

/** The first step of the cheapest way from `cell` to where `costs` lead, if there is a way. */
export function nextOnWay(
  map: MazeMap,
  cell: Cell,
  costs: Int16Array,
  entryCosts: Int16Array,
): Cell | undefined {
  return waysFrom(map, cell).find(
    (next) => costs[next] + (costs[next] === 0 ? 1 : entryCosts[next]) === costs[cell],
  );
}

/** The first of the items with the lowest cost. */
export function cheapest<Item>(
  items: readonly Item[],
  costOf: (item: Item) => number,
): Item | undefined {
  const costs = items.map(costOf);
  return items.at(costs.indexOf(Math.min(...costs)));
}
