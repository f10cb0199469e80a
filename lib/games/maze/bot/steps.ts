import type { Cell } from '../../../core/grid';
import { directionTo, waysFrom } from '../geometry';
import type { MazeMove, MazeState } from '../rules';

/**
 * From this step of a game on, every level walks straight to a goal, so that the game ends. Random
 * steps could go on for ever, and so could plans that change whenever the rival moves.
 */
export const STRAIGHT_FROM_STEP = 600;

/** One of the pieces of the side to move, and the cell next to it that it goes to. */
export interface Step {
  readonly piece: number;
  readonly to: Cell;
}

/** Every legal step. Those onto an exit are left out, unless there are no others. */
export function idleSteps({ map, sides, turn }: MazeState): Step[] {
  const steps = sides[turn].pieces.flatMap(({ cell }, piece) =>
    waysFrom(map, cell).map((to) => ({ piece, to })),
  );
  const inside = steps.filter(({ to }) => map.tiles[to] !== 'exit');
  return inside.length > 0 ? inside : steps;
}

export function movesFor({ map, sides, turn }: MazeState, { piece, to }: Step): MazeMove[] {
  const { pieces, active } = sides[turn];
  const direction = directionTo(map, pieces[piece].cell, to);
  if (!direction) throw new Error(`Piece ${piece} is not next to cell ${to}`);
  const step = { kind: 'step', direction } as const;
  return piece === active ? [step] : [{ kind: 'pick', seat: turn, piece }, step];
}
