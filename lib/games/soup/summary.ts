import { both } from '../../text/phrase';
import type { BoardView } from '../board';
import type { Summary } from '../mode-ui';
import { SOUP } from './game';
import { foundCount } from './rules';
import type { ScoredView } from './view';

export function summary({ state }: BoardView<ScoredView>): Summary {
  const found = foundCount(state);
  const left = state.numbers.length - found;
  const score = both(`Score: ${state.score}`, `Puntaje: ${state.score}`);
  const tries = both(
    `Hits ${state.hits}, misses ${state.misses}`,
    `Aciertos ${state.hits}, fallos ${state.misses}`,
  );
  const notFound = both(`Not found: ${left}`, `No encontrados: ${left}`);
  switch (state.outcome) {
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
