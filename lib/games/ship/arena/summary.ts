import { both, joined, phrase } from '../../../text/phrase';
import type { BoardView } from '../../board';
import type { Summary } from '../../mode-ui';
import { SHIP } from '../game';
import { leadersOf, placeIn, type ArenaView } from './rules';
import { aboutShip } from './text';

export function summary({ state, names, seats }: BoardView<ArenaView>): Summary {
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
  if (seats.includes(leaders[0])) return { banner: 'GANA', headline, tone: 'good', details };
  return { headline, tone: seats.length > 0 ? 'bad' : 'strong', details };
}
