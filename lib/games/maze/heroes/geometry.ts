import { cellAt, columnOf, depthOf, rowOf, type Cell } from '../../../core/grid';
import { cycle } from '../../../core/lists';
import { waysFrom, type MazeMap } from '../geometry';
import { TRAITS, type Ability } from './roster';
import { isOccupied, marginOf, type Hero, type HeroesState } from './state';

// Where the player to move can send a hero, and what it can aim at from there.

/** In round 1 a hero walks a cell less for each player who moves later. That pays for going first. */
export function speedOf({ round, turn, first, players }: HeroesState, { kind }: Hero): number {
  const { speed } = TRAITS[kind];
  return round === 1 ? speed - cycle(first - 1 - turn, players) : speed;
}

/**
 * The cells that a hero can walk over this turn, with the steps to each. It walks past other heroes,
 * but a flag or a trap stops it, and the exit lets only the leader out.
 */
export function reachOf(state: HeroesState, hero: Hero): Map<Cell, number> {
  const { map, turn } = state;
  const speed = speedOf(state, hero);
  const reach = new Map(hero.frozen > 0 ? [] : [[hero.cell, 0]]);
  for (const [cell, steps] of reach) {
    if (steps === speed || map.tiles[cell] !== 'floor') continue;
    for (const next of waysFrom(map, cell)) {
      const isShut = map.tiles[next] === 'exit' && marginOf(state, turn) <= 0;
      if (!reach.has(next) && !isShut) reach.set(next, steps + 1);
    }
  }
  return reach;
}

export function canStopAt(state: HeroesState, hero: Hero, cell: Cell): boolean {
  return cell === hero.cell || !isOccupied(state, cell);
}

/** The cells that a hero's ability could be used on, once it has walked to `from`. */
export function targetsOf(state: HeroesState, hero: Hero, from: Cell): Cell[] {
  const { ability, range } = TRAITS[hero.kind];
  const footing = state.map.tiles[from];
  if (hero.cooldown > 0 || footing === 'skip' || footing === 'exit') return [];
  return cellsAround(state.map, from, range).filter(targetTest(state, hero, ability));
}

function targetTest(state: HeroesState, hero: Hero, ability: Ability): (cell: Cell) => boolean {
  const { map, teams, turn } = state;
  const exposed = teams
    .toSpliced(turn - 1, 1)
    .flatMap((team) => team.filter(({ safe }) => safe === 0));
  const isAmong = (heroes: readonly Hero[]) => (cell: Cell) =>
    heroes.some((one) => one.cell === cell);
  const isFree = (cell: Cell): boolean =>
    map.tiles[cell] === 'floor' && canStopAt(state, hero, cell);
  switch (ability) {
    case 'break':
      return (cell) => map.tiles[cell] === 'wall' && depthOf(map, cell) > 0;
    case 'leap':
      return (cell) => map.tiles[cell] === 'flag' || isFree(cell);
    case 'trap':
      return (cell) => map.tiles[cell] === 'skip' || isFree(cell);
    case 'swap':
      return isAmong([...exposed, ...teams[turn - 1].filter((one) => one !== hero)]);
    case 'freeze':
      return isAmong(exposed);
    case 'steal':
      return isAmong(exposed.filter(({ flags }) => flags > 0));
  }
}

/** In reading order, without `centre` itself. */
function cellsAround(map: MazeMap, centre: Cell, range: number): Cell[] {
  const cells: Cell[] = [];
  for (let down = -range; down <= range; down++) {
    const span = range - Math.abs(down);
    for (let across = -span; across <= span; across++) {
      const cell = cellAt(map, rowOf(map, centre) + down, columnOf(map, centre) + across);
      if (cell !== undefined && cell !== centre) cells.push(cell);
    }
  }
  return cells;
}
