import { sum } from '../../../lib/core/lists';
import { Random } from '../../../lib/core/random';
import { fail, ok } from '../../../lib/core/result';
import { seatsUpTo, type Outcome, type Rules, type Seat } from '../../../lib/core/rules';

// Five prizes are sold one by one. Each seat bids one of its five cards unseen, and the highest
// card takes the prize. After a tie nobody does.

export const CARDS = [1, 2, 3, 4, 5];
export const MOST_SEATS = 4;
export const TIME_LIMIT_MS = 30_000;

export type Opponent = 'friend' | 'timid' | 'bold';

export interface AuctionOptions {
  readonly opponent: Opponent;
  readonly bidders: number;
}

export interface AuctionState extends AuctionOptions {
  /** In the order of sale. Those still to come are secret. */
  readonly prizes: readonly number[];
  /** Round after round, in seat order. Those of an unfinished round are secret. */
  readonly bids: readonly number[];
  /** Of the last move, in a game against the clock. */
  readonly time: number;
}

export interface Bid {
  readonly card: number;
  readonly time?: number;
}

export type AuctionEvent =
  | { readonly kind: 'bid'; readonly seat: Seat; readonly card: number }
  | { readonly kind: 'sold'; readonly prize: number; readonly to?: Seat };

export const roundOf = ({ bids, bidders }: AuctionState): number =>
  Math.floor(bids.length / bidders);

export const bidsOf = ({ bids, bidders }: AuctionState, seat: Seat): number[] =>
  bids.filter((_, index) => index % bidders === seat - 1);

export const handOf = (state: AuctionState, seat: Seat): number[] =>
  CARDS.filter((card) => !bidsOf(state, seat).includes(card));

function buyerIn({ bids, bidders }: AuctionState, round: number): Seat | undefined {
  const cards = bids.slice(round * bidders, (round + 1) * bidders);
  const best = Math.max(...cards);
  return cards.indexOf(best) === cards.lastIndexOf(best) ? cards.indexOf(best) + 1 : undefined;
}

/** By seat, from seat 1. */
export function pointsOf(state: AuctionState): number[] {
  const sold = state.prizes.slice(0, roundOf(state));
  return seatsUpTo(state.bidders).map((seat) =>
    sum(sold.filter((_, round) => buyerIn(state, round) === seat)),
  );
}

function outcome(state: AuctionState): Outcome | undefined {
  if (state.time >= TIME_LIMIT_MS) return 'lost';
  if (roundOf(state) < CARDS.length) return undefined;
  const [own, ...others] = pointsOf(state);
  const lead = own - Math.max(...others);
  return lead === 0 ? 'draw' : lead > 0 ? 'won' : 'lost';
}

const toAct = ({ bids, bidders }: AuctionState): Seat => (bids.length % bidders) + 1;

export const auctionRules: Rules<AuctionOptions, AuctionState, Bid, AuctionEvent> = {
  start: (options, seed) => ({
    ...options,
    prizes: new Random(seed).sample(CARDS),
    bids: [],
    time: 0,
  }),
  optionsOf: ({ opponent, bidders }) => ({ opponent, bidders }),
  toAct,
  outcome,
  legalMoves: (state, seat) =>
    outcome(state) || seat !== toAct(state) ? [] : handOf(state, seat).map((card) => ({ card })),
  play(before, seat, { card, time = before.time }) {
    if (outcome(before)) return fail('over');
    if (seat !== toAct(before)) return fail('not-your-turn');
    if (time < before.time) return fail('invalid');
    if (time >= TIME_LIMIT_MS) return ok({ state: { ...before, time }, events: [] });
    if (!handOf(before, seat).includes(card)) return fail('invalid');
    const state = { ...before, time, bids: [...before.bids, card] };
    const round = roundOf(before);
    const events: AuctionEvent[] = [{ kind: 'bid', seat, card }];
    if (roundOf(state) > round) {
      events.push({ kind: 'sold', prize: state.prizes[round], to: buyerIn(state, round) });
    }
    return ok({ state, events });
  },
};
