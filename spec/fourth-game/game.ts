import type { Game } from '../../lib/games/game';
import { both } from '../../lib/text/phrase';

export const AUCTION: Game = {
  keyword: both('auction', 'subasta'),
  title: both('Sealed Bids', 'Pujas Secretas'),
  tagline: both('Outbid them with five cards.', 'Gana la subasta con cinco cartas.'),
  saveFile: 'Auction.txt',
};
