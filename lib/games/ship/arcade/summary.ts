import { both } from '../../../text/phrase';
import type { BoardView } from '../../board';
import type { Summary } from '../../mode-ui';
import { SHIP } from '../game';
import { outcomeOf, type ArcadeView } from './rules';

export function summary({ state }: BoardView<ArcadeView>): Summary {
  const { wave, lives, ship } = state;
  const details = [
    both(`Wave ${wave} · ${ship.points} points`, `Oleada ${wave} · ${ship.points} puntos`),
  ];
  if (outcomeOf(state) === 'won')
    return { headline: both('Wave cleared', 'Oleada superada'), tone: 'good', details };
  if (lives > 0) return { headline: SHIP.title, tone: 'strong', details };
  const headline = both('No lives left', 'No te quedan vidas');
  return { banner: 'FIN', headline, tone: 'strong', details };
}
