import type { Cell } from '../../core/grid';
import { both, type Phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import type { Notice } from '../../ui/chrome';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { BoardView } from '../board';
import type { Figures } from './draw-panels';
import { SOUP } from './game';
import { LENGTHS, type Lengths } from './geometry';
import {
  foundCount,
  MAX_HINTS,
  MISS_COST,
  moveForRun,
  START_SCORE,
  type SoupEvent,
  type SoupMove,
} from './rules';
import type { RushEvent } from './rush/rules';
import { feedback, NO_POINTS_LOST, WELCOME } from './text';
import type { ScoredView } from './view';

export type AnyEvent = SoupEvent | RushEvent;

/** What differs from one mode's screen to the next. */
export interface Variant<View, Move, Event> {
  readonly title: Phrase;
  readonly welcome: Phrase;
  /** Said after a slip that is not a miss. */
  readonly costsNothing: Phrase;
  readonly lengths: Lengths;
  /** For each number. */
  readonly mostHints: number;
  /** Undefined where no number could lie between the two cells. */
  moveForRun(state: View, one: Cell, other: Cell): Move | undefined;
  feedback(event: Event, state: View): Notice;
  /** For the top right corner. */
  clock(view: BoardView<View>): Span;
  figures(view: BoardView<View>): Figures;
}

export const CLASSIC_VARIANT: Variant<ScoredView, SoupMove, SoupEvent> = {
  title: SOUP.title,
  welcome: WELCOME,
  costsNothing: NO_POINTS_LOST,
  lengths: LENGTHS,
  mostHints: MAX_HINTS,
  moveForRun,
  feedback,
  clock: ({ seconds }) => [clockTime(seconds), Look.quiet],
  figures: ({ state }) => ({
    gauge: {
      label: both('Score', 'Puntaje'),
      value: [String(state.score), state.score < MISS_COST ? Look.bad : Look.good],
      share: state.score / START_SCORE,
    },
    counts: [
      [both('Hits', 'Aciertos'), state.hits],
      [both('Misses', 'Fallos'), state.misses],
      [both('To find', 'Por encontrar'), state.numbers.length - foundCount(state)],
    ],
  }),
};
