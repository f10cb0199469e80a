import { DIRECTIONS, type Cell } from '../../../core/grid';
import { stepFrom } from '../geometry';
import type { MazeMove, MazeState } from '../rules';

/** One of the pieces of the side to move, and the cell next to it that it goes to. */
export interface Step {
  readonly piece: number;
  readonly to: Cell;
}

/** Every legal step, but those onto an exit only if there is no other. */
export function idleSteps({ map, sides, turn }: MazeState): Step[] {
  const steps = sides[turn].pieces.flatMap(({ cell }, piece) =>
    DIRECTIONS.flatMap((direction) => {
      const to = stepFrom(map, cell, direction);
      return to === undefined ? [] : [{ piece, to }];
    }),
  );
  const inside = steps.filter(({ to }) => map.tiles[to] !== 'exit');
  return inside.length > 0 ? inside : steps;
}

export function movesFor({ map, sides, turn }: MazeState, { piece, to }: Step): MazeMove[] {
  const { pieces, active } = sides[turn];
  const direction = DIRECTIONS.find((way) => stepFrom(map, pieces[piece].cell, way) === to);
  if (!direction) throw new Error(`Piece ${piece} is not next to cell ${to}`);
  const step = { kind: 'step', direction } as const;
  return piece === active ? [step] : [{ kind: 'pick', seat: turn, piece }, step];
}
