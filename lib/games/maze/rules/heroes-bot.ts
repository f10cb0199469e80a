import { blocksApart, type Cell } from '../../../core/grid';
import { range, sum } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Seat } from '../../../core/rules';
import type { Skill } from './classic-bot';
import { flagsWithCosts, forecast, type Flag, type Team } from './forecast';
import {
  BLOCKED,
  cellsWith,
  cheapest,
  entryCostsOf,
  TILE_COSTS,
  waysFrom,
  type MazeMap,
} from './geometry';
import { actionsOf, endingOf, moveFor, perform, targetsOf, walksOf } from './heroes';
import {
  flagCounts,
  hasPerk,
  HERO_KINDS,
  leadersOf,
  PICKING,
  TRAITS,
  traitsOf,
  type Action,
  type Hero,
  type HeroesMove,
  type HeroesState,
} from './heroes-state';

/** A rival's habit, which narrows the computer's choices. It is ignored if it leaves none. */
export interface Leaning {
  /** The flags that it heads for. */
  readonly flags?: readonly Cell[];
  readonly allows?: (action: Action) => boolean;
}

/** A player's view has no seed, so the walls seed the computer's random choices. */
export function randomFor({ map, round, players, turn }: HeroesState): Random {
  return new Random(sum(cellsWith(map, 'wall').map((cell) => cell * cell)), round * players + turn);
}

/** It follows from the state alone, so a saved game plays on the same. */
export function chooseHeroesMove(
  state: HeroesState,
  skill: Skill,
  leaning: Leaning = {},
): HeroesMove {
  const { teams, round, turn } = state;
  const random = randomFor(state);
  if (round === PICKING) {
    return { kind: 'team', heroes: random.sample(HERO_KINDS, teams[turn - 1].length) };
  }
  const action = chooseAction(state, skill, random, leaning);
  return action ? moveFor(state, action) : { kind: 'pass' };
}

function chooseAction(
  state: HeroesState,
  skill: Skill,
  random: Random,
  leaning: Leaning,
): Action | undefined {
  const { flags: wanted } = leaning;
  const allows = filterFor(state, leaning);
  const flags = narrowed(routesOfMover(state), wanted && (({ cell }) => wanted.includes(cell)));
  if (skill === 'hard')
    return rank(state, flags, narrowed(candidates(state, flags), allows)).at(0)?.action;
  // Easy and normal choose a walk first, so they would miss the ability that a habit insists on.
  const allowed = allows ? actionsOf(state).filter(allows) : [];
  if (allowed.length > 0 && allowed.every(({ target }) => target !== undefined))
    return cheapest(allowed, (action) => stepsAfter(state, action, flags));
  const walks = narrowed(walksOf(state), allows);
  return skill === 'easy'
    ? easyAction(state, flags, walks, random)
    : normalAction(state, flags, walks);
}

/** The actions that a habit allows. One that heads for some flags leaves the others alone. */
function filterFor({ map }: HeroesState, { flags, allows }: Leaning): Leaning['allows'] {
  if (!flags?.length) return allows;
  const isUnwanted = (cell: Cell): boolean => map.tiles[cell] === 'flag' && !flags.includes(cell);
  return (action) =>
    ![action.to, action.target ?? action.to].some(isUnwanted) && (allows?.(action) ?? true);
}

/** The items that pass, or all of them if none does. */
function narrowed<Item>(items: Item[], keeps: ((item: Item) => boolean) | undefined): Item[] {
  const kept = keeps ? items.filter(keeps) : items;
  return kept.length > 0 ? kept : items;
}

/** The steps from the hero to a flag after this action, or 0 if its walk takes one. */
function stepsAfter(state: HeroesState, action: Action, flags: readonly Flag[]): number {
  const { cell } = perform(state, action).state.teams[state.turn - 1][action.hero];
  return state.map.tiles[action.to] === 'flag' ? 0 : stepsToNearest(flags, cell);
}

/** A trap is worth a long way round. */
export const HERO_COSTS = { ...TILE_COSTS, skip: 14 };

export function routesToFlags(map: MazeMap, tileCosts = HERO_COSTS): Flag[] {
  return flagsWithCosts(map, entryCostsOf(map, tileCosts));
}

export function routesOfMover(state: HeroesState): Flag[] {
  const hasSnowshoes = hasPerk(state, state.turn, 'snowshoes');
  return routesToFlags(state.map, hasSnowshoes ? { ...HERO_COSTS, skip: 1 } : HERO_COSTS);
}

