import { fail, ok } from '../../lib/core/result';
import { seatsUpTo } from '../../lib/core/rules';
import { CLASSIC, type Mode } from '../../lib/games/mode';
import type { OptionTable } from '../../lib/games/options';
import { both, phrase } from '../../lib/text/phrase';
import { chooseBid } from './bot';
import { auctionFormat, auctionNotation, BIDDERS, OPPONENT } from './format';
import { AUCTION } from './game';
import {
  auctionRules,
  pointsOf,
  type AuctionEvent,
  type AuctionOptions,
  type AuctionState,
  type Bid,
} from './rules';
import { eventsFor, view, type AuctionView } from './view';

export type AuctionMode = Mode<AuctionOptions, AuctionState, Bid, AuctionEvent, AuctionView>;

const OPTIONS: OptionTable<AuctionOptions> = {
  opponent: {
    label: both('Rivals', 'Rivales'),
    help: both('Who bids against you.', 'Quién puja contra ti.'),
    flag: { name: 'opponent', shape: 'friend|timid|bold', type: OPPONENT },
    choices: [
      ['timid', both('timid', 'tímidos')],
      ['bold', both('bold', 'audaces')],
      ['friend', both('friends', 'amigos')],
    ],
    usual: 'timid',
  },
  bidders: {
    label: both('Bidders', 'Postores'),
    help: both('How many bid.', 'Cuántos pujan.'),
    flag: { name: 'bidders', shape: 'N', type: BIDDERS },
    choices: [2, 3, 4].map((count) => [count, String(count)]),
    usual: 2,
  },
};

export const classicAuction: AuctionMode = {
  game: AUCTION,
  ...CLASSIC,
  about: AUCTION.tagline,
  tableFile: 'Best-bidders.txt',
  rules: auctionRules,
  notation: auctionNotation,
  format: auctionFormat,
  options: OPTIONS,
  asksNameFirst: false,
  seatCount: ({ bidders }) => bidders,
  humanSeats: ({ opponent, bidders }) => seatsUpTo(opponent === 'friend' ? bidders : 1),
  seatName: (_, seat) => both(`Bidder ${seat}`, `Postor ${seat}`),
  view,
  eventsFor,
  think: chooseBid,
  practiceReason: () => undefined,
  score: (state) =>
    state.opponent !== 'friend' && auctionRules.outcome(state) === 'won'
      ? ok(pointsOf(state)[0])
      : fail(both('only a win against the computer counts', 'solo cuenta ganar a la computadora')),
  progress: (state) => phrase`${both('prizes', 'premios')} ${pointsOf(state).join('–')}`,
  pace: () => 300,
};
