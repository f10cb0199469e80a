import type { Cell } from '../../../core/grid';
import { sum } from '../../../core/lists';
import { seatsUpTo, type Seat } from '../../../core/rules';
import type { Opponent } from './classic';
import { cellsWith, NOWHERE, type MazeMap } from './geometry';
import {
  EMBER_STEPS,
  GLOVES_RANGE,
  HOURGLASS_TURNS,
  POLE_RANGE,
  SPYGLASS_RANGE,
  type Perk,
} from './perks';

export const HERO_KINDS = ['giant', 'illusionist', 'acrobat', 'trapper', 'yeti', 'bandit'] as const;
export type HeroKind = (typeof HERO_KINDS)[number];

export type Ability = 'break' | 'swap' | 'leap' | 'trap' | 'freeze' | 'steal';

interface Traits {
  /** Cells a turn. */
  readonly speed: number;
  readonly ability: Ability;
  /** How many cells away its target may be, counted through walls. */
  readonly range: number;
  /** How many of its player's turns pass before the ability can be used again. */
  readonly cooldown: number;
}

export const TRAITS: Readonly<Record<HeroKind, Traits>> = {
  giant: { speed: 5, ability: 'break', range: 1, cooldown: 2 },
  illusionist: { speed: 4, ability: 'swap', range: 5, cooldown: 4 },
  acrobat: { speed: 4, ability: 'leap', range: 2, cooldown: 3 },
  trapper: { speed: 5, ability: 'trap', range: 5, cooldown: 2 },
  yeti: { speed: 5, ability: 'freeze', range: 5, cooldown: 4 },
  bandit: { speed: 4, ability: 'steal', range: 2, cooldown: 6 },
};

export const TEAM_SIZE = 3;
export const MOST_PLAYERS = 4;

export interface HeroesOptions {
  readonly players: number;
  /** The level of the seats that no person plays. With `human`, people play them all. */
  readonly opponent: Opponent;
  /** How many of the first seats people play, unless they play them all. */
  readonly people: number;
}

/** Its counters go down by one at the end of each of its player's turns. */
export interface Hero {
  readonly kind: HeroKind;
  readonly cell: Cell;
  readonly flags: number;
  /** Turns until its ability is ready. */
  readonly cooldown: number;
  /** Turns until it can move. */
  readonly frozen: number;
  /** Turns in which no rival's ability can touch it. */
  readonly safe: number;
}

export interface HeroesState extends HeroesOptions {
  readonly map: MazeMap;
  /** By seat, from seat 1. */
  readonly teams: readonly (readonly Hero[])[];
  readonly turn: Seat;
  /** Who opens each round, except that seat 1 always picks its team first. */
  readonly first: Seat;
  /** From 1. Round 0 is for picking teams. */
  readonly round: number;
  /** If it is not `LAST_ROUND`. */
  readonly lastRound?: number;
  /** By seat, from seat 1. */
  readonly perks?: readonly (readonly Perk[])[];
  /** In the dark: the cells that seat 1 has seen. It can walk on or aim at no other but a flag. */
  readonly lit?: readonly boolean[];
  /** Only seat 1 moves, no trap can be laid, and it goes on until seat 1 holds every flag. */
  readonly isPuzzle?: boolean;
}

/** A hero walks to `to`, which may be where it stands, and then uses its ability on any `target`. */
export interface Action {
  /** Counted from 0. */
  readonly hero: number;
  readonly to: Cell;
  readonly target?: Cell;
}

/** Row and column, from 0. Moves hold these and not cells, since they are read without a map. */
export type Spot = readonly [row: number, column: number];

export type HeroesMove =
  | { readonly kind: 'team'; readonly heroes: readonly HeroKind[] }
  | { readonly kind: 'act'; readonly hero: number; readonly to: Spot; readonly target?: Spot }
  | { readonly kind: 'pass' };

export type Deed = 'walk' | 'flag' | 'caught' | 'exit' | 'disarm' | Ability;

