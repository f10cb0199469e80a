import { DIRECTIONS, neighbour, type Cell, type Direction } from '../../../core/grid';
import { stepFrom, type MazeMap } from '../geometry';

const ACROSS: Readonly<Record<Direction, readonly Direction[]>> = {
  up: ['left', 'right'],
  down: ['left', 'right'],
  left: ['up', 'down'],
  right: ['up', 'down'],
};

/** What can be seen from `eyes`: each straight line up to a wall, and the cells that line it. */
export function cellsInSight(map: MazeMap, eyes: readonly Cell[]): Set<Cell> {
  const seen = new Set(eyes);
  for (const eye of eyes) {
    for (const direction of DIRECTIONS) {
      for (
        let cell: Cell | undefined = eye;
        cell !== undefined;
        cell = stepFrom(map, cell, direction)
      ) {
        const ahead = neighbour(map, cell, direction);
        if (ahead === undefined) break;
        seen.add(ahead);
        for (const side of ACROSS[direction]) seen.add(neighbour(map, ahead, side) ?? ahead);
      }
    }
  }
  return seen;
}
