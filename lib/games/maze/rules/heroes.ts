import {
  blocksApart,
  cellAt,
  columnOf,
  depthOf,
  gapBetween,
  rowOf,
  type Cell,
} from '../../../core/grid';
import { cycle } from '../../../core/lists';
import { fail, ok } from '../../../core/result';
import {
  outcomeOfLeaders,
  type Outcome,
  type Played,
  type Rules,
  type Seat,
} from '../../../core/rules';
import { cellsWith, NOWHERE, type MazeMap, type Tile } from './geometry';
import { generateHeroes } from './heroes-deal';
import {
  flagCounts,
  flagsLeft,
  hasPerk,
  HERO_KINDS,
  isDark,
  isOccupied,
  lastRoundOf,
  leadersOf,
  majorityOf,
  marginOf,
  newHero,
  PICKING,
  TRAITS,
  traitsOf,
  type Action,
  type Deed,
  type Hero,
  type HeroesEvent,
  type HeroesMove,
  type HeroesOptions,
  type HeroesState,
  type HeroKind,
  type Spot,
} from './heroes-state';
import { GONG_RANGE, HAMMER_RANGE, LASSO_RANGE, type Perk } from './perks';

/** How far a hero sees in the dark, through walls. */
export const LIGHT_RANGE = 4;

/**
 * In round 1 a hero walks a cell less for each player who moves later, to offset going first.
 * An expedition keeps that advantage, and from tier 2 gives it to the rival.
 */
export function speedOf(state: HeroesState, hero: Hero): number {
  const { round, turn, first, players, isPuzzle, perks } = state;
  const { speed } = traitsOf(state, turn, hero);
  return round === 1 && !isPuzzle && !perks ? speed - cycle(first - 1 - turn, players) : speed;
}

/** Whether the player to move may walk on a cell, or aim at it. */
function isSeen(state: HeroesState, cell: Cell): boolean {
  return state.turn !== 1 || !isDark(state, cell);
}

/** Adds to `lit` what seat 1's heroes see from where they stand. */
export function withLight(state: HeroesState): HeroesState {
  const { lit, map, teams } = state;
  if (!lit) return state;
  const isNear = (cell: Cell): boolean =>
    teams[0].some((hero) => blocksApart(map, hero.cell, cell) <= LIGHT_RANGE);
  return { ...state, lit: lit.map((wasLit, cell) => wasLit || isNear(cell)) };
}

/** Whether a trap on `cell` would freeze a hero of the player to move. */
export function catches(state: HeroesState, cell: Cell): boolean {
  return state.map.tiles[cell] === 'skip' && !hasPerk(state, state.turn, 'snowshoes');
}

export function endsWalk(state: HeroesState, cell: Cell): boolean {
  const tile = state.map.tiles[cell];
  return tile === 'flag' || tile === 'exit' || catches(state, cell);
}

/**
 * The cells that a hero can walk over this turn, with the steps to each. It walks past other heroes,
 * but a flag or a trap stops it, and the exit lets only the leader out.
 */
export function reachOf(state: HeroesState, hero: Hero): Map<Cell, number> {
  const { map, turn } = state;
  const reach = new Map<Cell, number>();
  if (hero.frozen > 0) return reach;
  const speed = speedOf(state, hero);
  const hasChalk = hasPerk(state, turn, 'chalk');
  const isOpen = (cell: Cell, passesWalls = false): boolean => {
    const tile = map.tiles[cell];
    if (tile === 'wall' && !(passesWalls && depthOf(map, cell) > 0)) return false;
    return isSeen(state, cell) && (tile !== 'exit' || marginOf(state, turn) > 0);
  };
  // The border is wall, or an exit that ends the walk, so no stride leaves the map.
  const strides = [-map.width, map.width, -1, 1];
  for (const [cell, steps] of reach.set(hero.cell, 0)) {
    if (steps === speed || endsWalk(state, cell)) continue;
    for (const stride of strides) {
      const next = cell + stride;
      if (isOpen(next, hasChalk && steps === 0) && !reach.has(next)) reach.set(next, steps + 1);
    }
  }
  if (!hasPerk(state, turn, 'skates')) return reach;
  // A walk may end in a slide, straight on from its last step.
  for (const [from, steps] of [...reach].filter(([cell]) => !endsWalk(state, cell))) {
    for (const stride of strides.filter((one) => reach.get(from - one) === steps - 1)) {
      for (let cell = from + stride; isOpen(cell); cell += stride) {
        if (!reach.has(cell)) reach.set(cell, speed);
        if (endsWalk(state, cell)) break;
      }
    }
  }
  return reach;
}

