import { blocksApart, UNREACHABLE, type Cell } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { cellsWith, NOWHERE, walkingDistances, waysFrom, type MazeMap } from './geometry';

// What a player is told, from as much of the map as they know.

const EXIT_WARNING_STEPS = 5;

/** A side that could win by the exit in so many steps. */
export interface ExitThreat {
  readonly seat: Seat;
  readonly steps: number;
}

/** Works `compute` out again only for another argument. Positions never change in place. */
export function keepingLast<From, To>(compute: (from: From) => To): (from: From) => To {
  let last: { from: From; to: To } | undefined;
  return (from) => {
    if (!last || last.from !== from) last = { from, to: compute(from) };
    return last.to;
  };
}

/** Counts the steps to the nearest flag, with one search for as long as the map stays the same. */
export function flagFinder(): (map: MazeMap, cell: Cell) => number | undefined {
  const distances = keepingLast((map: MazeMap) => walkingDistances(map, cellsWith(map, 'flag')));
  return (map, cell) => (distances(map)[cell] === UNREACHABLE ? undefined : distances(map)[cell]);
}

/** The fewest steps, up to five, in which one of `pieces` could leave with more flags than anyone. */
function stepsToWinByExit(map: MazeMap, pieces: readonly Cell[], lead: number): number | undefined {
  const exits = cellsWith(map, 'exit');
  // A flag on the way may be what puts that side ahead.
  const search = (path: readonly Cell[]): number => {
    const [cell, steps] = [path[path.length - 1], path.length - 1];
    if (exits.every((exit) => steps + blocksApart(map, cell, exit) > EXIT_WARNING_STEPS))
      return Infinity;
    if (map.tiles[cell] !== 'exit')
      return Math.min(...waysFrom(map, cell).map((next) => search([...path, next])));
    const taken = new Set(path.filter((one) => map.tiles[one] === 'flag'));
    return lead + taken.size > 0 ? steps : Infinity;
  };
  const fewest = Math.min(...pieces.map((cell) => (cell === NOWHERE ? Infinity : search([cell]))));
  return fewest > 0 && fewest < Infinity ? fewest : undefined;
}

/** Those of `sides` that could soon win by the exit. A lone player is not warned of their own. */
export function exitThreats(
  map: MazeMap,
  sides: readonly { readonly pieces: readonly { cell: Cell }[]; readonly lead: number }[],
  ownSeats: readonly Seat[],
): ExitThreat[] {
  return sides.flatMap(({ pieces, lead }, index) => {
    const seat = index + 1;
    if (ownSeats.length === 1 && ownSeats[0] === seat) return [];
    const cells = pieces.map(({ cell }) => cell);
    const steps = stepsToWinByExit(map, cells, lead);
    return steps === undefined ? [] : [{ seat, steps }];
  });
}