export type HeroesEvent =
  | { readonly kind: 'team' | 'pass'; readonly seat: Seat }
  | {
      readonly kind: Deed;
      readonly seat: Seat;
      readonly hero: HeroKind;
      readonly from: Cell;
      readonly to: Cell;
    };

/** Where the hero whose turn these events tell has ended up. */
export function cellAfter(events: readonly HeroesEvent[]): Cell {
  const last = events.findLast(({ kind }) => ['walk', 'leap', 'break', 'swap'].includes(kind));
  return last && 'to' in last ? last.to : NOWHERE;
}

/** The round in which teams are picked. */
export const PICKING = 0;
export const LAST_ROUND = 40;

export function newHero(kind: HeroKind, cell: Cell): Hero {
  return { kind, cell, flags: 0, cooldown: 0, frozen: 0, safe: 0 };
}

export function lastRoundOf({ lastRound }: HeroesState): number {
  return lastRound ?? LAST_ROUND;
}

export function hasPerk({ perks }: HeroesState, seat: Seat, perk: Perk): boolean {
  return perks !== undefined && perks[seat - 1].includes(perk);
}

/** A hero's traits, as its team's perks change them. */
export function traitsOf(state: HeroesState, seat: Seat, hero: Hero): Traits {
  const traits = TRAITS[hero.kind];
  if (!state.perks) return traits;
  const { ability } = traits;
  const bonus = (perk: Perk, amount: number, applies = true): number =>
    applies && hasPerk(state, seat, perk) ? amount : 0;
  const ember = hasPerk(state, seat, 'ember') && marginOf(state, seat) < 0 ? EMBER_STEPS : 0;
  return {
    ability,
    speed: traits.speed + bonus('boots', 1) + bonus('tailwind', 1, hero.flags === 0) + ember,
    range:
      traits.range +
      bonus('spyglass', SPYGLASS_RANGE, ability !== 'break') +
      bonus('pole', POLE_RANGE, ability === 'leap') +
      bonus('gloves', GLOVES_RANGE, ability === 'steal'),
    cooldown: Math.max(1, traits.cooldown - bonus('hourglass', HOURGLASS_TURNS)),
  };
}

/** A flag glows, so it is never in the dark. */
export function isDark({ lit, map }: HeroesState, cell: Cell): boolean {
  return lit?.[cell] === false && map.tiles[cell] !== 'flag';
}

/** The flags that seat 1 has still to take in a puzzle, from the map and from its rivals. */
export function flagsLeft(state: HeroesState): number {
  return cellsWith(state.map, 'flag').length + flagCounts(state)[1];
}

/** The flags that each seat holds, from seat 1. */
export function flagCounts({ teams }: HeroesState): number[] {
  return teams.map((team) => sum(team.map(({ flags }) => flags)));
}

export function majorityOf(state: HeroesState): number {
  return Math.floor((cellsWith(state.map, 'flag').length + sum(flagCounts(state))) / 2) + 1;
}

/** How many more flags `seat` holds than the best of its rivals. */
export function marginOf(state: HeroesState, seat: Seat): number {
  const counts = flagCounts(state);
  return counts[seat - 1] - Math.max(...counts.toSpliced(seat - 1, 1));
}

/** The seats with the most flags. A tie goes to the team whose best hero carries more. */
export function leadersOf(state: HeroesState): Seat[] {
  const totals = flagCounts(state);
  const bests = state.teams.map((team) => Math.max(...team.map(({ flags }) => flags)));
  const keepHighest = (seats: Seat[], values: number[]): Seat[] =>
    seats.filter((seat) => seats.every((other) => values[seat - 1] >= values[other - 1]));
  return [totals, bests].reduce(keepHighest, seatsUpTo(state.players));
}

export function isOccupied({ teams }: HeroesState, cell: Cell): boolean {
  return teams.some((team) => team.some((hero) => hero.cell === cell));
}

/** The team that the player to move was dealt, with any repeated hero replaced by another. */
export function suggestedTeam({ teams, turn }: HeroesState): HeroKind[] {
  const dealt = teams[turn - 1].map(({ kind }) => kind);
  return [...new Set([...dealt, ...HERO_KINDS])].slice(0, dealt.length);
}
