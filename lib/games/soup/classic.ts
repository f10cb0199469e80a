import { fail, ok } from '../../core/result';
import { both, counted, phrase } from '../../text/phrase';
import { CLASSIC, type Mode } from '../mode';
import { soupFormat, soupNotation } from './format';
import { SOUP } from './game';
import {
  foundCount,
  soupRules,
  type SoupEvent,
  type SoupMove,
  type SoupOptions,
  type SoupState,
} from './rules';
import { tallyOfPoints } from './tally';
import { classicView, type ScoredView } from './view';

export const classicSoup: Mode<SoupOptions, SoupState, SoupMove, SoupEvent, ScoredView> = {
  game: SOUP,
  ...CLASSIC,
  about: SOUP.tagline,
  tableFile: 'Listado.txt',
  rules: soupRules,
  notation: soupNotation,
  format: soupFormat,
  options: {},
  asksNameFirst: true,
  levels: { unit: 'seconds' },
  seatCount: () => 1,
  humanSeats: () => [1],
  view: classicView,
  isHint: ({ kind }) => kind === 'hint',
  practiceReason: (state) =>
    state.numbers.some((number) => number.hints > 0) ? both('a hint', 'una pista') : undefined,
  score: (state) =>
    soupRules.outcome(state) === 'won'
      ? ok(state.score)
      : fail(both('only a win counts', 'solo cuentan las victorias')),
  tally: tallyOfPoints,
  progress(state) {
    const points = counted(state.score, both('point', 'punto'), both('points', 'puntos'));
    return phrase`${points}, ${foundCount(state)}/${state.numbers.length}`;
  },
  pace: () => 900,
};
