import type { Seat } from '../core/rules';
import { viewOf } from '../games/mode';
import { runSliced, type Cancel, type Clock } from '../core/clock';
import type { Match } from './match';

/** The least time between two steps, so that a person can follow them. */
const PACE_MS = 200;

/** What the computer needs of the game's loop. */
export interface ComputerSeats {
  /** Whether it is for the computer to play that seat just now. */
  isComputers(seat: Seat): boolean;
  submit(seat: Seat, move: unknown): unknown;
}

/** Plays every seat that no person does, by submitting ordinary moves. */
export class ComputerPlayer {
  private running = false;
  private cancel?: Cancel;

  constructor(
    private readonly match: Match,
    private readonly seats: ComputerSeats,
    private readonly clock: Clock,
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
    const { match, seats, clock } = this;
    const { mode, state } = match;
    if (!this.running || this.cancel || !mode.think || match.outcome) return;
    const seat = mode.rules.toAct(state);
    if (!seats.isComputers(seat)) return;
    const due = clock.now() + PACE_MS;
    const thinking = mode.think(viewOf(mode, state, [seat]), seat);
    const play = (moves: readonly unknown[]): void => {
      // The person whose seat it is may have moved, or come back, meanwhile.
      const isStillWanted = seats.isComputers(seat) && mode.rules.toAct(match.state) === seat;
      if (isStillWanted) for (const move of moves) seats.submit(seat, move);
      this.cancel = undefined;
      this.takeTurn();
    };
    // Not at once: the player's own step is painted first.
    this.cancel = clock.soon(() => {
      let cancelWait: Cancel | undefined;
      const cancelThought = runSliced(clock, thinking, (moves) => {
        cancelWait = clock.at(due, () => play(moves));
      });
      this.cancel = () => (cancelWait ?? cancelThought)();
    });
  }
}
