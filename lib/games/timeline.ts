import type { Work } from '../core/work';
import type { Playable } from './record';

/** Moves played between two yields, and between two states that a timeline keeps. */
const STRIDE = 64;

function playOne(mode: Playable, state: unknown, move: unknown): Moment | undefined {
  const seat = mode.notation.seatOf?.(move) ?? mode.rules.toAct(state);
  const played = mode.rules.play(state, seat, move);
  return played.ok ? played.value : undefined;
}

/** The state that `moves` lead to, or undefined if the rules refuse one of them. */
export function* playThrough(
  mode: Playable,
  opening: unknown,
  moves: readonly unknown[],
): Work<unknown> {
  let state = opening;
  for (let index = 0; index < moves.length; index++) {
    const moment = playOne(mode, state, moves[index]);
    if (!moment) return undefined;
    state = moment.state;
    if (index % STRIDE === STRIDE - 1) yield;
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
    return moment;
  }
}
