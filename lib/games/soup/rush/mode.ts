import { fail, ok } from '../../../core/result';
import { both, counted } from '../../../text/phrase';
import type { Mode, TimeLimit } from '../../mode';
import { SOUP } from '../game';
import { triesOf } from '../tally';
import { openNumber, type SoupView } from '../view';
import { rushFormat, rushNotation } from './format';
import {
  deadlineOf,
  rushRules,
  type RushEvent,
  type RushMove,
  type RushOptions,
  type RushState,
} from './rules';

/** Without the seed, from which the numbers to come follow. */
function view({ board, numbers, hits, misses, isOver }: RushState): SoupView {
  const listed = numbers.map((digits) => openNumber(board, { digits, hints: 0 }, isOver));
  return { board, numbers: listed, hits, misses, isOver };
}

const timeLimit: TimeLimit<RushState, RushMove> = {
  stamp: (move, time) =>
    move.kind === 'time-up' ? move : { ...move, second: Math.floor(time / 1000) },
  deadline: (state) => deadlineOf(state) * 1000,
  timeUp: () => ({ kind: 'time-up' }),
};

export const rushSoup: Mode<RushOptions, RushState, RushMove, RushEvent, SoupView> = {
  game: SOUP,
  keyword: both('rush', 'contrarreloj'),
  title: both('Rush', 'Contrarreloj'),
  about: both(
    'Find as many numbers as you can in three minutes.',
    'Encuentra todos los números que puedas en tres minutos.',
  ),
  tableFile: 'Listado-sopa-contrarreloj.txt',
  rules: rushRules,
  notation: rushNotation,
  format: rushFormat,
  options: {},
  asksNameFirst: true,
  undo: {},
  seatCount: () => 1,
  humanSeats: () => [1],
  view,
  timeLimit,
  practiceReason: () => undefined,
  score({ isOver, hits }) {
    if (!isOver) return fail(both('the time had not run out', 'aún quedaba tiempo'));
    return hits > 0 ? ok(hits) : fail(both('no number found', 'sin ningún acierto'));
  },
  tally: (state) => ({ score: state.hits, progress: state.hits, figures: triesOf(state) }),
  progress: ({ hits }) => counted(hits, both('hit', 'acierto'), both('hits', 'aciertos')),
  pace: () => 1200,
};