export function canStopAt(state: HeroesState, hero: Hero, cell: Cell): boolean {
  return cell === hero.cell || (state.map.tiles[cell] !== 'wall' && !isOccupied(state, cell));
}

/** Every walk that the player to move can make, standing still included. */
export function walksOf(state: HeroesState): Action[] {
  const walks: Action[] = [];
  state.teams[state.turn - 1].forEach((hero, index) => {
    for (const to of reachOf(state, hero).keys())
      if (canStopAt(state, hero, to)) walks.push({ hero: index, to });
  });
  return walks;
}

/** Every walk, first by itself and then with each target of the hero's ability. */
export function actionsOf(state: HeroesState): Action[] {
  const finders = state.teams[state.turn - 1].map((hero) => targetFinder(state, hero));
  const actions: Action[] = [];
  for (const walk of walksOf(state)) {
    const { hero, to } = walk;
    actions.push(walk);
    for (const target of finders[hero](to)) actions.push({ hero, to, target });
  }
  return actions;
}

/** The cells that a hero's ability could be used on, once it has walked to `from`. */
export function targetsOf(state: HeroesState, hero: Hero, from: Cell): Cell[] {
  return targetFinder(state, hero)(from);
}

/** The rivals that the player to move can use an ability on. */
function exposedIn<One extends Hero>(
  state: HeroesState,
  teams: readonly (readonly One[])[],
): One[] {
  return teams.flatMap((team, index) => {
    const hasAmulet = hasPerk(state, index + 1, 'amulet');
    return index + 1 === state.turn ? [] : team.filter(({ safe }) => safe === 0 && !hasAmulet);
  });
}

function targetFinder(state: HeroesState, hero: Hero): (from: Cell) => Cell[] {
  if (hero.cooldown > 0) return () => [];
  const { map, teams, turn } = state;
  const { ability, range } = traitsOf(state, turn, hero);
  const has = (perk: Perk): boolean => hasPerk(state, turn, perk);
  const isFree = (cell: Cell): boolean =>
    map.tiles[cell] === 'floor' && canStopAt(state, hero, cell);
  const isFlag = (cell: Cell): boolean => map.tiles[cell] === 'flag';
  const around =
    (fits: (cell: Cell, from: Cell) => boolean) =>
    (from: Cell): Cell[] =>
      cellsAround(map, from, range).filter((cell) => isSeen(state, cell) && fits(cell, from));
  const among = (heroes: readonly Hero[], more: Cell[] = []): ((from: Cell) => Cell[]) => {
    const cells = [...heroes.map(({ cell }) => cell), ...more].sort((one, other) => one - other);
    return (from) =>
      cells.filter(
        (cell) => cell !== from && blocksApart(map, from, cell) <= range && isSeen(state, cell),
      );
  };
  const finder = (): ((from: Cell) => Cell[]) => {
    switch (ability) {
      case 'break':
        return around((cell, from) => {
          if (map.tiles[cell] !== 'wall' || depthOf(map, cell) === 0) return false;
          const beyond = 2 * cell - from;
          return !has('mortar') || (isSeen(state, beyond) && (isFlag(beyond) || isFree(beyond)));
        });
      case 'leap':
        return around((cell) => isFlag(cell) || isFree(cell));
      case 'trap':
        if (state.isPuzzle) return among([], cellsWith(map, 'skip'));
        return around((cell, from) => {
          const pullsFrom = LASSO_RANGE + range - TRAITS.trapper.range;
          if (isFlag(cell)) return has('lasso') && blocksApart(map, from, cell) <= pullsFrom;
          return map.tiles[cell] === 'skip' || isFree(cell);
        });
      case 'swap':
        return among(
          [...exposedIn(state, teams), ...teams[turn - 1].filter((one) => one !== hero)],
          has('mask') ? cellsWith(map, 'flag') : [],
        );
      case 'freeze':
        return among(exposedIn(state, teams));
      case 'steal':
        return among(exposedIn(state, teams).filter(({ flags }) => flags > 0));
    }
  };
  const find = finder();
  return (from) => (catches(state, from) || map.tiles[from] === 'exit' ? [] : find(from));
}

/** In reading order, without `centre` itself. */
function cellsAround(map: MazeMap, centre: Cell, range: number): Cell[] {
  const cells: Cell[] = [];
  const [row, column] = [rowOf(map, centre), columnOf(map, centre)];
  for (let down = -range; down <= range; down++) {
    const span = range - Math.abs(down);
    for (let across = -span; across <= span; across++) {
      const cell = cellAt(map, row + down, column + across);
      if (cell !== undefined && cell !== centre) cells.push(cell);
    }
  }
  return cells;
}

