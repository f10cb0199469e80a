import type { Seat } from '../../../lib/core/rules';
import type { Bid } from './classic';
import type { AuctionView } from './view';

export function chooseBid({ hands, opponent }: AuctionView, seat: Seat): Bid[] {
  const hand = hands[seat] ?? [];
  return [{ card: opponent === 'bold' ? Math.max(...hand) : Math.min(...hand) }];
}
