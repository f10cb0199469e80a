import { field, MAX_COUNT, PLAYER, wholeNumber } from '../../../repository/syntax/fields';
import { NUMBERS, wordsOf } from '../../../repository/syntax/sheet';
import { both, phrase } from '../../../text/phrase';
import type { PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import { copiesOf } from '../rules/geometry';
import { MISS_SECONDS, RUSH_SECONDS, type RushMove, type RushState } from '../rules/rush';
import { LIST_LENGTH, RUSH_LENGTHS } from '../rules/rush-deal';
import { writeBoard } from './board';
import { HITS, MISSES, soupFormat, soupNotation } from './classic';
import { readListing, type LineReader } from './list';
import { formatPlacement, isNumber, locate } from './list-line';

const TIME_UP = 'end';
const LAST_MOVE = field('last-move', 'ultima-jugada', wholeNumber(0, MAX_COUNT));
/** Reads `seconds` a second time, and never fails, since save.ts has reported any fault in it. */
const SECONDS = field('seconds', 'segundos', {
  ...LAST_MOVE,
  read: (text) => Math.max(0, Number(text) || 0),
});

const { shortest, longest } = RUSH_LENGTHS;
const A_NUMBER = both(
  `a number of ${shortest} to ${longest} digits`,
  `un número de ${shortest} a ${longest} cifras`,
);

/** Each number must be on the board exactly once, since dealing the next one relies on that. */
const readNumber: LineReader<string> = (row, board) => {
  const digits = wordsOf(row.text).join(' ');
  if (!isNumber(digits, RUSH_LENGTHS)) return row.mismatch(row.text, A_NUMBER);
  if (board === undefined || !row.check(locate(digits, { isFound: false }, board)))
    return undefined;
  const copies = copiesOf(board, digits);
  if (copies.length === 1) return digits;
  const [one, other] = copies.map(formatPlacement);
  const message = both(
    `${digits} must be on the board only once; it is at ${one} and at ${other}`,
    `${digits} debe estar una sola vez en el tablero; está en ${one} y en ${other}`,
  );
  return row.error(message);
};

export const rushFormat: PositionFormat<RushState> = {
  names: [PLAYER],
  movesLegend: phrase`${soupFormat.movesLegend} ${both(
    `x is a wrong mark. Each ends in its second of play, as in x@37, and "${TIME_UP}" means that time ran out.`,
    `x es una marca equivocada. Cada jugada termina con su segundo, como en x@37, y "${TIME_UP}" indica que se acabó el tiempo.`,
  )}`,
  read(sheet, { seed, result }) {
    const [hits, misses] = [sheet.value(HITS) ?? 0, sheet.value(MISSES) ?? 0];
    // A clock that was wound back is an edit: the history no longer leads here, and play goes on.
    const second = Math.min(sheet.value(LAST_MOVE) ?? 0, sheet.value(SECONDS) ?? 0);
    const listing = readListing(sheet, LIST_LENGTH, readNumber);
    return listing && { seed, ...listing, hits, misses, second, isOver: result !== undefined };
  },
  write(sheet, state) {
    sheet.group(
      both(
        `The hits are the score, and the more there are, the longer the next number. The time left is ${RUSH_SECONDS} seconds, less those played, less ${MISS_SECONDS} for each miss.`,
        `Los aciertos son el puntaje, y cuantos más haya, más largo será el siguiente número. Quedan ${RUSH_SECONDS} segundos, menos los jugados, menos ${MISS_SECONDS} por cada fallo.`,
      ),
    );
    sheet.value(HITS, state.hits);
    sheet.value(MISSES, state.misses);
    sheet.value(LAST_MOVE, state.second || undefined);
    writeBoard(sheet, state.board);
    const legend = both(
      `${LIST_LENGTH} numbers of ${shortest} to ${longest} digits, each on the board exactly once.`,
      `${LIST_LENGTH} números de ${shortest} a ${longest} cifras. Cada uno está una sola vez en el tablero.`,
    );
    sheet.section(NUMBERS, legend, state.numbers);
  },
};

export const rushNotation: Notation<RushMove> = {
  parse(token) {
    if (token.toLowerCase() === TIME_UP) return { kind: 'time-up' };
    const [, untimed = '', second] = /^(.+)@(\d{1,9})$/.exec(token) ?? [];
    const move = soupNotation.parse(untimed);
    return move && { ...move, second: Number(second) };
  },
  format: (move) =>
    move.kind === 'time-up' ? TIME_UP : `${soupNotation.format(move)}@${move.second}`,
};
