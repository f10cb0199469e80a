import type { Seat } from '../core/rules';
import type { Verdict } from '../games/coach';
import { viewOf, type Mode } from '../games/mode';
import { playOne } from '../games/timeline';
import type { Phrase } from '../text/phrase';

/** One turn of a match, as the coach sees it. */
export interface Turn {
  /** How many moves of the history come before it, and how many to its end. */
  readonly from: number;
  readonly to: number;
  readonly seat: Seat;
  readonly match: number;
  readonly played: readonly unknown[];
  /** Seat 1's chances. */
  readonly before: number;
  readonly after: number;
  readonly luck?: Phrase;
  readonly verdict?: Verdict;
}

/** How far an analysis has got. */
export interface Progress {
  readonly state: unknown;
  readonly at: number;
  readonly chance?: number;
}

/** Short, since at home the job runs between keys. */
const LEG_MS = 30;

/** A job: analyses the next few turns. Only those of `seats` are judged. */
export function analyseLeg(
  mode: Mode,
  moves: readonly unknown[],
  seats: readonly Seat[],
  start: Progress,
): { turns: Turn[]; progress: Progress } {
  const deadline = performance.now() + LEG_MS;
  const turns: Turn[] = [];
  let progress = start;
  do {
    const { turn, ...next } = nextTurn(mode, moves, seats, progress);
    if (turn) turns.push(turn);
    progress = next;
  } while (progress.at < moves.length && performance.now() < deadline);
  return { turns, progress };
}

function nextTurn(
  mode: Mode,
  moves: readonly unknown[],
  seats: readonly Seat[],
  { state: first, at: from, chance }: Progress,
): Progress & { turn?: Turn } {
  const { coach } = mode;
  const seat = mode.rules.toAct(first);
  const played: unknown[] = [];
  let state = first;
  for (let at = from; at < moves.length;) {
    const step = playOne(mode, state, moves[at++]);
    if (!step) throw new Error('An analysis needs a verified history');
    state = step.state;
    if (step.seat === seat) played.push(step.move);
    if (mode.undo?.isFree?.(step.move)) continue;
    const match = coach?.matchAt(first);
    if (!coach || match === undefined) return { state, at };
    const [before, after] = [chance ?? coach.chance(first), coach.chance(state)];
    const luck = coach.luckIn?.(step.events);
    const verdict = seats.includes(seat)
      ? coach.judge(viewOf(mode, first, [seat]), played)
      : undefined;
    const turn = { from, to: at, seat, match, played, before, after, luck, verdict };
    return { state, at, chance: after, turn };
  }
  return { state, at: moves.length };
}
