import type { Seat } from '../../lib/core/rules';
import type { Work } from '../../lib/core/work';
import type { Bid } from './rules';
import type { AuctionView } from './view';

export function* chooseBid({ hands, opponent }: AuctionView, seat: Seat): Work<Bid[]> {
  // A real search yields every fraction of a millisecond.
  yield;
  const hand = hands[seat] ?? [];
  return [{ card: opponent === 'bold' ? Math.max(...hand) : Math.min(...hand) }];
}
