import { distancesFrom, neighbour, type Cell, type Direction, type Size } from '../../core/grid';

/** In the order of their map symbols, 1 to 4. */
export const TRAPS = ['skip', 'back', 'teleport', 'double'] as const;
export type Trap = (typeof TRAPS)[number];

export type Tile = 'wall' | 'floor' | 'flag' | 'exit' | Trap;

export interface MazeMap extends Size {
  readonly tiles: readonly Tile[];
}

export function isTrap(tile: Tile): tile is Trap {
  return (TRAPS as readonly Tile[]).includes(tile);
}

export function cellsWith(map: MazeMap, tile: Tile): Cell[] {
  const cells: Cell[] = [];
  for (let cell = map.tiles.indexOf(tile); cell >= 0; cell = map.tiles.indexOf(tile, cell + 1)) {
    cells.push(cell);
  }
  return cells;
}

/** Where a step leads, or undefined into a wall. */
export function stepFrom(map: MazeMap, cell: Cell, direction: Direction): Cell | undefined {
  const next = neighbour(map, cell, direction);
  return next === undefined || map.tiles[next] === 'wall' ? undefined : next;
}

/** Steps from the nearest of `sources`. No walk goes through an exit, since that ends the game. */
export function walkingDistances(map: MazeMap, sources: readonly Cell[]): Int16Array {
  return distancesFrom(map, sources, (cell, direction) =>
    map.tiles[cell] === 'exit' && !sources.includes(cell)
      ? undefined
      : stepFrom(map, cell, direction),
  );
}
