import type { Seat } from '../core/rules';
import type { Playable } from './game-record';

/** Moves played between two states that a timeline keeps. */
const STRIDE = 64;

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

/** A verified history, seen one step at a time in any order. A repeated move is many steps. */
export class Timeline {
  /** The step at which each move begins, and lastly the total. */
  private readonly starts: number[] = [0];
  private readonly checkpoints: unknown[];

  constructor(
    private readonly mode: Playable,
    opening: unknown,
    private readonly moves: readonly unknown[],
  ) {
    this.checkpoints = [opening];
    for (const move of moves) {
      this.starts.push(this.steps + (mode.notation.repeats?.count(move) ?? 1));
    }
  }

  get steps(): number {
    return this.starts[this.starts.length - 1];
  }

  /** The game after `step` steps. */
  at(step: number): Moment {
    if (step === 0) return { state: this.checkpoints[0], events: [] };
    const index = this.starts.findIndex((start) => start >= step) - 1;
    const earlier = step - 1 - this.starts[index];
    const before = this.stateBefore(index);
    return this.repeat(earlier > 0 ? this.repeat(before, index, earlier).state : before, index, 1);
  }

  private stateBefore(index: number): unknown {
    const checkpoint = Math.min(Math.floor(index / STRIDE), this.checkpoints.length - 1);
    let state = this.checkpoints[checkpoint];
    for (let next = checkpoint * STRIDE; next < index; next++) {
      state = this.repeat(state, next, this.starts[next + 1] - this.starts[next]).state;
      if (next + 1 === this.checkpoints.length * STRIDE) this.checkpoints.push(state);
    }
    return state;
  }

  private repeat(state: unknown, index: number, count: number): Moment {
    const move = this.mode.notation.repeats?.withCount(this.moves[index], count);
    const moment = playOne(this.mode, state, move ?? this.moves[index]);
    if (!moment) throw new Error('A timeline needs a verified history');
    return { state: moment.state, events: moment.events };
  }
}
