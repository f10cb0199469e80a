import { both } from '../../../text/phrase';
import type { BoardView } from '../../board';
import type { Summary } from '../../mode-ui';
import { rushSoup, SOUP } from '../game';
import { foundCount } from '../rules/classic';
import type { ScoredView, SoupView } from '../rules/view';

export function scoredSummary({ state }: BoardView<ScoredView>): Summary {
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

const TIME_IS_UP = both('TIME IS UP', 'SE ACABÓ EL TIEMPO');

export function rushSummary({ state }: BoardView<SoupView>): Summary {
  const details = [
    both(`Found: ${state.hits}`, `Encontrados: ${state.hits}`),
    both(`Misses: ${state.misses}`, `Fallos: ${state.misses}`),
  ];
  if (!state.isOver) return { headline: rushSoup.title, tone: 'strong', details };
  return { headline: TIME_IS_UP, tone: state.hits > 0 ? 'good' : 'bad', details };
}
