import type { Outcome, Seat } from '../core/rules';
import type { LevelLines } from '../games/level-lines';
import { seatNames, viewOf, type Mode } from '../games/mode';
import { isHandMade, type GameRecord } from '../games/game-record';
import type { Words } from '../text/phrase';
import type { GameView } from './participant';

/** A live match, or a replay standing in for one. */
export interface MatchSource {
  readonly mode: Mode;
  readonly state: unknown;
  readonly header: Pick<GameRecord, 'names' | 'seed' | 'daily' | 'edited' | 'practice'> &
    LevelLines;
  readonly stopwatch: { readonly seconds: number };
}

/** Lets through only what `seats` may know of a match. */
export class MatchView implements GameView {
  readonly mode: Mode;
  private latest?: { readonly whole: unknown; readonly seen: unknown };

  constructor(
    private readonly source: MatchSource,
    readonly seats: readonly Seat[],
    private readonly ticks: { readonly isTicking: boolean } = { isTicking: false },
  ) {
    this.mode = source.mode;
  }

  get state(): unknown {
    const whole = this.source.state;
    if (!this.latest || this.latest.whole !== whole) {
      this.latest = { whole, seen: viewOf(this.mode, whole, this.seats) };
    }
    return this.latest.seen;
  }

  get names(): Words[] {
    return seatNames(this.mode, this.source.state, this.source.header.names);
  }

  get labels(): LevelLines {
    const { title, author, par } = this.source.header;
    return { title, author, par };
  }

  get seconds(): number {
    return this.source.stopwatch.seconds;
  }

  get outcome(): Outcome | undefined {
    return this.mode.rules.outcome(this.source.state);
  }

  get isTicking(): boolean {
    return this.ticks.isTicking;
  }

  get isDaily(): boolean {
    return this.source.header.daily !== undefined;
  }

  get isPractice(): boolean {
    return this.source.header.practice || this.mode.practiceReason(this.source.state) !== undefined;
  }

  get isEdited(): boolean {
    return this.source.header.edited;
  }

  get isHandMade(): boolean {
    return isHandMade(this.source.header);
  }

  /** What these seats may hear of the move that has just been made. */
  filter(events: readonly unknown[]): readonly unknown[] {
    return this.mode.eventsFor?.(events, this.source.state, this.seats) ?? events;
  }
}
