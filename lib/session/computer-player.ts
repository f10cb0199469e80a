import type { Seat } from '../core/rules';
import { viewOf } from '../games/mode';
import { runSliced, type Cancel, type Clock } from '../core/clock';
import type { Match } from './match';

/** The least time between two steps, so that a person can follow them. */
const PACE_MS = 200;

/** Plays every seat that no person does, by submitting ordinary moves. */
export class ComputerPlayer {
  private running = false;
  private cancel?: Cancel;

  constructor(
    private readonly match: Match,
    private readonly people: readonly Seat[],
    private readonly clock: Clock,
  ) {
    match.watch(() => this.takeTurn());
  }

  run(running: boolean): void {
    this.running = running;
    if (running) return this.takeTurn();
    this.cancel?.();
    this.cancel = undefined;
  }

  private takeTurn(): void {
    const { match, clock } = this;
    const { mode, state } = match;
    if (!this.running || this.cancel || !mode.think || match.outcome) return;
    const seat = mode.rules.toAct(state);
    if (this.people.includes(seat)) return;
    const due = clock.now() + PACE_MS;
    const thinking = mode.think(viewOf(mode, state, [seat]), seat);
    const play = (moves: readonly unknown[]): void => {
      for (const move of moves) match.submit(seat, move);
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
