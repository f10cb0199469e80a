import type { Tries } from './tries';

/** A `pause` is the player's choice. A `drop` is a link that was cut, or that stalled. */
export type Stop = 'pause' | 'drop';

/** With more, a flight would be a game of turns, and a rush could be searched with its clock stopped. */
const FREE_STOPS: Readonly<Record<Stop, number>> = { pause: 3, drop: 3 };

/** Below 0, the game has become practice. */
export type StopsLeft = Readonly<Record<Stop, number>>;

/** Counts the stops of one flight or rush, across all its sittings. */
export class Stops {
  left: StopsLeft;

  constructor(
    private readonly id: string,
    private readonly tries: Tries,
  ) {
    const leftOf = (stop: Stop): number => FREE_STOPS[stop] - tries.stopsOf(id, stop);
    this.left = { pause: leftOf('pause'), drop: leftOf('drop') };
  }

  /** Gives whether the stop was one of the free ones. */
  count(stop: Stop): boolean {
    this.left = { ...this.left, [stop]: this.left[stop] - 1 };
    this.tries.noteStops(this.id, stop, FREE_STOPS[stop] - this.left[stop]);
    return this.left[stop] >= 0;
  }
}
