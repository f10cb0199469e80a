import { both } from '../../text/phrase';
import type { BoardView } from '../board';
import type { Summary } from '../mode-ui';
import { SHIP } from './game';
import { shipRules, type ShipState } from './rules';
import { CRASHES } from './text';

export function summary({ state }: BoardView<ShipState>): Summary {
  const { level, collected, crash } = state;
  const figures = both(
    `Level ${level} · ${collected} collected`,
    `Nivel ${level} · ${collected} recogidos`,
  );
  const details = crash ? [CRASHES[crash.into], figures] : [figures];
  switch (shipRules.outcome(state)) {
    case 'won':
      return { banner: 'GANA', headline: both('GANA · YOU WIN', 'GANA'), tone: 'good', details };
    case 'lost':
      return {
        banner: 'PIERDE',
        headline: both('PIERDE · YOU LOSE', 'PIERDE'),
        tone: 'bad',
        details,
      };
    default:
      return { headline: SHIP.title, tone: 'strong', details };
  }
}
