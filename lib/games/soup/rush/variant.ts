import { both, phrase, type Phrase } from '../../../text/phrase';
import { clockTime } from '../../../text/time';
import type { Notice } from '../../../ui/chrome';
import type { Span } from '../../../ui/frame';
import { INVERSE, Look } from '../../../ui/style';
import type { BoardView } from '../../board';
import { fullTitleOf } from '../../mode';
import { moveForRun } from '../rules';
import { foundNumber, nameOfNumber, notThere, strayRun } from '../text';
import type { Variant } from '../variant';
import type { SoupView } from '../view';
import { RUSH_LENGTHS } from './generate';
import { rushSoup } from './mode';
import { deadlineOf, MISS_SECONDS, RUSH_SECONDS, type RushEvent, type RushMove } from './rules';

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

function feedback(event: RushEvent, state: SoupView): Notice {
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
  moveForRun: (state, one, other) => moveForRun(state, one, other, RUSH_LENGTHS),
  feedback,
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
