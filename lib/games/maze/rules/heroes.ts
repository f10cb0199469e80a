import { cellAt, columnOf, depthOf, rowOf, type Cell } from '../../../core/grid';
import { cycle } from '../../../core/lists';
import { fail, ok } from '../../../core/result';
import {
  outcomeOfLeaders,
  type Outcome,
  type Played,
  type Rules,
  type Seat,
} from '../../../core/rules';
import { NOWHERE, waysFrom, type MazeMap, type Tile } from './geometry';
import { generateHeroes } from './heroes-deal';
import {
  flagCounts,
  HERO_KINDS,
  isOccupied,
  LAST_ROUND,
  leadersOf,
  majorityOf,
  marginOf,
  newHero,
  PICKING,
  TRAITS,
  type Ability,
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

/** In round 1 a hero walks a cell less for each player who moves later. That offsets going first. */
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

/** Every walk that the player to move can make, standing still included. */
export function walksOf(state: HeroesState): Action[] {
  return state.teams[state.turn - 1].flatMap((hero, index) =>
    [...reachOf(state, hero).keys()]
      .filter((to) => canStopAt(state, hero, to))
      .map((to) => ({ hero: index, to })),
  );
}

/** Every walk, first by itself and then with each target of the hero's ability. */
export function actionsOf(state: HeroesState): Action[] {
  const team = state.teams[state.turn - 1];
  return walksOf(state).flatMap((walk) => [
    walk,
    ...targetsOf(state, team[walk.hero], walk.to).map((target) => ({ ...walk, target })),
  ]);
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
  if (Math.max(...flagCounts(state)) >= majorityOf(state)) return 'majority';
  if (!map.tiles.includes('flag')) return 'no-flags';
  if (teams.some((team) => team.some(({ cell }) => map.tiles[cell] === 'exit'))) return 'exit';
  return round > LAST_ROUND ? 'last-round' : undefined;
}

function outcome(state: HeroesState): Outcome | undefined {
  return endingOf(state) && outcomeOfLeaders(leadersOf(state));
}

function passTurn(state: HeroesState): HeroesState {
  const { turn, first, round, players } = state;
  const next = (turn % players) + 1;
  const isRoundOver = next === (round === PICKING ? 1 : first);
  return isRoundOver ? { ...state, turn: first, round: round + 1 } : { ...state, turn: next };
}

/** A copy of every hero, with a turn taken off the counters of the player to move. */
function aged({ teams, turn }: HeroesState): Draft<Hero>[][] {
  const less = (turns: number): number => Math.max(0, turns - 1);
  const age = (hero: Hero): Hero => ({
    ...hero,
    cooldown: less(hero.cooldown),
    frozen: less(hero.frozen),
    safe: less(hero.safe),
  });
  return teams.map((team, index) =>
    team.map((hero) => (index === turn - 1 ? age(hero) : { ...hero })),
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
  const teams = aged(state);
  const hero = teams[state.turn - 1][index];
  const events: HeroesEvent[] = [];
  let { map } = state;
  const tell = (kind: Deed, cell: Cell): void =>
    void events.push({ kind, seat: state.turn, hero: hero.kind, from: hero.cell, to: cell });
  const lay = (cell: Cell, tile: Tile): void => {
    map = { ...map, tiles: map.tiles.with(cell, tile) };
  };
  const enter = (cell: Cell): void => {
    const tile = map.tiles[cell];
    hero.cell = cell;
    if (tile === 'floor') return;
    if (tile === 'exit') return tell('exit', cell);
    lay(cell, 'floor');
    if (tile === 'flag') {
      hero.flags++;
      tell('flag', cell);
    } else if (tile === 'skip') {
      freeze(hero);
      tell('caught', cell);
    }
  };

  tell('walk', to);
  enter(to);
  if (target !== undefined) {
    const { ability, cooldown } = TRAITS[hero.kind];
    const disarms = map.tiles[target] === 'skip';
    const other = teams
      .find((team) => team.some(({ cell }) => cell === target))
      ?.find(({ cell }) => cell === target);
    hero.cooldown = cooldown;
    tell(disarms ? 'disarm' : ability, target);
    if (!other) {
      if (ability === 'trap') lay(target, disarms ? 'floor' : 'skip');
      else enter(target);
    } else if (ability === 'swap') {
      [other.cell, hero.cell] = [hero.cell, other.cell];
    } else if (ability === 'freeze') {
      freeze(other);
    } else {
      other.flags--;
      other.safe = SAFE_TURNS;
      hero.flags++;
    }
  }
  return { state: passTurn({ ...state, map, teams }), events };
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
