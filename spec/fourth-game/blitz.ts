import { both } from '../../lib/text/phrase';
import { classicAuction, type AuctionMode } from './classic';
import { TIME_LIMIT_MS } from './rules';

export const blitzAuction: AuctionMode = {
  ...classicAuction,
  keyword: both('blitz', 'relampago'),
  title: both('Blitz', 'Relámpago'),
  about: both('The whole sale in half a minute.', 'Toda la subasta en medio minuto.'),
  tableFile: 'Quick-bidders.txt',
  timeLimit: {
    stamp: (bid, time) => ({ ...bid, time }),
    deadline: () => TIME_LIMIT_MS,
    timeUp: () => ({ card: 0, time: TIME_LIMIT_MS }),
  },
};
