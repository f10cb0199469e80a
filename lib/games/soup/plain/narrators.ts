import { both, phrase, type Phrase } from '../../../text/phrase';
import { spokenTime } from '../../../text/spoken-figures';
import type { Say } from '../../../ui/outline';
import type { BoardView } from '../../board';
import type { Narrator } from '../../narrator';
import { MISS_COST, type SoupEvent, type SoupMove } from '../rules';
import type { RushEvent, RushMove } from '../rush/rules';
import { RUSH_VARIANT, SECONDS_LOST, secondsLeft } from '../rush/variant';
import { pointsLost } from '../text';
import type { Variant } from '../variant';
import type { ScoredView, SoupView } from '../view';
import { SoupNarrator } from './narrator';

/** For classic and sums. */
export function narratorOfPoints(
  view: BoardView<ScoredView>,
  say: Say,
  variant: Variant<ScoredView, SoupMove, SoupEvent>,
): Narrator<SoupMove, SoupEvent> {
  return new SoupNarrator(view, say, variant, {
    missCost: pointsLost(MISS_COST),
    score: ({ state }) => phrase`${both('Score', 'Puntaje')}: ${state.score}.`,
    time: ({ seconds }) => phrase`${both('Time', 'Tiempo')}: ${spokenTime(seconds)}.`,
  });
}

export function narratorOfRush(view: BoardView<SoupView>, say: Say): Narrator<RushMove, RushEvent> {
  const time = (): Phrase =>
    phrase`${both('Time left', 'Tiempo restante')}: ${spokenTime(secondsLeft(view))}.`;
  return new SoupNarrator(view, say, RUSH_VARIANT, { missCost: SECONDS_LOST, time });
}