/** How many of its player's turns a hero misses, after a trap or a Yeti. */
export const FROZEN_TURNS = 3;
/** How long a hero is safe once it has been robbed, or once it can move again. */
export const SAFE_TURNS = 3;

type Draft<Value> = { -readonly [Key in keyof Value]: Value[Key] };

function start(options: HeroesOptions, seed: number): HeroesState {
  const { map, posts, team, first } = generateHeroes(seed, options.players);
  const teams = posts.map((cells) => cells.map((cell, index) => newHero(team[index], cell)));
  return { ...options, map, teams, first, turn: 1, round: PICKING };
}

type Ending = 'majority' | 'no-flags' | 'exit' | 'last-round';

export function endingOf(state: HeroesState): Ending | undefined {
  const { map, teams, round } = state;
  const isLate = round > lastRoundOf(state);
  if (state.isPuzzle)
    return flagsLeft(state) === 0 ? 'no-flags' : isLate ? 'last-round' : undefined;
  if (Math.max(...flagCounts(state)) >= majorityOf(state)) return 'majority';
  if (!map.tiles.includes('flag')) return 'no-flags';
  if (teams.some((team) => team.some(({ cell }) => map.tiles[cell] === 'exit'))) return 'exit';
  return isLate ? 'last-round' : undefined;
}

function outcome(state: HeroesState): Outcome | undefined {
  return endingOf(state) && outcomeOfLeaders(leadersOf(state));
}

function passTurn(state: HeroesState): HeroesState {
  const { turn, first, round, players } = state;
  const next = state.isPuzzle ? turn : (turn % players) + 1;
  const isRoundOver = next === (round === PICKING ? 1 : first);
  return isRoundOver ? { ...state, turn: first, round: round + 1 } : { ...state, turn: next };
}

/** A copy of every hero, with a turn taken off the counters of the player to move. */
function aged({ teams, turn, isPuzzle }: HeroesState, by = 1): Draft<Hero>[][] {
  const less = (turns: number): number => Math.max(0, turns - by);
  const age = (hero: Hero): Hero => ({
    ...hero,
    cooldown: less(hero.cooldown),
    frozen: less(hero.frozen),
    safe: less(hero.safe),
  });
  return teams.map((team, index) =>
    team.map((hero) => (index === turn - 1 || isPuzzle ? age(hero) : { ...hero })),
  );
}

function freeze(hero: Draft<Hero>): void {
  hero.frozen = FROZEN_TURNS;
  hero.safe = FROZEN_TURNS + SAFE_TURNS;
}

/** Carries out an action that is known to be legal, and passes the turn. */
export function perform(
  state: HeroesState,
  { hero: index, to, target }: Action,
): { state: HeroesState; events: HeroesEvent[] } {
  const { turn } = state;
  const has = (perk: Perk): boolean => hasPerk(state, turn, perk);
  const before = state.teams[turn - 1][index];
  const keepsTurn = target !== undefined && to === before.cell && has('drum');
  const teams = aged(state, keepsTurn ? 0 : 1);
  const hero = teams[turn - 1][index];
  const events: HeroesEvent[] = [];
  let { map } = state;
  const tell = (kind: Deed, cell: Cell): void =>
    void events.push({ kind, seat: turn, hero: hero.kind, from: hero.cell, to: cell });
  const lay = (cell: Cell, tile: Tile): void => {
    map = { ...map, tiles: map.tiles.with(cell, tile) };
  };
  const takeFlag = (cell: Cell): void => {
    lay(cell, 'floor');
    hero.flags++;
    tell('flag', cell);
  };
  const enter = (cell: Cell): void => {
    const tile = map.tiles[cell];
    hero.cell = cell;
    if (tile === 'floor') return;
    if (tile === 'exit') return tell('exit', cell);
    if (tile === 'flag') return takeFlag(cell);
    lay(cell, 'floor');
    if (tile !== 'skip') return;
    if (catches(state, cell)) freeze(hero);
    tell(hero.frozen > 0 ? 'caught' : 'disarm', cell);
  };
  const rob = (other: Draft<Hero>): void => {
    other.flags--;
    other.safe = Math.max(other.safe, SAFE_TURNS);
    hero.flags++;
  };
  const freezeWithin = (range: number): void => {
    for (const other of exposedIn(state, teams)) {
      if (blocksApart(map, hero.cell, other.cell) > range) continue;
      freeze(other);
      tell('freeze', other.cell);
    }
  };
  const useAbility = (cell: Cell): void => {
    const { ability, cooldown } = traitsOf(state, turn, before);
    const tile = map.tiles[cell];
    const other = teams
      .find((team) => team.some((one) => one.cell === cell))
      ?.find((one) => one.cell === cell);
    hero.cooldown = cooldown;
    if (ability === 'trap') {
      if (tile === 'flag') return takeFlag(cell);
      tell(tile === 'skip' ? 'disarm' : 'trap', cell);
      return lay(cell, tile === 'skip' ? 'floor' : 'skip');
    }
    if (!other) {
      const landing = ability === 'break' && has('mortar') ? 2 * cell - hero.cell : cell;
      tell(ability === 'break' ? ability : 'leap', landing);
      enter(landing);
      if (ability === 'break' && has('hammer')) freezeWithin(HAMMER_RANGE);
      return;
    }
    tell(ability, cell);
    if (ability === 'swap') [other.cell, hero.cell] = [hero.cell, other.cell];
    if (ability === 'steal') rob(other);
    if (ability !== 'freeze') return;
    freeze(other);
    if (!has('icicle') || other.flags === 0) return;
    rob(other);
    tell('steal', cell);
  };

  tell('walk', to);
  enter(to);
  if (target !== undefined) useAbility(target);
  if (has('lodestone') && hero.frozen === 0) {
    const near = cellsWith(map, 'flag').filter((cell) => gapBetween(map, hero.cell, cell) === 1);
    near.forEach(takeFlag);
  }
  if (hero.flags > before.flags && has('bell')) hero.cooldown = 0;
  if (hero.flags > before.flags && has('gong')) freezeWithin(GONG_RANGE);
  const after = withLight({ ...state, map, teams });
  return { state: keepsTurn ? after : passTurn(after), events };
}

