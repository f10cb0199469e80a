import type { Cell, Direction } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { costsTo, entryCostsOf, nextOnWay } from './costs';
import { directionTo, stepFrom, wayOn, type MazeMap, type Tile } from './geometry';
import { activePiece, type MazeState, type Piece } from './rules';

/** What a player has told their active piece to do. It is carried out a step a turn. */
export interface Walk {
  /** The first step, if the player chose it. */
  readonly direction?: Direction;
  /** Where it ends: after so many `steps` straight on, at the next junction, or at a cell. */
  readonly until: 'count' | 'junction' | Cell;
  readonly steps?: number;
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

function nextCellOf({ map }: MazeState, { cell, path }: Piece, walk: Walk): Cell | undefined {
  if (walk.until === 'count') return walk.direction && stepFrom(map, cell, walk.direction);
  if (walk.until === 'junction') return wayOn(map, cell, path.at(0));
  return stepTowardsCell(map, cell, walk.until);
}

/** Undefined once the walk is over. */
export function nextStepOf(state: MazeState, seat: Seat, walk: Walk): Direction | undefined {
  const { map } = state;
  const piece = activePiece(state, seat);
  if (walk.direction && !walk.isUnderWay) return walk.direction;
  const next = nextCellOf(state, piece, walk);
  if (next === undefined || (walk.isUnderWay && HAZARDS.includes(map.tiles[next])))
    return undefined;
  return directionTo(map, piece.cell, next);
}

/** What is left of a walk after one more step, if anything. */
export function restOf(walk: Walk): Walk | undefined {
  const { until, steps = 1 } = walk;
  if (until !== 'count') return { ...walk, isUnderWay: true };
  return steps > 1 ? { ...walk, steps: steps - 1, isUnderWay: true } : undefined;
}
