import type { Cell, Direction } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { costsTo, entryCostsOf, nextOnWay } from './bot/costs';
import { directionTo, wayOn, type MazeMap, type Tile } from './geometry';
import { activePiece, type MazeState } from './rules';

/** What a player has told their active piece to do. It is carried out a step a turn. */
export interface Walk {
  /** The first step, if the player chose it. */
  readonly direction?: Direction;
  /** Where it ends: after one step, at the next junction, or at a cell. */
  readonly until: 'step' | 'junction' | Cell;
  /** Whether it has taken a step. */
  readonly isUnderWay?: boolean;
}

/** A walk stops short of these, so that only the player steps on one. */
const HAZARDS: readonly Tile[] = ['exit', 'skip', 'back', 'teleport'];

/** The first step of the best way to `goal`, round the traps where that is cheaper. */
export function stepTowardsCell(map: MazeMap, cell: Cell, goal: Cell): Cell | undefined {
  const entryCosts = entryCostsOf(map);
  return nextOnWay(map, cell, costsTo(goal, entryCosts, map.width), entryCosts);
}

/** Undefined once the walk is over. */
export function nextStepOf(state: MazeState, seat: Seat, walk: Walk): Direction | undefined {
  const { map } = state;
  const { cell, path } = activePiece(state, seat);
  if (walk.direction && !walk.isUnderWay) return walk.direction;
  if (walk.until === 'step') return undefined;
  const next =
    walk.until === 'junction'
      ? wayOn(map, cell, path.at(0))
      : stepTowardsCell(map, cell, walk.until);
  if (next === undefined || (walk.isUnderWay && HAZARDS.includes(map.tiles[next])))
    return undefined;
  return directionTo(map, cell, next);
}
