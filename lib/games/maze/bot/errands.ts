import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { cellsWith, walkingDistances } from '../geometry';
import type { MazeState } from '../rules';
import type { Simulation } from './simulation';
import { routesTo, turnsAlong, type Routes } from './routes';

/** A drawn maze may hold hundreds of flags. Only the nearest are planned for. */
const MOST_FLAGS = 9;

export interface Target {
  /** Undefined for the exits, which count as one target. */
  readonly flag: Cell | undefined;
  readonly routes: Routes;
}

/** One piece's walk to one target. */
export interface Errand {
  readonly piece: number;
  readonly target: Target;
  readonly turns: number;
}

export function findTargets(state: MazeState): Target[] {
  const { map } = state;
  const targets: Target[] = [];
  for (const flag of nearestFlags(state)) {
    targets.push({ flag, routes: routesTo(map, [flag]) });
  }
  return [...targets, { flag: undefined, routes: routesTo(map, cellsWith(map, 'exit')) }];
}

function nearestFlags({ map, sides }: MazeState): Cell[] {
  const flags = cellsWith(map, 'flag');
  if (flags.length <= MOST_FLAGS) return flags;
  const pieces = [...sides[1].pieces, ...sides[2].pieces].map(({ cell }) => cell);
  const distances = walkingDistances(map, pieces);
  return flags
    .filter((flag) => distances[flag] > 0)
    .sort((one, other) => distances[one] - distances[other])
    .slice(0, MOST_FLAGS);
}

/** A flag is worth walking to until it is taken, and an exit only while it would win. */
export function isWorthwhile(game: Simulation, seat: Seat, { flag }: Target): boolean {
  return flag === undefined ? game.leadOf(seat) > 0 : game.tiles[flag] === 'flag';
}

/** Everything that `seat` could set out to do, shortest first. */
export function errandsOf(game: Simulation, seat: Seat, targets: readonly Target[]): Errand[] {
  const worthwhile = targets.filter((target) => isWorthwhile(game, seat, target));
  const errands: Errand[] = [];
  game.side(seat).pieces.forEach(({ cell }, piece) => {
    for (const target of worthwhile) {
      const turns = turnsAlong(target.routes, cell, game.tiles);
      if (turns < Infinity) errands.push({ piece, target, turns });
    }
  });
  return errands.sort((one, other) => one.turns - other.turns);
}

/** What the normal player would do: the first of `errandsOf`, without the cost of the list. */
export function shortestErrand(
  game: Simulation,
  seat: Seat,
  targets: readonly Target[],
): Errand | undefined {
  const { pieces } = game.side(seat);
  let shortest: Errand | undefined;
  for (let piece = 0; piece < pieces.length; piece++) {
    for (const target of targets) {
      if (!isWorthwhile(game, seat, target)) continue;
      const turns = turnsAlong(target.routes, pieces[piece].cell, game.tiles);
      if (turns < (shortest?.turns ?? Infinity)) shortest = { piece, target, turns };
    }
  }
  return shortest;
}
