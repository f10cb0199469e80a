import { both, type Phrase } from '../../text/phrase';
import { clockTime } from '../../text/time';
import type { Notice } from '../../ui/chrome';
import type { Span } from '../../ui/frame';
import { Look, type Style } from '../../ui/style';
import type { BoardView } from '../board';
import type { Figures } from './draw-panels';
import { SOUP } from './game';
import { isRun, type Lengths, type Spot } from './geometry';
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

/** What differs from one mode to the next, on the screen and in plain mode. */
export interface Variant<View, Move, Event> {
  readonly title: Phrase;
  readonly shortTitle: Phrase;
  /** For the help page: how to win, and what a mistake costs. */
  readonly goal: Phrase;
  readonly costs: Phrase;
  readonly welcome: Phrase;
  /** What to do, in a few words that say nothing of keys. */
  readonly task: Phrase;
  /** Said after a slip that is not a miss. */
  readonly costsNothing: Phrase;
  lengths(state: View): Lengths;
  /** For each number. */
  readonly mostHints: number;
  /** Undefined where no number could lie between the two spots. */
  moveForRun(state: View, one: Spot, other: Spot): Move | undefined;
  feedback(event: Event, state: View): Notice;
  /** For the top right corner. */
  clock(view: BoardView<View>): Span;
  figures(view: BoardView<View>): Figures;
  /** Goes beside the clock, where the figures have no room. */
  score(state: View): Span;
}

export const CLASSIC_VARIANT: Variant<ScoredView, SoupMove, SoupEvent> = {
  title: SOUP.title,
  shortTitle: both('Soup', 'Sopa'),
  goal: both(
    'The listed numbers hide in the board: across, down or diagonally, forwards or backwards. Find them all to win.',
    'En el tablero se esconden los números de la lista: en horizontal, vertical o diagonal, al derecho o al revés. Encuéntralos todos para ganar.',
  ),
  costs: both(
    'You start with 50 points. A miss costs 10, and picking a number that you have already found costs 5. If you drop below zero, you lose.',
    'Empiezas con 50 puntos. Un fallo cuesta 10, y elegir un número que ya encontraste cuesta 5. Si bajas de cero, pierdes.',
  ),
  welcome: WELCOME,
  task: both('Find a number from the list.', 'Busca un número de la lista.'),
  costsNothing: NO_POINTS_LOST,
  lengths: ({ lengths }) => lengths,
  mostHints: MAX_HINTS,
  moveForRun(state, one, other) {
    if (state.numbers.every(({ digits, operation }) => digits && !operation))
      return moveForRun(state, one, other, state.lengths);
    return isRun(one, other, state.lengths) ? { kind: 'mark', ends: [one, other] } : undefined;
  },
  feedback,
  clock: ({ seconds }) => [clockTime(seconds), Look.quiet],
  figures: ({ state }) => ({
    gauge: {
      label: both('Score', 'Puntaje'),
      value: [String(state.score), styleOfScore(state.score)],
      share: state.score / START_SCORE,
    },
    counts: [
      [both('Hits', 'Aciertos'), state.hits],
      [both('Misses', 'Fallos'), state.misses],
      [both('To find', 'Por encontrar'), state.numbers.length - foundCount(state)],
    ],
  }),
  score: ({ score }) => [`${score} pts`, styleOfScore(score)],
};

function styleOfScore(score: number): Style {
  return score < MISS_COST ? Look.bad : Look.good;
}
