import { both } from '../../text/phrase';
import type { BoardView } from '../board';
import type { Summary } from '../mode-ui';
import { SOUP } from './game';
import { NUMBER_COUNT } from './geometry';
import { foundCount, soupRules, type SoupState } from './rules';

export function summary({ state }: BoardView<SoupState>): Summary {
  const [found, left] = [foundCount(state), NUMBER_COUNT - foundCount(state)];
  const score = both(`Score: ${state.score}`, `Puntaje: ${state.score}`);
  const tries = both(
    `Hits ${state.hits}, misses ${state.misses}`,
    `Aciertos ${state.hits}, fallos ${state.misses}`,
  );
  const notFound = both(`Not found: ${left}`, `No encontrados: ${left}`);
  switch (soupRules.outcome(state)) {
    case 'won':
      return { headline: both('YOU WIN!', '¡GANASTE!'), tone: 'good', details: [score, tries] };
    case 'lost':
      return {
        headline: both('YOU LOSE', 'PERDISTE'),
        tone: 'bad',
        details: [score, tries, notFound],
      };
    default: {
      const details = [score, both(`Found: ${found}`, `Encontrados: ${found}`), notFound];
      return { headline: SOUP.title, tone: 'strong', details };
    }
  }
}
