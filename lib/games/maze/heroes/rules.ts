import { cellAt, columnOf, rowOf, type Cell } from '../../../core/grid';
import { fail, ok } from '../../../core/result';
import type { Outcome, Played, Rules, Seat } from '../../../core/rules';
import { NOWHERE, type Tile } from '../geometry';
import { generateHeroes } from './generate';
import { canStopAt, reachOf, targetsOf } from './geometry';
import { TRAITS, type HeroKind } from './roster';
import {
  flagCounts,
  LAST_ROUND,
  leadersOf,
  majorityOf,
  newHero,
  PICKING,
  type Action,
  type Deed,
  type Hero,
  type HeroesEvent,
  type HeroesMove,
  type HeroesOptions,
  type HeroesState,
  type Place,
} from './state';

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

export type Ending = 'majority' | 'no-flags' | 'exit' | 'last-round';

export function endingOf(state: HeroesState): Ending | undefined {
  const { map, teams, round } = state;
  if (Math.max(...flagCounts(state)) >= majorityOf(state)) return 'majority';
  if (!map.tiles.includes('flag')) return 'no-flags';
  if (teams.some((team) => team.some(({ cell }) => map.tiles[cell] === 'exit'))) return 'exit';
  return round > LAST_ROUND ? 'last-round' : undefined;
}

function outcome(state: HeroesState): Outcome | undefined {
  if (!endingOf(state)) return undefined;
  const leaders = leadersOf(state);
  if (!leaders.includes(1)) return 'lost';
  return leaders.length > 1 ? 'draw' : 'won';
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
  const placeOf = (cell: Cell): Place => [rowOf(map, cell), columnOf(map, cell)];
  return {
    kind: 'act',
    hero,
    to: placeOf(to),
    target: target === undefined ? target : placeOf(target),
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
  const cellOf = (place: Place): Cell => cellAt(state.map, ...place) ?? NOWHERE;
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

export const heroesRules: Rules<HeroesOptions, HeroesState, HeroesMove, HeroesEvent> = {
  start,
  optionsOf: ({ players, opponent, people }) => ({ players, opponent, people }),
  toAct: (state) => state.turn,
  play,
  outcome,
};
