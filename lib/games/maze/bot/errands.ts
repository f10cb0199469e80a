import type { Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import type { Work } from '../../../core/work';
import { cellsWith, walkingDistances } from '../geometry';
import type { MazeState } from '../rules';
import type { Race } from './race';
import { routesTo, turnsAlong, type Routes } from './routes';

/** A drawn maze may hold hundreds of flags. Only the nearest are planned for. */
const FLAGS_IN_SIGHT = 9;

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

export function* findTargets(state: MazeState): Work<Target[]> {
  const { map } = state;
  const targets: Target[] = [];
  for (const flag of flagsInSight(state)) {
    yield;
    targets.push({ flag, routes: routesTo(map, [flag]) });
  }
  return [...targets, { flag: undefined, routes: routesTo(map, cellsWith(map, 'exit')) }];
}

function flagsInSight({ map, sides }: MazeState): Cell[] {
  const flags = cellsWith(map, 'flag');
  if (flags.length <= FLAGS_IN_SIGHT) return flags;
  const pieces = [...sides[1].pieces, ...sides[2].pieces].map(({ cell }) => cell);
  const distances = walkingDistances(map, pieces);
  return flags
    .filter((flag) => distances[flag] > 0)
    .sort((one, other) => distances[one] - distances[other])
    .slice(0, FLAGS_IN_SIGHT);
}

/** A flag is worth walking to until it is taken, and an exit only while it would win. */
export function isWorthwhile(race: Race, seat: Seat, { flag }: Target): boolean {
  return flag === undefined ? race.leadOf(seat) > 0 : race.tiles[flag] === 'flag';
}

/** Everything that `seat` could set out to do, shortest first. */
export function errandsOf(race: Race, seat: Seat, targets: readonly Target[]): Errand[] {
  const worthwhile = targets.filter((target) => isWorthwhile(race, seat, target));
  const errands: Errand[] = [];
  race.team(seat).runners.forEach(({ cell }, piece) => {
    for (const target of worthwhile) {
      const turns = turnsAlong(target.routes, cell, race.tiles);
      if (turns < Infinity) errands.push({ piece, target, turns });
    }
  });
  return errands.sort((one, other) => one.turns - other.turns);
}

/** What the normal player would do: the first of `errandsOf`, without the cost of the list. */
export function shortestErrand(
  race: Race,
  seat: Seat,
  targets: readonly Target[],
): Errand | undefined {
  const { runners } = race.team(seat);
  let shortest: Errand | undefined;
  for (let piece = 0; piece < runners.length; piece++) {
    for (const target of targets) {
      if (!isWorthwhile(race, seat, target)) continue;
      const turns = turnsAlong(target.routes, runners[piece].cell, race.tiles);
      if (turns < (shortest?.turns ?? Infinity)) shortest = { piece, target, turns };
    }
  }
  return shortest;
}
