import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import type { Notice } from '../../../ui/chrome';
import type { Span } from '../../../ui/frame';
import { INVERSE, Look, type Style } from '../../../ui/style';
import type { BoardView } from '../../board';
import { fullTitleOf } from '../../mode';
import { rushSoup, SOUP, sumsSoup } from '../game';
import {
  foundCount,
  MAX_HINTS,
  MISS_COST,
  moveForRun,
  START_SCORE,
  type SoupEvent,
  type SoupMove,
} from '../rules/classic';
import { isRun, type Lengths, type Spot } from '../rules/geometry';
import {
  deadlineOf,
  MISS_SECONDS,
  RUSH_SECONDS,
  type RushEvent,
  type RushMove,
} from '../rules/rush';
import { RUSH_LENGTHS } from '../rules/rush-deal';
import { SUMS_HINTS } from '../rules/sums';
import type { ScoredView, SoupView } from '../rules/view';
import {
  feedback,
  foundNumber,
  nameOfNumber,
  NO_POINTS_LOST,
  notThere,
  strayRun,
  WELCOME,
} from './text';

/** What stands under the list: a gauge of what is left to spend, and some counts. */
export interface Figures {
  readonly gauge: { readonly label: Words; readonly value: Span; readonly share: number };
  readonly counts: readonly (readonly [label: Words, count: number])[];
}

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
  /** Whether a player may ask for every copy of a digit. */
  readonly hasLight: boolean;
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
  hasLight: true,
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

export const SUMS_VARIANT: Variant<ScoredView, SoupMove, SoupEvent> = {
  ...CLASSIC_VARIANT,
  title: fullTitleOf(sumsSoup),
  shortTitle: sumsSoup.title,
  goal: both(
    'Work out the operations. Each answer hides in the board: across, down or diagonally, forwards or backwards. Find them all to win.',
    'Resuelve las operaciones. Cada resultado se esconde en el tablero: en horizontal, vertical o diagonal, al derecho o al revés. Encuéntralos todos para ganar.',
  ),
  costs: both(
    'You start with 50 points. A miss costs 10, and picking a number that you have already found costs 5. Below zero you lose, unless you answer first.',
    'Empiezas con 50 puntos. Un fallo cuesta 10, y elegir un número que ya encontraste cuesta 5. Si bajas de cero, pierdes, salvo al responder antes.',
  ),
  task: both('Find the answer to an operation.', 'Busca el resultado de una operación.'),
  welcome: both(
    "Solve an operation. With Space, mark its answer's first digit, then its last.",
    'Resuelve una operación y marca con Espacio su primera cifra y luego la última.',
  ),
  mostHints: SUMS_HINTS,
};

const HURRY_SECONDS = 30;
export const SECONDS_LOST = both(
  `${MISS_SECONDS} seconds lost.`,
  `pierdes ${MISS_SECONDS} segundos.`,
);

export function secondsLeft({ state, seconds }: BoardView<SoupView>): number {
  return state.isOver ? 0 : Math.max(0, deadlineOf(state) - Math.floor(seconds));
}

function timeLeft(view: BoardView<SoupView>): Span {
  const left = secondsLeft(view);
  return [clockTime(left), left <= HURRY_SECONDS ? Look.bad : Look.good];
}

function rushFeedback(event: RushEvent, state: SoupView): Notice {
  const missed = (what: Phrase): Notice => ({
    text: phrase`${what}: ${SECONDS_LOST}`,
    tone: 'bad',
  });
  const listed = (index: number): Phrase => nameOfNumber(state.numbers[index].digits ?? '');
  switch (event.kind) {
    case 'replaced': {
      const next = phrase`${both('New on the list:', 'Nuevo en la lista:')} ${listed(event.index)}.`;
      return { text: phrase`${foundNumber(nameOfNumber(event.digits))} ${next}`, tone: 'good' };
    }
    case 'miss':
      return missed(notThere(listed(event.index)));
    case 'stray':
      return missed(strayRun(state));
    case 'time-up': {
      const text = both(
        'The numbers that were left are underlined.',
        'Los números que faltaban están subrayados.',
      );
      return { text, tone: 'text' };
    }
  }
}

export const RUSH_VARIANT: Variant<SoupView, RushMove, RushEvent> = {
  title: fullTitleOf(rushSoup),
  shortTitle: rushSoup.title,
  goal: both(
    'You have three minutes to find as many numbers as you can: across, down or diagonally, forwards or backwards. A new one replaces each that you find.',
    'Tienes tres minutos para encontrar todos los números que puedas: en horizontal, vertical o diagonal, al derecho o al revés. Por cada uno que encuentras aparece otro en la lista.',
  ),
  costs: both(
    'A miss costs 10 seconds. Later numbers are longer, and the board has lookalikes that differ in one digit, so read to the end before you mark.',
    'Un fallo cuesta 10 segundos. Los números son cada vez más largos, y en el tablero hay otros que solo cambian en una cifra: léelos enteros antes de marcar.',
  ),
  task: both('The clock is running! Find a number.', '¡El tiempo corre! Busca un número.'),
  welcome: both(
    'The clock is running! Find any listed number and mark its ends with Space.',
    '¡El tiempo corre! Busca un número de la lista y marca sus extremos con Espacio.',
  ),
  costsNothing: both('No time lost.', 'No pierdes tiempo.'),
  lengths: () => RUSH_LENGTHS,
  mostHints: 0,
  // Its score is the speed of the search, so a light would outclass the rows already in its tables.
  hasLight: false,
  moveForRun: (state, one, other) => moveForRun(state, one, other, RUSH_LENGTHS),
  feedback: rushFeedback,
  clock(view) {
    const [time, style] = timeLeft(view);
    return [time, secondsLeft(view) <= MISS_SECONDS ? style | INVERSE : style];
  },
  figures: (view) => ({
    gauge: {
      label: both('Time left', 'Quedan'),
      value: timeLeft(view),
      share: secondsLeft(view) / RUSH_SECONDS,
    },
    counts: [
      [both('Found', 'Encontrados'), view.state.hits],
      [both('Misses', 'Fallos'), view.state.misses],
    ],
  }),
  score: ({ hits }) => [`${hits} ✓`, Look.strong],
};
