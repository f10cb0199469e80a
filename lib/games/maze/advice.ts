import { UNREACHABLE, type Cell } from '../../core/grid';
import { cellsWith, walkingDistances, waysFrom, type MazeMap } from './geometry';

// What the panel tells a player, from as much of the map as they know.

export const EXIT_WARNING_STEPS = 5;

export function stepsToFlag(map: MazeMap, cell: Cell): number | undefined {
  const steps = walkingDistances(map, cellsWith(map, 'flag'))[cell];
  return steps === UNREACHABLE ? undefined : steps;
}

/** The fewest steps, up to five, in which one of `pieces` could leave with more flags than anyone. */
export function stepsToWinByExit(
  map: MazeMap,
  pieces: readonly Cell[],
  lead: number,
): number | undefined {
  const toExit = walkingDistances(map, cellsWith(map, 'exit'));
  // A flag on the way may be what puts that side ahead.
  const search = (path: readonly Cell[]): number => {
    const [cell, steps] = [path[path.length - 1], path.length - 1];
    if (!(toExit[cell] >= 0 && steps + toExit[cell] <= EXIT_WARNING_STEPS)) return Infinity;
    if (toExit[cell] > 0)
      return Math.min(...waysFrom(map, cell).map((next) => search([...path, next])));
    const taken = new Set(path.filter((one) => map.tiles[one] === 'flag'));
    return lead + taken.size > 0 ? steps : Infinity;
  };
  const fewest = Math.min(...pieces.map((cell) => search([cell])));
  return fewest > 0 && fewest < Infinity ? fewest : undefined;
}
