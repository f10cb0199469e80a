import type { Outcome, Seat } from '../../../lib/core/rules';
import {
  auctionRules,
  handOf,
  pointsOf,
  roundOf,
  type AuctionEvent,
  type AuctionState,
  type Opponent,
} from './classic';

/** All that some seats may know. */
export interface AuctionView {
  readonly opponent: Opponent;
  /** What is on sale now. */
  readonly prize?: number;
  readonly points: readonly number[];
  readonly toAct: Seat;
  readonly outcome?: Outcome;
  /** The cards left to those seats, and to no other. */
  readonly hands: Readonly<Partial<Record<Seat, readonly number[]>>>;
}

export function view(state: AuctionState, seats: readonly Seat[]): AuctionView {
  return {
    opponent: state.opponent,
    prize: state.prizes.at(roundOf(state)),
    points: pointsOf(state),
    toAct: auctionRules.toAct(state),
    outcome: auctionRules.outcome(state),
    hands: Object.fromEntries(seats.map((seat) => [seat, handOf(state, seat)])),
  };
}

export function eventsFor(
  events: readonly AuctionEvent[],
  _state: AuctionState,
  seats: readonly Seat[],
): AuctionEvent[] {
  return events.filter((event) => event.kind !== 'bid' || seats.includes(event.seat));
}
