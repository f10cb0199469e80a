import type { Outcome } from '../core/rules';
import { rankedSeatIn, winnersIn, type Mode, type Tally } from '../games/mode';

/** `left` was given up, `unfinished` ran out of time, and `practice` broke a rule of fair play. */
export type TryStatus = Outcome | 'playing' | 'left' | 'unfinished' | 'practice';

/** One person's game in a race or a contest, where everyone plays their own copy of one board. */
export interface Entrant extends Tally {
  readonly name: string;
  readonly status: TryStatus;
  readonly seconds: number;
}

export function tallyOf(mode: Mode, state: unknown): Tally {
  if (mode.tally) return mode.tally(state);
  const score = mode.score(state);
  return { score: score.ok ? score.value : 0, figures: [] };
}

/** The status of the human player, who need not be in seat 1. */
export function statusOf(mode: Mode, state: unknown): TryStatus {
  const outcome = mode.rules.outcome(state);
  if (outcome === undefined || outcome === 'draw') return outcome ?? 'playing';
  return winnersIn(mode, state).includes(rankedSeatIn(mode, state)) ? 'won' : 'lost';
}

/** Winners first, then whoever got further, the higher score, and the shorter time. Practice comes last. */
function compareEntrants(one: Entrant, other: Entrant): number {
  const won = ({ status }: Entrant): number => (status === 'won' ? 1 : 0);
  const progress = (entrant: Entrant): number => (won(entrant) ? 0 : (entrant.progress ?? 0));
  return (
    Number(one.status === 'practice') - Number(other.status === 'practice') ||
    won(other) - won(one) ||
    progress(other) - progress(one) ||
    other.score - one.score ||
    one.seconds - other.seconds
  );
}

/** Best first. Those who are level share a rank. */
export function ranked<One extends Entrant>(entrants: readonly One[]): (One & { rank: number })[] {
  const sorted = entrants.toSorted(compareEntrants);
  let rank = 1;
  return sorted.map((entrant, index) => {
    if (index > 0 && compareEntrants(sorted[index - 1], entrant) !== 0) rank = index + 1;
    return { ...entrant, rank };
  });
}
