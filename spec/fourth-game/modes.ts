import { catalogEntry, type ModeUi } from '../../lib/games/mode-ui';
import { both } from '../../lib/text/phrase';
import { LEAVE } from '../../lib/ui/hints';
import { AuctionBoard, BID, INK } from './board/classic';
import { AUCTION, blitzAuction, classicAuction } from './game';
import { AuctionNarrator } from './narrator/classic';
import type { AuctionEvent, Bid } from './rules/classic';
import type { AuctionView } from './rules/view';
import { RULE } from './ui/text';

const UI: ModeUi<AuctionView, Bid, AuctionEvent> = {
  ink: INK,
  createBoard: (view) => new AuctionBoard(view),
  createNarrator: (view, say) => new AuctionNarrator(view, say),
  summary: ({ state }) => ({
    headline: state.outcome ? both('The sale is over', 'Terminó la subasta') : AUCTION.title,
    tone: 'strong',
    banner: state.outcome && 'LUCKY',
    details: [state.points.join(' – ')],
  }),
  guide: () => ({
    paragraphs: [RULE],
    legend: [[['[?]', INK], both("a rival's cards", 'las cartas de un rival')]],
    keys: [BID, LEAVE],
  }),
  drawPoster: (frame, { x, y, width }) => frame.centre(y + 2, [['[1] [2] [3]', INK]], x, width),
};

export const AUCTION_MODES = [catalogEntry(classicAuction, UI), catalogEntry(blitzAuction, UI)];
