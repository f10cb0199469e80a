import type { Cell } from '../../../core/grid';
import { BLOCKED, cellsWith, costsTo, type MazeMap } from './geometry';

// A quick guess at how the flags will be shared out. Pieces jump from flag to flag, and only the
// time that each trip takes is counted.

export interface Flag {
  readonly cell: Cell;
  /** Steps to it from every cell. */
  readonly costs: Int16Array;
}

export function flagsWithCosts(map: MazeMap, entryCosts: Int16Array): Flag[] {
  return cellsWith(map, 'flag').map((cell) => ({
    cell,
    costs: costsTo(cell, entryCosts, map.width),
  }));
}

interface Runner {
  readonly cell: Cell;
  /** Steps a turn. */
  readonly speed: number;
  /** The turn from which it can move, if it must wait. */
  readonly readyAt?: number;
}

export interface Team {
  readonly runners: readonly Runner[];
  /** When its next turn comes. A fraction orders the teams within a round. */
  readonly startsAt: number;
}

/** A runner and a flag, by their places in their lists. */
export type Trip = readonly [runner: number, flag: number];

/** One team's progress: where its runners are, and the trip that it is on. */
class Progress {
  readonly cells: Cell[];
  runner = 0;
  flag = -1;
  arrival = Infinity;

  constructor(
    readonly team: Team,
    public now = team.startsAt,
  ) {
    this.cells = team.runners.map(({ cell }) => cell);
  }

  arrivalOf(runner: number, { costs }: Flag): number {
    const { speed, readyAt = -Infinity } = this.team.runners[runner];
    const steps = costs[this.cells[runner]];
    return steps >= BLOCKED ? Infinity : Math.max(this.now, readyAt) + Math.ceil(steps / speed);
  }

  setOut(runner: number, flag: number, arrival: number): void {
    this.runner = runner;
    this.flag = flag;
    this.arrival = arrival;
  }

  /** Sets out on the quickest trip that ends before the flag's deadline. */
  chooseTrip(flags: readonly Flag[], deadlines: readonly number[]): void {
    this.setOut(0, -1, Infinity);
    for (let flag = 0; flag < flags.length; flag++) {
      if (deadlines[flag] <= this.now) continue;
      for (let runner = 0; runner < this.cells.length; runner++) {
        const arrival = this.arrivalOf(runner, flags[flag]);
        if (arrival < this.arrival && arrival < deadlines[flag]) this.setOut(runner, flag, arrival);
      }
    }
  }
}

/**
 * How many more flags the first team takes than its rivals do on average. It starts with the trips
 * in `plan`, and otherwise everyone goes for the nearest flag. A flag counts for less the later it
 * is taken: its worth is multiplied by `discount` for each turn.
 */
export function forecast(
  flags: readonly Flag[],
  teams: readonly Team[],
  discount: number,
  plan: readonly Trip[] = [],
): number {
  const everyone = teams.map((team) => new Progress(team));
  const [own, ...rivals] = everyone;
  const goneAt = flags.map(() => Infinity);
  let planned = 0;
  const chooseOwnTrip = (): void => {
    while (planned < plan.length) {
      const [runner, flag] = plan[planned++];
      if (goneAt[flag] === Infinity)
        return own.setOut(runner, flag, own.arrivalOf(runner, flags[flag]));
    }
    const deadlines = goneAt.slice();
    for (const { flag, arrival } of rivals) {
      if (flag >= 0) deadlines[flag] = Math.min(deadlines[flag], arrival);
    }
    own.chooseTrip(flags, deadlines);
    if (own.flag < 0) own.chooseTrip(flags, goneAt);
  };
  for (const rival of rivals) rival.chooseTrip(flags, goneAt);
  chooseOwnTrip();

  for (let lead = 0; ;) {
    const first = everyone.reduce((one, other) => (other.arrival < one.arrival ? other : one));
    const { flag, arrival } = first;
    if (arrival === Infinity) return lead;
    lead += (first === own ? 1 : -1 / rivals.length) * discount ** arrival;
    goneAt[flag] = -Infinity;
    first.cells[first.runner] = flags[flag].cell;
    for (let index = everyone.length - 1; index >= 0; index--) {
      const progress = everyone[index];
      if (progress.flag !== flag) continue;
      // Whoever was beaten to it has wasted the turns until now.
      progress.now += Math.max(0, Math.floor(arrival - progress.now));
      if (progress === own) chooseOwnTrip();
      else progress.chooseTrip(flags, goneAt);
    }
  }
}
