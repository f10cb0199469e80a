import type { Random } from '../../../../core/random';
import { cheapest } from '../../costs';
import type { Flag } from '../../bot/forecast';
import { targetsOf } from '../geometry';
import { TRAITS } from '../roster';
import type { Action, HeroesState } from '../state';
import { routesToFlags, stepsToNearest, walksOf } from './routes';

const WANDERING_PERCENT = 30;
/** In steps saved. */
const LEAST_SHORTCUT = 3;

/** The walk that ends nearest to a flag. Undefined if every hero is frozen. */
export function walkToNearest(state: HeroesState, flags: readonly Flag[]): Action | undefined {
  const team = state.teams[state.turn - 1];
  const walks = walksOf(state).filter(({ hero, to }) => to !== team[hero].cell);
  return cheapest(walks, ({ to }) => stepsToNearest(flags, to));
}

/** Walks to the nearest flag, but wastes many turns and never uses an ability. */
export function easyAction(state: HeroesState, random: Random): Action | undefined {
  const walks = walksOf(state);
  const wanders = walks.length > 0 && random.between(1, 100) <= WANDERING_PERCENT;
  return wanders ? random.pick(walks) : walkToNearest(state, routesToFlags(state.map));
}

/** Walks to the nearest flag, and then uses the hero's ability if that plainly helps. */
export function normalAction(state: HeroesState): Action | undefined {
  const flags = routesToFlags(state.map);
  const walk = walkToNearest(state, flags);
  if (!walk) return undefined;
  const hero = state.teams[state.turn - 1][walk.hero];
  const { ability } = TRAITS[hero.kind];
  const targets = targetsOf(state, hero, walk.to);
  if (ability === 'freeze' || ability === 'steal') return { ...walk, target: targets.at(0) };
  if (ability === 'trap') return walk;
  const shortcuts = targets.filter(
    (cell) => stepsToNearest(flags, cell) + LEAST_SHORTCUT <= stepsToNearest(flags, walk.to),
  );
  return { ...walk, target: cheapest(shortcuts, (cell) => stepsToNearest(flags, cell)) };
}
