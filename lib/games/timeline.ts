import type { Seat } from '../core/rules';
import type { Playable } from './game-record';

/** A timeline keeps at most this many states, with at least LEAST_STRIDE steps between two. */
const MOST_CHECKPOINTS = 200;
const LEAST_STRIDE = 64;

/** A move of a history, and what it did. */
export interface Step extends Moment {
  readonly seat: Seat;
  readonly move: unknown;
  readonly before: unknown;
}

/** Plays a move as a history holds it, with no seat given. Undefined if the rules refuse it. */
export function playOne(mode: Playable, before: unknown, move: unknown): Step | undefined {
  const seat = mode.notation.seatOf?.(move) ?? mode.rules.toAct(before);
  const played = mode.rules.play(before, seat, move);
  return played.ok
    ? { state: played.value.state, events: played.value.events, seat, move, before }
    : undefined;
}

/** The state that `moves` lead to, or undefined if the rules refuse one of them. */
export function playThrough(
  mode: Playable,
  opening: unknown,
  moves: readonly unknown[],
  onStep?: (step: Step, index: number) => void,
): unknown {
  let state = opening;
  for (let index = 0; index < moves.length; index++) {
    const step = playOne(mode, state, moves[index]);
    if (!step) return undefined;
    onStep?.(step, index);
    state = step.state;
  }
  return state;
}

export interface Moment {
  readonly state: unknown;
  /** What the step that led here did. */
  readonly events: readonly unknown[];
}

/** A repeated move is many steps. */
export function stepsIn({ notation }: Playable, move: unknown): number {
  return notation.repeats?.count(move) ?? 1;
}

/** A short run of moves on the way to a step, with the state that they start from. */
export interface Leg {
  readonly state: unknown;
  readonly moves: readonly unknown[];
  /** The step at which it ends. */
  readonly end: number;
}

/** On a server it is a job for the workers. */
export function playLeg(mode: Playable, { state, moves }: Leg): Moment {
  let moment: Moment | undefined = { state, events: [] };
  for (const move of moves) {
    moment = playOne(mode, moment.state, move);
    if (!moment) throw new Error('A timeline needs a verified history');
  }
  return { state: moment.state, events: moment.events };
}

/** A verified history, seen one step at a time in any order. */
export class Timeline {
  /** The step at which each move begins, and lastly the total. */
  private readonly starts: number[] = [0];
  private readonly moves: unknown[] = [];
  private readonly stride: number;
  /** The states at each multiple of `stride`, as far as it has been played. */
  private readonly checkpoints: unknown[];
  private latest: { readonly step: number; readonly state: unknown };

  constructor(
    private readonly mode: Playable,
    opening: unknown,
    moves: readonly unknown[],
  ) {
    this.checkpoints = [opening];
    this.latest = { step: 0, state: opening };
    this.extend(moves);
    this.stride = Math.max(LEAST_STRIDE, Math.ceil(this.steps / MOST_CHECKPOINTS));
  }

  get steps(): number {
    return this.starts[this.starts.length - 1];
  }

  /** For a game that is still being played. */
  extend(moves: readonly unknown[]): void {
    for (const move of moves) {
      this.starts.push(this.steps + stepsIn(this.mode, move));
      this.moves.push(move);
    }
  }

  /** The game after `step` steps. The next step is quick; a jump replays from a checkpoint. */
  at(step: number): Moment {
    for (;;) {
      const leg = this.legTo(step);
      const moment = playLeg(this.mode, leg);
      this.note(leg, moment);
      if (leg.end === step) return moment;
    }
  }

  /** What to play next on the way to `step`. That step is a leg of its own, so as to give its events. */
  legTo(step: number): Leg {
    const { stride, checkpoints, latest } = this;
    const before = Math.max(0, step - 1);
    const index = Math.min(Math.floor(before / stride), checkpoints.length - 1);
    const isNearer = latest.step >= index * stride && latest.step <= before;
    const from = isNearer ? latest : { step: index * stride, state: checkpoints[index] };
    const end = from.step === before ? step : Math.min(before, (index + 1) * stride);
    return { state: from.state, moves: this.movesBetween(from.step, end), end };
  }

  /** Keeps the state that a leg led to, so that later jumps can start from it. */
  note({ end }: Leg, { state }: Moment): void {
    this.latest = { step: end, state };
    if (end === this.checkpoints.length * this.stride) this.checkpoints.push(state);
  }

  private movesBetween(from: number, to: number): unknown[] {
    const { starts, moves } = this;
    const between = [];
    let index = starts.findIndex((start) => start > from) - 1;
    for (; from < to && starts[index] < to; index++) {
      const count = Math.min(to, starts[index + 1]) - Math.max(from, starts[index]);
      between.push(this.mode.notation.repeats?.withCount(moves[index], count) ?? moves[index]);
    }
    return between;
  }
}
