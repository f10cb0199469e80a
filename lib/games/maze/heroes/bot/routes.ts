import type { Cell } from '../../../../core/grid';
import { BLOCKED, costsTo, entryCostsOf, TILE_COSTS } from '../../costs';
import type { Flag } from '../../bot/forecast';
import { cellsWith, type MazeMap } from '../../geometry';
import { canStopAt, reachOf } from '../geometry';
import type { Action, HeroesState } from '../state';

/** A trap is worth a long way round. */
export const HERO_COSTS = { ...TILE_COSTS, skip: 14 };

export function routesToFlags(map: MazeMap, tileCosts = HERO_COSTS): Flag[] {
  const entryCosts = entryCostsOf(map, tileCosts);
  return cellsWith(map, 'flag').map((cell) => ({
    cell,
    costs: costsTo(cell, entryCosts, map.width),
  }));
}

export function stepsToNearest(flags: readonly Flag[], cell: Cell): number {
  return flags.reduce((least, { costs }) => Math.min(least, costs[cell]), BLOCKED);
}

/** Every walk that the player to move can make, standing still included. */
export function walksOf(state: HeroesState): Action[] {
  return state.teams[state.turn - 1].flatMap((hero, index) =>
    [...reachOf(state, hero).keys()]
      .filter((to) => canStopAt(state, hero, to))
      .map((to) => ({ hero: index, to })),
  );
}
