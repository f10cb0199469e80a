import type { Seat } from '../core/rules';
import { viewOf, type Mode } from '../games/mode';
import type { Cancel } from '../core/clock';
import type { TaskScope } from '../core/task-scope';
import type { Match } from './match';

/** The least time between two steps, so that a person can follow them. */
const PACE_MS = 200;

/** What the computer needs of the game's loop. */
export interface ComputerSeats {
  /** Whether it is for the computer to play that seat just now. */
  isComputers(seat: Seat): boolean;
  submit(seat: Seat, move: unknown): unknown;
}

export function think(mode: Mode, view: unknown, seat: Seat): unknown[] {
  return mode.think?.(view, seat) ?? [];
}

/** Plays every seat that no person does, by submitting ordinary moves. */
export class ComputerPlayer {
  private running = false;
  private cancel?: Cancel;

  constructor(
    private readonly match: Match,
    private readonly seats: ComputerSeats,
    private readonly tasks: TaskScope,
  ) {
    match.onMove(() => this.takeTurn());
  }

  run(running: boolean): void {
    this.running = running;
    if (running) return this.takeTurn();
    this.cancel?.();
    this.cancel = undefined;
  }

  takeTurn(): void {
    const { match, seats, tasks } = this;
    const { mode, state } = match;
    if (!this.running || this.cancel || !mode.think || match.outcome) return;
    const seat = mode.rules.toAct(state);
    if (!seats.isComputers(seat)) return;
    const due = tasks.now() + PACE_MS;
    const play = (moves: readonly unknown[]): void => {
      // The person whose seat it is may have moved, or come back, meanwhile.
      const isStillWanted = seats.isComputers(seat) && mode.rules.toAct(match.state) === seat;
      if (isStillWanted) for (const move of moves) seats.submit(seat, move);
      this.cancel = undefined;
      this.takeTurn();
    };
    // Deferred, so that the player's own move is drawn first.
    this.cancel = tasks.soon(() => {
      let cancelWait: Cancel | undefined;
      const cancelThought = tasks.compute(
        think,
        [mode, viewOf(mode, state, [seat]), seat],
        (moves) => {
          cancelWait = tasks.at(due, () => play(moves));
        },
      );
      this.cancel = () => (cancelWait ?? cancelThought)();
    });
  }
}
