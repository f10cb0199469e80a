import { columnOf, depthOf, type Cell, type Direction, type Size } from '../../../core/grid';
import { Random } from '../../../core/random';
import { Ground, inOrder, openTerrain, type Terrain } from './geometry';

/** Narrower than the other modes' field, to leave room for the standings. */
export const ARENA_SIZE: Size = { width: 28, height: 22 };

const at = (row: number, column: number): Cell => row * ARENA_SIZE.width + column;

const STATION = at(10, 13);
/** In opposite pairs, each on a row of its own, so that no two ships start on a collision course. */
const HOMES = [at(4, 4), at(17, 23), at(5, 23), at(16, 4), at(2, 13), at(19, 14)];
export const MOST_SHIPS = HOMES.length;

interface Arena {
  readonly terrain: Terrain;
  /** By seat. They are dealt at random, so that no seat has the better one. */
  readonly homes: readonly Cell[];
  readonly debris: readonly Cell[];
}

/** How many loose pieces the field is kept supplied with. */
export function supplyFor(ships: number): number {
  return 3 + ships;
}

/** Along its row, towards the farther wall. */
export function launchHeading(size: Size, home: Cell): Direction {
  return columnOf(size, home) < size.width / 2 ? 'right' : 'left';
}

export function canHoldDebris({ terrain, homes, debris }: Arena, cell: Cell): boolean {
  return terrain.ground[cell] === Ground.open && !homes.includes(cell) && !debris.includes(cell);
}

/** One try at adding a piece. None appears beside the border, where it would be a trap. */
export function resupplied(arena: Arena, random: Random): readonly Cell[] {
  const { terrain, debris } = arena;
  const cell = random.between(0, terrain.ground.length - 1);
  const fits = depthOf(terrain, cell) > 1 && canHoldDebris(arena, cell);
  return fits ? inOrder([...debris, cell]) : debris;
}

export function generateArena(seed: number, ships: number): Arena {
  const random = new Random(seed);
  const { width, height } = ARENA_SIZE;
  const terrain = openTerrain(ARENA_SIZE, STATION);
  // One hazard, mirrored into each quarter.
  const [row, column] = [random.between(6, 9), random.between(4, 10)];
  for (const y of [row, height - 1 - row]) {
    for (const x of [column, width - 1 - column]) terrain.ground[at(y, x)] = Ground.hazard;
  }
  const homes = random.sample(HOMES.slice(0, ships));
  let debris: readonly Cell[] = [];
  while (debris.length < supplyFor(ships)) debris = resupplied({ terrain, homes, debris }, random);
  return { terrain, homes, debris };
}
