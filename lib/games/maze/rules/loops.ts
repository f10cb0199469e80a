import { blocksApart, columnOf, depthOf, rowOf, type Cell, type Size } from '../../../core/grid';
import { range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { MAZE_SIZE } from './classic-deal';
import { waysFrom, type Tile } from './geometry';

// Symmetric mazes with loops. Cells with an odd row and column are rooms, and are always open.
// Between two rooms is a door, which may be open or wall. Between four doors is a pillar.

/** A cell and all the cells that must look like it. */
export type Symmetry = (cell: Cell) => Cell[];

/** By how many of a cell's row and column are odd. */
const ROLES = ['pillar', 'door', 'room'] as const;
export type CellRole = (typeof ROLES)[number];

export const roleOf = (cell: Cell, size = MAZE_SIZE): CellRole =>
  ROLES[(rowOf(size, cell) % 2) + (columnOf(size, cell) % 2)];

/** Inside the border. */
function cellsOfRole(size: Size, role: CellRole): Cell[] {
  return range(size.width * size.height).filter(
    (cell) => depthOf(size, cell) > 0 && roleOf(cell, size) === role,
  );
}

export const ROOMS = cellsOfRole(MAZE_SIZE, 'room');

/** Kruskal's algorithm, and then a second way out for `loopPercent` of the dead ends. */
export function carveWithLoops(
  random: Random,
  symmetry: Symmetry,
  loopPercent: number,
  size = MAZE_SIZE,
): Tile[] {
  const { width, height } = size;
  const [rooms, doors] = [cellsOfRole(size, 'room'), cellsOfRole(size, 'door')];
  const roomsBeside = (door: Cell): Cell[] => {
    const stride = rowOf(size, door) % 2 === 1 ? 1 : width;
    return [door - stride, door + stride];
  };
  const tiles = new Array<Tile>(width * height).fill('wall');
  const parents = range(tiles.length);
  const regionOf = (room: Cell): Cell =>
    parents[room] === room ? room : (parents[room] = regionOf(parents[room]));
  const open = (door: Cell): void => {
    for (const image of symmetry(door)) {
      const [one, other] = roomsBeside(image).map(regionOf);
      parents[one] = other;
      tiles[image] = 'floor';
    }
  };

  for (const room of rooms) tiles[room] = 'floor';
  for (const door of random.sample(doors)) {
    const [one, other] = roomsBeside(door).map(regionOf);
    if (one !== other) open(door);
  }
  const map = { ...size, tiles };
  for (const room of rooms.filter((cell) => cell === Math.min(...symmetry(cell)))) {
    if (waysFrom(map, room).length > 1 || random.between(1, 100) > loopPercent) continue;
    const around = [room - width, room - 1, room + 1, room + width];
    open(random.pick(around.filter((cell) => tiles[cell] === 'wall' && doors.includes(cell))));
  }
  return tiles;
}

interface Spread {
  readonly count: number;
  /** The least distance to a taken cell, to another that is chosen, or to an image of any. */
  readonly gap: number;
  readonly taken: readonly Cell[];
  readonly symmetry: Symmetry;
  readonly size?: Size;
}

/** Some of `candidates`, well apart. An unlucky draw that leaves no room is made again. */
export function scatter(random: Random, candidates: readonly Cell[], spread: Spread): Cell[] {
  const { count, gap, taken, symmetry, size = MAZE_SIZE } = spread;
  const chosen: Cell[] = [];
  const used = [...taken];
  for (const cell of random.sample(candidates)) {
    const images = symmetry(cell).filter((image) => image !== cell);
    if ([...used, ...images].some((other) => blocksApart(size, cell, other) < gap)) continue;
    chosen.push(cell);
    used.push(cell, ...images);
    if (chosen.length === count) return chosen;
  }
  return scatter(random, candidates, spread);
}