export function moveFor({ map }: HeroesState, { hero, to, target }: Action): HeroesMove {
  const spotOf = (cell: Cell): Spot => [rowOf(map, cell), columnOf(map, cell)];
  return {
    kind: 'act',
    hero,
    to: spotOf(to),
    target: target === undefined ? target : spotOf(target),
  };
}

function act(state: HeroesState, action: Action): Played<HeroesState, HeroesEvent> {
  const { to, target } = action;
  const hero = state.teams[state.turn - 1].at(action.hero);
  if (!hero) return fail('invalid');
  if (!reachOf(state, hero).has(to) || !canStopAt(state, hero, to)) return fail('blocked');
  if (target !== undefined && !targetsOf(state, hero, to).includes(target)) return fail('invalid');
  return ok(perform(state, action));
}

function pickTeam(
  state: HeroesState,
  kinds: readonly HeroKind[],
): Played<HeroesState, HeroesEvent> {
  const { teams, turn: seat } = state;
  const places = teams[seat - 1];
  const isTeam = kinds.length === places.length && new Set(kinds).size === kinds.length;
  if (!isTeam) return fail('invalid');
  const team = places.map((hero, index) => ({ ...hero, kind: kinds[index] }));
  const picked = { ...state, teams: teams.with(seat - 1, team) };
  return ok({ state: passTurn(picked), events: [{ kind: 'team', seat }] });
}

function play(state: HeroesState, seat: Seat, move: HeroesMove): Played<HeroesState, HeroesEvent> {
  if (endingOf(state)) return fail('over');
  if (seat !== state.turn) return fail('not-your-turn');
  if ((move.kind === 'team') !== (state.round === PICKING)) return fail('invalid');
  const cellOf = (spot: Spot): Cell => cellAt(state.map, ...spot) ?? NOWHERE;
  switch (move.kind) {
    case 'team':
      return pickTeam(state, move.heroes);
    case 'act':
      return act(state, {
        hero: move.hero,
        to: cellOf(move.to),
        target: move.target && cellOf(move.target),
      });
    case 'pass':
      return ok({
        state: passTurn({ ...state, teams: aged(state) }),
        events: [{ kind: 'pass', seat }],
      });
  }
}

/** Every ordered choice of `size` different heroes. */
function teamsOf(size: number): HeroKind[][] {
  if (size === 0) return [[]];
  return teamsOf(size - 1).flatMap((team) =>
    HERO_KINDS.filter((kind) => !team.includes(kind)).map((kind) => [...team, kind]),
  );
}

function legalMoves(state: HeroesState, seat: Seat): HeroesMove[] {
  if (endingOf(state) || seat !== state.turn) return [];
  if (state.round === PICKING)
    return teamsOf(state.teams[seat - 1].length).map((heroes) => ({ kind: 'team', heroes }));
  return [...actionsOf(state).map((action) => moveFor(state, action)), { kind: 'pass' }];
}

export const heroesRules: Rules<HeroesOptions, HeroesState, HeroesMove, HeroesEvent> = {
  start,
  optionsOf: ({ players, opponent, people }) => ({ players, opponent, people }),
  toAct: (state) => state.turn,
  legalMoves,
  play,
  outcome,
};
