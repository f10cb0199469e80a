import type { Cell } from '../../core/grid';
import { waysFrom, type MazeMap, type Tile } from './geometry';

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
