import { both, joined, phrase } from '../../../text/phrase';
import type { BoardView } from '../../board';
import type { Summary } from '../../mode-ui';
import { piecesCollected, SHIP } from '../game';
import { outcomeOf, type ArcadeView } from '../rules/arcade';
import { leadersOf, placeIn, type ArenaView } from '../rules/arena';
import { shipRules, type ShipState } from '../rules/classic';
import { aboutShip, CRASHES } from '../ui/text';

export function classicSummary({ state, isLevel }: BoardView<ShipState>): Summary {
  const { level, collected, crash } = state;
  const reached = isLevel ? '' : both(`Level ${level} · `, `Nivel ${level} · `);
  const figures = phrase`${reached}${piecesCollected(collected)}`;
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

export function arcadeSummary({ state, isLevel }: BoardView<ArcadeView>): Summary {
  const { wave, lives, ship } = state;
  const reached = isLevel ? '' : both(`Wave ${wave} · `, `Oleada ${wave} · `);
  const details = [phrase`${reached}${ship.points} ${both('points', 'puntos')}`];
  if (outcomeOf(state) === 'won')
    return { headline: both('Wave cleared', 'Oleada superada'), tone: 'good', details };
  if (lives > 0) return { headline: SHIP.title, tone: 'strong', details };
  const headline = both('No lives left', 'No te quedan vidas');
  return { banner: 'FIN', headline, tone: 'strong', details };
}

export function arenaSummary({ state, names, seats }: BoardView<ArenaView>): Summary {
  const { ships } = state;
  const details = seats.slice(0, 2).map((seat) => {
    const { points } = ships[seat - 1];
    const place = placeIn(state, seat);
    const standing = both(
      `${points} points, place ${place} of ${ships.length}`,
      `${points} puntos, puesto ${place} de ${ships.length}`,
    );
    return aboutShip(standing, seat, seats);
  });
  if (state.ticksLeft > 0) return { headline: SHIP.title, tone: 'strong', details };
  const leaders = leadersOf(state);
  if (leaders.length > 1) {
    const headline = phrase`${both('A tie between ships', 'Empate entre las naves')} ${joined(leaders.map(String), ', ')}`;
    return { headline, tone: 'strong', details };
  }
  const winner = names[leaders[0] - 1];
  const headline = both(phrase`${winner} wins!`.en, phrase`¡Gana ${winner}!`.es);
  if (seats.includes(leaders[0]))
    return {
      banner: 'GANA',
      headline: phrase`${both('GANA · ', '')}${headline}`,
      tone: 'good',
      details,
    };
  return { headline, tone: seats.length > 0 ? 'bad' : 'strong', details };
}
