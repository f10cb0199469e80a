import { DAY_MS } from '../../core/clock';

/** Each date with a daily game, and how many hours ahead of UTC its zone was. */
export type PlayedDays = ReadonlyMap<string, number>;

interface Run {
  readonly last: number;
  readonly hoursAhead: number;
  readonly length: number;
}

/** After a move east, someone who plays at the same hour each day may skip a date. */
function reaches(run: Run, day: number, hoursAhead: number): boolean {
  const skipped = Math.max(0, Math.ceil((hoursAhead - run.hoursAhead) / 24));
  return day - run.last <= (1 + skipped) * DAY_MS;
}

/** The streak as it stood on each of the days, oldest first. */
function runsIn(days: PlayedDays): Run[] {
  const runs: Run[] = [];
  for (const date of [...days.keys()].sort()) {
    const before = runs.at(-1);
    const last = Date.parse(date);
    const hoursAhead = days.get(date) ?? 0;
    if (Number.isNaN(last)) continue;
    const length = before && reaches(before, last, hoursAhead) ? before.length + 1 : 1;
    runs.push({ last, hoursAhead, length });
  }
  return runs;
}

/** Days in a row. `date` does not break it, since it may not be over yet. */
export function streakOn(date: string, hoursAhead: number, days: PlayedDays): number {
  const day = Date.parse(date);
  // After a move west, tomorrow's game may have been played already.
  const run = runsIn(days).findLast(
    (one) => one.last <= day + (one.hoursAhead > hoursAhead ? DAY_MS : 0),
  );
  return run && reaches(run, day, hoursAhead) ? run.length : 0;
}

export function longestStreak(days: PlayedDays): number {
  return runsIn(days).reduce((most, { length }) => Math.max(most, length), 0);
}