export function stepsToNearest(flags: readonly Flag[], cell: Cell): number {
  return flags.reduce((least, { costs }) => Math.min(least, costs[cell]), BLOCKED);
}

const WANDERING_PERCENT = 30;
/** The fewest steps that a leap, a swap or a broken wall must save. */
const LEAST_SHORTCUT = 3;

/** The walk that ends nearest to a flag. Undefined if every hero is frozen. */
export function walkToNearest(
  state: HeroesState,
  flags: readonly Flag[],
  walks = walksOf(state),
): Action | undefined {
  const team = state.teams[state.turn - 1];
  const moves = walks.filter(({ hero, to }) => to !== team[hero].cell);
  return cheapest(moves, ({ to }) => stepsToNearest(flags, to));
}

/**
 * The easy opponent, which shows a newcomer what heroes can do. Its heroes take turns, and each uses
 * its ability whenever it can, on anything.
 */
export function chooseTeachingMove(state: HeroesState): HeroesMove {
  if (state.round === PICKING) return chooseHeroesMove(state, 'easy');
  const team = state.teams[state.turn - 1];
  const walks = narrowed(walksOf(state), ({ hero }) => hero === (state.round - 1) % team.length);
  const random = randomFor(state);
  const walk = easyAction(state, routesToFlags(state.map), walks, random);
  if (!walk) return { kind: 'pass' };
  const targets = targetsOf(state, team[walk.hero], walk.to);
  const target = targets.length > 0 ? random.pick(targets) : undefined;
  return moveFor(state, { ...walk, target });
}

/**
 * Walks to the nearest flag, but wastes many turns and never uses an ability. The expedition's
 * rivals are tuned with it, and it stands in for a person without spending their abilities.
 */
function easyAction(
  state: HeroesState,
  flags: readonly Flag[],
  walks: Action[],
  random: Random,
): Action | undefined {
  const wanders = walks.length > 0 && random.between(1, 100) <= WANDERING_PERCENT;
  return wanders ? random.pick(walks) : walkToNearest(state, flags, walks);
}

/**
 * Walks to the nearest flag, and then uses the hero's ability if that plainly helps. Puzzles are
 * graded by it, so a change here changes their seeds.
 */
export function normalAction(
  state: HeroesState,
  flags = routesToFlags(state.map),
  walks = walksOf(state),
): Action | undefined {
  const walk = walkToNearest(state, flags, walks);
  if (!walk) return undefined;
  const hero = state.teams[state.turn - 1][walk.hero];
  const { ability } = TRAITS[hero.kind];
  const targets = targetsOf(state, hero, walk.to);
  if (ability === 'freeze' || ability === 'steal') return { ...walk, target: targets.at(0) };
  // Only a relic lets the Trapper or the Illusionist aim at a flag.
  const flag = targets.find((cell) => state.map.tiles[cell] === 'flag');
  if (ability === 'trap' || (ability === 'swap' && flag)) return { ...walk, target: flag };
  const shortcuts = targets.filter(
    (cell) => stepsToNearest(flags, cell) + LEAST_SHORTCUT <= stepsToNearest(flags, walk.to),
  );
  return { ...walk, target: cheapest(shortcuts, (cell) => stepsToNearest(flags, cell)) };
}

// Scores are in flags.
const WIN = 1000;
/** Makes it go on towards a flag when the forecast is the same either way. */
const STEP_TO_GO = 0.01;
const FURTHEST_COUNTED = 50;
const ABILITY_SPENT = 0.02;
const LIKELY_THEFT = 0.7;
/** A Bandit this near will probably get within range on its next turn. */
const THEFT_DISTANCE = 4;
/** See `forecast`. */
const DISCOUNT = 0.9;

