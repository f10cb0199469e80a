import { DIRECTIONS, UNREACHABLE, type Cell } from '../../../core/grid';
import { isTrap, NOWHERE, stepFrom, type MazeMap, type Tile } from '../geometry';

/** Only this many traps of a route are counted, since a drawn maze may be full of them. */
const MOST_TRAPS = 8;

/** The quickest way from every cell to the nearest of some goals. */
export interface Routes {
  /** UNREACHABLE where no way leads to a goal. */
  readonly steps: Int16Array;
  readonly next: Int16Array;
  /** The first trap ahead, so that a route's delays can be added up without walking it. */
  readonly nextTrap: Int16Array;
}

/** The turns that a tile costs, beyond the step onto it. */
function delayOf(tile: Tile): number {
  switch (tile) {
    case 'double':
      return -1;
    case 'skip':
      return 1;
    case 'back':
      return 2;
    case 'teleport':
      // The piece is thrown off its route, and another has to come from further away.
      return 20;
    default:
      return 0;
  }
}

/** Dijkstra's search, outwards from the goals. No route goes through an exit. */
export function routesTo(map: MazeMap, goals: readonly Cell[]): Routes {
  const steps = new Int16Array(map.tiles.length).fill(UNREACHABLE);
  const next = new Int16Array(map.tiles.length).fill(NOWHERE);
  const nextTrap = next.slice();
  for (const goal of goals) steps[goal] = 0;

  const cellsByTurns: (Cell[] | undefined)[] = [[...goals]];
  for (let turns = 0; turns < cellsByTurns.length; turns++) {
    for (const cell of cellsByTurns[turns] ?? []) {
      const trap = isTrap(map.tiles[cell]) ? cell : nextTrap[cell];
      for (const direction of DIRECTIONS) {
        const from = stepFrom(map, cell, direction);
        if (from === undefined || steps[from] !== UNREACHABLE) continue;
        if (map.tiles[from] === 'exit') continue;
        steps[from] = steps[cell] + 1;
        next[from] = cell;
        nextTrap[from] = trap;
        (cellsByTurns[turns + 1 + delayOf(map.tiles[from])] ??= []).push(from);
      }
    }
  }
  return { steps, next, nextTrap };
}

/** Infinity if there is no way. `tiles` may lack traps that the routes were drawn with. */
export function turnsAlong(routes: Routes, from: Cell, tiles: readonly Tile[]): number {
  let turns = routes.steps[from];
  if (turns === UNREACHABLE || turns === 0) return Infinity;
  let trap = routes.nextTrap[from];
  for (let counted = 0; counted < MOST_TRAPS && trap !== NOWHERE; counted++) {
    turns += delayOf(tiles[trap]);
    trap = routes.nextTrap[trap];
  }
  return turns;
}
