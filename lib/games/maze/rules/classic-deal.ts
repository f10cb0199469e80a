import { depthOf, DIRECTIONS, neighbour, type Cell, type Size } from '../../../core/grid';
import { sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import { cellsWith, stepFrom, TRAPS, walkingDistances, type MazeMap, type Tile } from './geometry';

export const MAZE_SIZE: Size = { width: 21, height: 21 };
export const PIECE_COUNT = 5;
const FLAG_COUNT = 7;
const TRAP_COUNT = 18;

/** No piece starts this near the exit, or one flag and a short run would settle many games. */
const EXIT_CLEARANCE = 20;
const FLAGS_TO_WIN = 4;
/** The most steps by which the two sides' walks differ, so that the deal does not pick the winner. */
const TOLERANCE = 4;
/** Some placings of flags allow no fair start, so after this many tries a new maze is made. */
const TRIES_A_MAZE = 400;

export interface Layout {
  readonly map: MazeMap;
  readonly starts: readonly [Cell[], Cell[]];
}

export function generateMaze(seed: number): Layout {
  const random = new Random(seed);
  for (;;) {
    const map = addFlagsTrapsAndExit(carve(random), random);
    const starts = pickFairStarts(map, random);
    if (starts) return { map, starts };
  }
}

/** Backtracking from the top-left inner cell, two cells a stride. */
function carve(random: Random): Tile[] {
  const tiles = new Array<Tile>(MAZE_SIZE.width * MAZE_SIZE.height).fill('wall');
  const visit = (cell: Cell): void => {
    tiles[cell] = 'floor';
    for (const direction of random.sample(DIRECTIONS)) {
      const between = neighbour(MAZE_SIZE, cell, direction) ?? cell;
      const beyond = neighbour(MAZE_SIZE, between, direction);
      if (beyond === undefined || tiles[beyond] !== 'wall') continue;
      tiles[between] = 'floor';
      visit(beyond);
    }
  };
  visit(MAZE_SIZE.width + 1);
  return tiles;
}

function addFlagsTrapsAndExit(tiles: Tile[], random: Random): MazeMap {
  const map = { ...MAZE_SIZE, tiles };
  const kinds = random.sample(TRAPS);
  const spots = random.sample(cellsWith(map, 'floor'), FLAG_COUNT + TRAP_COUNT);
  spots.forEach((cell, index) => {
    tiles[cell] = index < FLAG_COUNT ? 'flag' : kinds[index % kinds.length];
  });
  const doorways = cellsWith(map, 'wall').filter(
    (cell) =>
      depthOf(map, cell) === 0 &&
      DIRECTIONS.some((direction) => stepFrom(map, cell, direction) !== undefined),
  );
  tiles[random.pick(doorways)] = 'exit';
  return map;
}

function pickFairStarts(map: MazeMap, random: Random): [Cell[], Cell[]] | undefined {
  const toExit = walkingDistances(map, cellsWith(map, 'exit'));
  const toFlags = cellsWith(map, 'flag').map((flag) => walkingDistances(map, [flag]));
  const farEnough = cellsWith(map, 'floor').filter((cell) => toExit[cell] > EXIT_CLEARANCE);
  if (farEnough.length < PIECE_COUNT * 2) return undefined;

  const isFair = (one: Cell[], other: Cell[]): boolean =>
    Math.abs(nearest(toExit, one) - nearest(toExit, other)) <= TOLERANCE &&
    isEvenRace(
      toFlags.map((distances) => nearest(distances, one)),
      toFlags.map((distances) => nearest(distances, other)),
    );
  for (let tries = 0; tries < TRIES_A_MAZE; tries++) {
    const cells = random.sample(farEnough, PIECE_COUNT * 2);
    const starts: [Cell[], Cell[]] = [cells.slice(0, PIECE_COUNT), cells.slice(PIECE_COUNT)];
    if (isFair(...starts)) return starts;
  }
  return undefined;
}

function nearest(distances: Int16Array, pieces: readonly Cell[]): number {
  return Math.min(...pieces.map((cell) => distances[cell]));
}

/** Each side is given as the steps from its nearest piece to each flag. */
function isEvenRace(one: readonly number[], other: readonly number[]): boolean {
  const leadsEnough = (side: readonly number[], rival: readonly number[]): boolean => {
    const leads = side.filter((steps, flag) => steps < rival[flag]).length;
    return leads === FLAGS_TO_WIN - 1 || leads === FLAGS_TO_WIN;
  };
  const stepsToWin = (side: readonly number[]): number =>
    sum(side.toSorted((a, b) => a - b).slice(0, FLAGS_TO_WIN));
  return (
    leadsEnough(one, other) &&
    leadsEnough(other, one) &&
    Math.abs(stepsToWin(one) - stepsToWin(other)) <= TOLERANCE
  );
}
