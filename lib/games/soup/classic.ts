import { fail, ok } from '../../core/result';
import { both, counted, phrase } from '../../text/phrase';
import { CLASSIC, type Mode } from '../mode';
import { soupFormat, soupNotation } from './format';
import { SOUP } from './game';
import { NUMBER_COUNT } from './geometry';
import {
  foundCount,
  soupRules,
  type SoupEvent,
  type SoupMove,
  type SoupOptions,
  type SoupState,
} from './rules';

export const classicSoup: Mode<SoupOptions, SoupState, SoupMove, SoupEvent> = {
  game: SOUP,
  ...CLASSIC,
  about: SOUP.tagline,
  tableFile: 'Listado.txt',
  rules: soupRules,
  notation: soupNotation,
  format: soupFormat,
  options: {},
  asksNameFirst: true,
  seatCount: () => 1,
  humanSeats: () => [1],
  practiceReason: (state) =>
    state.numbers.some((number) => number.hints > 0) ? both('a hint', 'una pista') : undefined,
  score: (state) =>
    soupRules.outcome(state) === 'won'
      ? ok(state.score)
      : fail(both('only a win counts', 'solo cuenta ganar')),
  progress(state) {
    const points = counted(state.score, both('point', 'punto'), both('points', 'puntos'));
    return phrase`${points}, ${foundCount(state)}/${NUMBER_COUNT}`;
  },
  pace: () => 900,
};
