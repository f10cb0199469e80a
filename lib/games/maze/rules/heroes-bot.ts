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
  HERO_KINDS,
  leadersOf,
  PICKING,
  TRAITS,
  type Action,
  type Hero,
  type HeroesMove,
  type HeroesState,
} from './heroes-state';

/** It follows from the state alone, so a saved game plays on the same. */
export function chooseHeroesMove(state: HeroesState, skill: Skill): HeroesMove {
  const { map, teams, round, turn, players } = state;
  // A player's view has no seed, so the walls seed its random choices.
  const random = new Random(
    sum(cellsWith(map, 'wall').map((cell) => cell * cell)),
    round * players + turn,
  );
  if (round === PICKING) {
    return { kind: 'team', heroes: random.sample(HERO_KINDS, teams[turn - 1].length) };
  }
  const action = chooseAction(state, skill, random);
  return action ? moveFor(state, action) : { kind: 'pass' };
}

function chooseAction(state: HeroesState, skill: Skill, random: Random): Action | undefined {
  switch (skill) {
    case 'easy':
      return easyAction(state, random);
    case 'normal':
      return normalAction(state);
    case 'hard':
      return hardAction(state);
  }
}

/** A trap is worth a long way round. */
export const HERO_COSTS = { ...TILE_COSTS, skip: 14 };

export function routesToFlags(map: MazeMap, tileCosts = HERO_COSTS): Flag[] {
  return flagsWithCosts(map, entryCostsOf(map, tileCosts));
}

function stepsToNearest(flags: readonly Flag[], cell: Cell): number {
  return flags.reduce((least, { costs }) => Math.min(least, costs[cell]), BLOCKED);
}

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
function easyAction(state: HeroesState, random: Random): Action | undefined {
  const walks = walksOf(state);
  const wanders = walks.length > 0 && random.between(1, 100) <= WANDERING_PERCENT;
  return wanders ? random.pick(walks) : walkToNearest(state, routesToFlags(state.map));
}

/** Walks to the nearest flag, and then uses the hero's ability if that plainly helps. */
function normalAction(state: HeroesState): Action | undefined {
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

// Scores are in flags.
const WIN = 1000;
/** Makes it go on towards a flag when the forecast is the same either way. */
const STEP_TO_GO = 0.01;
const FURTHEST_COUNTED = 50;
const ABILITY_SPENT = 0.02;
const LIKELY_THEFT = 0.7;
/** A Bandit this near will probably get within range on its next turn. */
const THEFT_DISTANCE = 4;
/** For each turn until a flag is taken. See `forecast`. */
const DISCOUNT = 0.9;

/** Tries every walk and ability, and keeps the one after which the race looks best. */
function hardAction(state: HeroesState): Action | undefined {
  const { map, teams, turn } = state;
  const flags = routesToFlags(map);
  // Only a trap needs new routes: `costsTo` already gives the cost from inside a broken wall.
  const routesByTrap = new Map<Cell, Flag[]>();
  const routesAfterTrap = (cell: Cell): Flag[] => {
    const tiles = map.tiles.with(cell, map.tiles[cell] === 'skip' ? 'floor' : 'skip');
    const routes = routesByTrap.get(cell) ?? routesToFlags({ ...map, tiles });
    routesByTrap.set(cell, routes);
    return routes;
  };

  let best: { action?: Action; score: number } = { score: -Infinity };
  for (const action of candidates(state, flags)) {
    const { hero, target } = action;
    const after = perform(state, action).state;
    const isTrapper = TRAITS[teams[turn - 1][hero].kind].ability === 'trap';
    const routes = target !== undefined && isTrapper ? routesAfterTrap(target) : flags;
    const left = routes.filter(({ cell }) => after.map.tiles[cell] === 'flag');
    const score = scoreOf(after, turn, left) - (target === undefined ? 0 : ABILITY_SPENT);
    if (score > best.score) best = { action, score };
  }
  return best.action;
}

/** A new trap is only worth trying on a rival's next step. */
function candidates(state: HeroesState, flags: readonly Flag[]): Action[] {
  const { map, teams, turn } = state;
  const nextSteps = rivalsOf(state, turn).map(({ cell }) =>
    cheapest(waysFrom(map, cell), (next) => stepsToNearest(flags, next)),
  );
  return actionsOf(state).filter(({ hero, target }) => {
    const isTrapper = TRAITS[teams[turn - 1][hero].kind].ability === 'trap';
    if (!isTrapper || target === undefined) return true;
    return map.tiles[target] === 'skip' || nextSteps.includes(target);
  });
}

function rivalsOf({ teams }: HeroesState, seat: Seat): Hero[] {
  return teams.toSpliced(seat - 1, 1).flat();
}

/** How good things look for `seat`, which has just moved. */
function scoreOf(state: HeroesState, seat: Seat, flags: readonly Flag[]): number {
  const { map, players, teams } = state;
  if (endingOf(state)) {
    const leaders = leadersOf(state);
    return leaders.includes(seat) ? WIN / leaders.length : -WIN;
  }
  const counts = flagCounts(state);
  const held = counts[seat - 1] - (sum(counts) - counts[seat - 1]) / (players - 1);
  const [own, rivals] = [teams[seat - 1], rivalsOf(state, seat)];
  const toGo = Math.min(FURTHEST_COUNTED, ...own.map(({ cell }) => stepsToNearest(flags, cell)));
  const thefts = Number(couldRob(map, own, rivals)) - Number(couldRob(map, rivals, own));
  return (
    held +
    forecast(flags, teamsFrom(state, seat), DISCOUNT) +
    thefts * LIKELY_THEFT -
    toGo * STEP_TO_GO
  );
}

/** `seat` is listed first, but moves last. */
function teamsFrom({ players, teams }: HeroesState, seat: Seat): Team[] {
  return range(players).map((place) => {
    const startsAt = place === 0 ? 0 : place / players - 1;
    const runners = teams[(seat - 1 + place) % players].map(({ cell, kind, frozen }) => ({
      cell,
      speed: TRAITS[kind].speed,
      readyAt: startsAt + frozen,
    }));
    return { startsAt, runners };
  });
}

function couldRob(map: MazeMap, thieves: readonly Hero[], victims: readonly Hero[]): boolean {
  const isReady = ({ kind, cooldown, frozen }: Hero): boolean =>
    TRAITS[kind].ability === 'steal' && cooldown === 0 && frozen === 0;
  const isPrey = (thief: Hero, { flags, safe, cell }: Hero): boolean =>
    flags > 0 && safe === 0 && blocksApart(map, thief.cell, cell) <= THEFT_DISTANCE;
  return thieves.some((thief) => isReady(thief) && victims.some((victim) => isPrey(thief, victim)));
}
