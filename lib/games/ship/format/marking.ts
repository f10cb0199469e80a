import { range, sum } from '../../../core/lists';
import { markOf, markOfMatch } from '../../marking';
import type { ArcadeState } from '../rules/arcade';
import { arenaRules, type ArenaState } from '../rules/arena';
import type { ShipState } from '../rules/classic';
import { debrisAt, LAST_LEVEL } from '../rules/classic-deal';
import { towValue } from '../rules/tow';

/** What two tows of four pieces are worth. It is fixed, so that a quick rival lowers no mark. */
const ARENA_POINTS = 2 * towValue(4);

/** Out of the debris that wins the game, so a crash while flying on takes nothing away. */
export function classicMark(state: ShipState, opening: ShipState): number {
  const { level, isOnlyField, field, collected } = opening;
  const later = isOnlyField ? [] : range(LAST_LEVEL + 1).slice(level + 1);
  return markOf(state.collected - collected, field.debris.length + sum(later.map(debrisAt)));
}

function piecesLeft({ debris, ship }: ArcadeState): number {
  return debris.length + ship.tow.length;
}

/** The waves never end, so the task is the first. */
export function arcadeMark(state: ArcadeState, opening: ArcadeState): number {
  const pieces = piecesLeft(opening);
  const gone = state.wave > opening.wave ? pieces : pieces - piecesLeft(state);
  // A tow that is lost in a crash is gone too, but earns no points.
  const paidFor = (state.ship.points - opening.ship.points) / towValue(1);
  return markOf(Math.min(gone, paidFor), pieces);
}

export function arenaMark(state: ArenaState, opening: ArenaState): number {
  const points = state.ships[0].points - opening.ships[0].points;
  return markOfMatch(arenaRules.outcome(state) === 'won', points, ARENA_POINTS);
}