/** Tries each action. The one after which the race looks best comes first. */
export function rank(
  state: HeroesState,
  flags: readonly Flag[],
  actions: readonly Action[],
): { action: Action; score: number }[] {
  const { map, teams, turn } = state;
  // Only a trap needs new routes: `costsTo` already gives the cost from inside a broken wall.
  const routesByTrap = new Map<Cell, Flag[]>();
  const routesAfterTrap = (cell: Cell): Flag[] => {
    const tiles = map.tiles.with(cell, map.tiles[cell] === 'skip' ? 'floor' : 'skip');
    const routes = routesByTrap.get(cell) ?? routesToFlags({ ...map, tiles });
    routesByTrap.set(cell, routes);
    return routes;
  };

  const scored = actions.map((action) => {
    const { hero, target } = action;
    const after = perform(state, action).state;
    const isTrapper = TRAITS[teams[turn - 1][hero].kind].ability === 'trap';
    const movesTrap = isTrapper && target !== undefined && map.tiles[target] !== 'flag';
    const routes = movesTrap ? routesAfterTrap(target) : flags;
    const left = routes.filter(({ cell }) => after.map.tiles[cell] === 'flag');
    const spent = target === undefined ? 0 : ABILITY_SPENT;
    // A relic may let it move again, and then one plain walk stands for the rest of the turn.
    const walks = after.turn === turn && !endingOf(after) ? walksOf(after) : [];
    const score =
      (walks.length > 0 ? rank(after, left, walks)[0].score : scoreOf(after, turn, left)) - spent;
    return { action, score };
  });
  return scored.sort((one, other) => other.score - one.score);
}

/** Where each rival of the player to move would step next, on its way to a flag. */
export function nextStepsOfRivals(state: HeroesState, flags: readonly Flag[]): Cell[] {
  return rivalsOf(state, state.turn).flatMap(
    ({ cell }) => cheapest(waysFrom(state.map, cell), (next) => stepsToNearest(flags, next)) ?? [],
  );
}

/** A new trap is only worth trying on a rival's next step. */
export function candidates(state: HeroesState, flags: readonly Flag[]): Action[] {
  const { map, teams, turn } = state;
  const nextSteps = nextStepsOfRivals(state, flags);
  return actionsOf(state).filter(({ hero, target }) => {
    const isTrapper = TRAITS[teams[turn - 1][hero].kind].ability === 'trap';
    if (!isTrapper || target === undefined) return true;
    return map.tiles[target] !== 'floor' || nextSteps.includes(target);
  });
}

function rivalsOf({ teams }: HeroesState, seat: Seat): Hero[] {
  return teams.toSpliced(seat - 1, 1).flat();
}

/** How good things look for `seat`, which has just moved. */
export function scoreOf(state: HeroesState, seat: Seat, flags: readonly Flag[]): number {
  const { map, players, teams } = state;
  if (endingOf(state)) {
    const leaders = leadersOf(state);
    return leaders.includes(seat) ? WIN / leaders.length : -WIN;
  }
  const counts = flagCounts(state);
  const held = counts[seat - 1] - (sum(counts) - counts[seat - 1]) / (players - 1);
  const [own, rivals] = [teams[seat - 1], rivalsOf(state, seat)];
  // With a habit, it may just have taken the only flag that it cares for.
  const steps = own.map(({ cell }) => (flags.length > 0 ? stepsToNearest(flags, cell) : 0));
  const toGo = Math.min(FURTHEST_COUNTED, ...steps);
  const thefts = Number(couldRob(map, own, rivals)) - Number(couldRob(map, rivals, own));
  return (
    held +
    forecast(flags, teamsFrom(state, seat), DISCOUNT) +
    thefts * LIKELY_THEFT -
    toGo * STEP_TO_GO
  );
}

/** `seat` is listed first, but moves last. */
function teamsFrom(state: HeroesState, seat: Seat): Team[] {
  const { players, teams } = state;
  return range(players).map((place) => {
    const startsAt = place === 0 ? 0 : place / players - 1;
    const index = (seat - 1 + place) % players;
    const runners = teams[index].map((hero) => ({
      cell: hero.cell,
      speed: traitsOf(state, index + 1, hero).speed,
      readyAt: startsAt + hero.frozen,
    }));
    return { startsAt, runners };
  });
}

export function couldRob(
  map: MazeMap,
  thieves: readonly Hero[],
  victims: readonly Hero[],
): boolean {
  const isReady = ({ kind, cooldown, frozen }: Hero): boolean =>
    TRAITS[kind].ability === 'steal' && cooldown === 0 && frozen === 0;
  const isPrey = (thief: Hero, { flags, safe, cell }: Hero): boolean =>
    flags > 0 && safe === 0 && blocksApart(map, thief.cell, cell) <= THEFT_DISTANCE;
  return thieves.some((thief) => isReady(thief) && victims.some((victim) => isPrey(thief, victim)));
}
