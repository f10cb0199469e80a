import { blocksApart, columnOf, type Cell } from '../../../core/grid';
import { Random } from '../../../core/random';
import type { Seat } from '../../../core/rules';
import { MAZE_SIZE, type Layout } from './classic-deal';
import { cellsWith, mirrorOf, TRAPS } from './geometry';
import { carveWithLoops, ROOMS, scatter, type Symmetry } from './loops';

const { width, height } = MAZE_SIZE;
const MIDDLE = (width - 1) / 2;

const LOOP_PERCENT = 50;
const MIDDLE_FLAGS = 3;
const FLAGS_A_HALF = 8;
/** From the pieces and from the flags in the middle. The other flags may lie in clusters. */
const FLAG_GAP = 4;
const TRAP_COUNT = 12;

/** Alternately on the left and right edges, so that each side sees something of both halves. */
const FIRST_STARTS = [
  [1, 1],
  [5, 19],
  [11, 1],
  [15, 19],
  [19, 1],
].map(([row, column]) => row * width + column);

/** Starts and exits are the same in every deal, so a player knows them without seeing them. */
export const STARTS: Readonly<Record<Seat, Cell[]>> = {
  1: FIRST_STARTS,
  2: FIRST_STARTS.map((cell) => mirrorOf(MAZE_SIZE, cell)),
};
export const EXITS: readonly Cell[] = [MIDDLE, (height - 1) * width + MIDDLE];

const symmetry: Symmetry = (cell) => [cell, mirrorOf(MAZE_SIZE, cell)];

/** Walls, flags and pieces are the same in both halves, so that neither side is favoured. */
export function generateShadows(seed: number): Layout & { readonly first: Seat } {
  const random = new Random(seed);
  const tiles = carveWithLoops(random, symmetry, LOOP_PERCENT);
  const map = { ...MAZE_SIZE, tiles };
  const starts = [...STARTS[1], ...STARTS[2]];

  const [top, bottom] = EXITS;
  tiles[top] = tiles[bottom] = 'exit';
  tiles[top + width] = tiles[bottom - width] = 'floor';

  const leftRooms = ROOMS.filter((cell) => columnOf(map, cell) < MIDDLE);
  const crossings = leftRooms
    .map((cell) => cell + 1)
    .filter((cell) => columnOf(map, cell) === MIDDLE);
  const middle = scatter(random, crossings, {
    count: MIDDLE_FLAGS,
    gap: FLAG_GAP,
    taken: EXITS,
    symmetry,
  });
  const isClear = (room: Cell): boolean =>
    [...middle, ...starts].every((cell) => blocksApart(map, room, cell) >= FLAG_GAP);
  const own = random.sample(leftRooms.filter(isClear), FLAGS_A_HALF);
  for (const cell of [...middle, ...own].flatMap(symmetry)) tiles[cell] = 'flag';

  const free = cellsWith(map, 'floor').filter((cell) => !starts.includes(cell));
  random.sample(free, TRAP_COUNT).forEach((cell, index) => {
    tiles[cell] = TRAPS[index % TRAPS.length];
  });
  // The first player is drawn, since the first mover wins about 56% of games.
  return { map, starts: [STARTS[1], STARTS[2]], first: random.between(1, 2) };
}
