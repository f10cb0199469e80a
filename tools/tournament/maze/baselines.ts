import {
  cellsWith,
  TILE_COSTS,
  walkingDistances,
  waysFrom,
} from '../../../lib/games/maze/rules/geometry';
import { movesFor } from '../../../lib/games/maze/rules/classic-bot';
import {
  chooseHeroesMove,
  routesToFlags,
  walkToNearest,
} from '../../../lib/games/maze/rules/heroes-bot';
import { moveFor } from '../../../lib/games/maze/rules/heroes';
import {
  PICKING,
  type HeroesMove,
  type HeroesState,
} from '../../../lib/games/maze/rules/heroes-state';
import type { MazeMove, MazeState } from '../../../lib/games/maze/rules/classic';

// The nearest-flag player of each mode, which is blind to traps and exits.

/** In shadows it gets a seat's view, and so takes dark cells for floor. */
export function nearestFlagStep(state: MazeState): MazeMove[] {
  const { map, sides, turn } = state;
  const distances = walkingDistances(map, cellsWith(map, 'flag'));
  const steps = sides[turn].pieces.map(({ cell }) => distances[cell]);
  const piece = steps.indexOf(Math.min(...steps));
  const { cell } = sides[turn].pieces[piece];
  const [to] = waysFrom(map, cell).filter((next) => distances[next] < distances[cell]);
  return movesFor(state, { piece, to });
}

/** It picks a random team, as the computer does, and uses no ability. */
export function nearestFlagWalk(state: HeroesState): HeroesMove[] {
  if (state.round === PICKING) return [chooseHeroesMove(state, 'easy')];
  const walk = walkToNearest(state, routesToFlags(state.map, { ...TILE_COSTS, skip: 1 }));
  return [walk ? moveFor(state, walk) : { kind: 'pass' }];
}
