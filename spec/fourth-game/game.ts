import { fail, ok } from '../../lib/core/result';
import { seatsUpTo } from '../../lib/core/rules';
import { CLASSIC, type Game, type Mode } from '../../lib/games/mode';
import { numberChoices, type OptionTable } from '../../lib/games/options';
import { both, phrase } from '../../lib/text/phrase';
import { auctionFormat, auctionNotation, BIDDERS, OPPONENT } from './format/classic';
import {
  auctionRules,
  pointsOf,
  TIME_LIMIT_MS,
  type AuctionEvent,
  type AuctionOptions,
  type AuctionState,
  type Bid,
} from './rules/classic';
import { chooseBid } from './rules/classic-bot';
import { eventsFor, view, type AuctionView } from './rules/view';

export const AUCTION: Game = {
  keyword: both('auction', 'subasta'),
  title: both('Sealed Bids', 'Pujas Secretas'),
  tagline: both('Outbid them with five cards.', 'Gana la subasta con cinco cartas.'),
  saveFile: 'Auction.txt',
};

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
    choices: numberChoices([2, 3, 4]),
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
