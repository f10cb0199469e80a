import { both, phrase } from '../../../text/phrase';
import type { BoardView } from '../../board';
import type { Summary } from '../../mode-ui';
import { duelScore, ENDED_AT_EXIT, verdictOf } from '../summary';
import { endingOf } from './rules';
import { flagCounts, leadersOf, marginOf, type HeroesState } from './state';
import { TITLE } from './text';

export function summary(view: BoardView<HeroesState>): Summary {
  const { state, names } = view;
  const ending = endingOf(state);
  const counts = flagCounts(state);
  const details =
    state.players === 2
      ? [duelScore(counts[0], counts[1])]
      : counts.map((count, index) => phrase`${names[index]}: ${count}`);
  if (!ending) return { headline: TITLE, tone: 'strong', details };
  if (ending === 'exit') details.push(ENDED_AT_EXIT);
  if (ending === 'last-round') details.push(both('The rounds ran out', 'Se acabaron las rondas'));
  const leaders = leadersOf(state);
  const winner = leaders.length === 1 ? leaders[0] : undefined;
  if (winner && marginOf(state, winner) === 0)
    details.push(both('The best hero broke the tie', 'Desempató el mejor héroe'));
  return { ...verdictOf(view, winner), details };
}
