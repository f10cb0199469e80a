import { fail, ok } from '../../core/result';
import { both, counted, phrase } from '../../text/phrase';
import { CLASSIC, type Mode } from '../mode';
import { SIZE_NAME } from './board-lines';
import { soupFormat } from './format';
import { SOUP } from './game';
import { soupNotation } from './notation';
import { soupPaper } from './paper';
import {
  foundCount,
  isClassicSize,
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
  options: {
    size: {
      label: both('Size', 'Tamaño'),
      help: both(
        'The board and its list. Only the classic size ranks.',
        'El tablero y su lista. Solo puntúa el tamaño clásico.',
      ),
      flag: { name: 'size', shape: 'small|classic|large', type: SIZE_NAME },
      choices: [
        ['small', both('Small, 8×8', 'Pequeño, 8×8')],
        ['classic', both('Classic, 15×15', 'Clásico, 15×15')],
        ['large', both('Large, 17×17', 'Grande, 17×17')],
      ],
      usual: 'classic',
      skipsSetUp: true,
    },
  },
  asksNameFirst: true,
  levels: { unit: 'seconds' },
  paper: soupPaper,
  undo: {},
  seatCount: () => 1,
  humanSeats: () => [1],
  view: classicView,
  isHint: ({ kind }) => kind === 'hint',
  practiceReason: (state) =>
    state.numbers.some((number) => number.hints > 0) ? both('a hint', 'una pista') : undefined,
  score(state) {
    if (soupRules.outcome(state) !== 'won')
      return fail(both('only a win counts', 'solo cuentan las victorias'));
    return isClassicSize(state)
      ? ok(state.score)
      : fail(both('only the classic size has a table', 'solo el tamaño clásico tiene tabla'));
  },
  tally: tallyOfPoints,
  progress(state) {
    const points = counted(state.score, both('point', 'punto'), both('points', 'puntos'));
    return phrase`${points}, ${foundCount(state)}/${state.numbers.length}`;
  },
  pace: () => 900,
};
