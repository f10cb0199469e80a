import { seatsUpTo } from '../../../lib/core/rules';
import type { PositionFormat } from '../../../lib/games/format';
import type { Notation } from '../../../lib/games/game-record';
import { nameFields } from '../../../lib/games/players';
import { field, keyword, wholeNumber, type ValueType } from '../../../lib/repository/syntax/fields';
import { both } from '../../../lib/text/phrase';
import {
  bidsOf,
  CARDS,
  MOST_SEATS,
  TIME_LIMIT_MS,
  type AuctionState,
  type Bid,
  type Opponent,
} from '../rules/classic';

const cards = (pattern: RegExp): ValueType<readonly number[]> => ({
  expected: both('cards from 1 to 5, with spaces', 'cartas del 1 al 5, con espacios'),
  read: (text) => (pattern.test(text) ? text.split(/ +/).map(Number) : undefined),
  write: (values) => values.join(' '),
});

export const OPPONENT = field(
  'opponent',
  'rival',
  keyword<Opponent>({
    friend: both('friend', 'amigo'),
    timid: both('timid', 'timido'),
    bold: both('bold', 'audaz'),
  }),
);
export const BIDDERS = field('bidders', 'postores', wholeNumber(2, MOST_SEATS));
const PRIZES = field('prizes', 'premios', cards(/^[1-5]( +[1-5]){4}$/));
const BIDS = field('bids', 'pujas', cards(/^[1-5]( +[1-5])*$/));
const TIME = field('milliseconds', 'milisegundos', wholeNumber(0, TIME_LIMIT_MS));

export const auctionFormat: PositionFormat<AuctionState> = {
  names: nameFields(MOST_SEATS),
  movesLegend: both('3 is a card, and 3@900 its time.', '3 es una carta, y 3@900 su momento.'),
  read(sheet) {
    const state = {
      opponent: sheet.value(OPPONENT) ?? 'friend',
      bidders: sheet.value(BIDDERS) ?? 2,
      prizes: sheet.value(PRIZES) ?? CARDS,
      bids: sheet.value(BIDS) ?? [],
      time: sheet.value(TIME) ?? 0,
    };
    const played = seatsUpTo(state.bidders).map((seat) => bidsOf(state, seat));
    if (played.every((own) => new Set(own).size === own.length)) return state;
    const twice = both('a player bids the same card twice', 'un jugador puja dos veces una carta');
    return sheet.problems.error(sheet.lineOf(BIDS) ?? 1, twice);
  },
  write(sheet, { opponent, bidders, prizes, bids, time }) {
    sheet.value(OPPONENT, opponent);
    sheet.value(BIDDERS, bidders);
    sheet.value(PRIZES, prizes);
    sheet.value(BIDS, bids.length > 0 ? bids : undefined);
    sheet.value(TIME, time || undefined);
  },
};

export const auctionNotation: Notation<Bid> = {
  parse(token) {
    const [, card, time] = /^(\d)(?:@(\d{1,5}))?$/.exec(token) ?? [];
    return card ? { card: Number(card), time: time ? Number(time) : undefined } : undefined;
  },
  format: ({ card, time }) => (time === undefined ? `${card}` : `${card}@${time}`),
};
