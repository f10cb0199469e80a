import type { Size } from '../../../core/grid';
import { endingOf } from './heroes';
import { leadersOf, type HeroesState, type HeroKind } from './heroes-state';
import type { Perk, Relic } from './perks';
import type { Puzzle } from './puzzle-deal';
import { isAtPar, puzzleRules, type PuzzleState } from './puzzle';

export const HIGHEST_TIER = 10;
export const MOST_DEFEATS = 3;
export const STOPS_A_REGION = 3;
export const LANES = 3;

/** The tier from which each handicap holds. */
const HANDICAPS = {
  rivalsStart: 2,
  alertRivals: 3,
  championRelics: 4,
  oneAttempt: 5,
  rivalRelics: 6,
  fewerCamps: 7,
  largerTeams: 8,
  cunningRivals: 9,
  twoLives: 10,
} as const;
export type Handicap = keyof typeof HANDICAPS;

interface RivalTraits {
  /** In the order in which they join in. The Shadow has the player's own. */
  readonly team: readonly HeroKind[];
  /** How many of them always play. */
  readonly heroes: number;
  readonly relics: readonly Relic[];
}

// prettier-ignore
export const RIVALS = {
  pim:    { heroes: 1, team: ['giant', 'acrobat', 'trapper'],       relics: ['boots', 'mortar'] },
  orla:   { heroes: 2, team: ['yeti', 'giant', 'acrobat'],          relics: ['spyglass', 'boots'] },
  tolo:   { heroes: 1, team: ['acrobat', 'bandit', 'giant'],        relics: ['pole', 'bell'] },
  berke:  { heroes: 2, team: ['giant', 'acrobat', 'yeti'],          relics: ['hammer', 'boots'] },
  sable:  { heroes: 2, team: ['bandit', 'giant', 'acrobat'],        relics: ['gloves', 'hourglass'] },
  nuka:   { heroes: 2, team: ['trapper', 'acrobat', 'yeti'],        relics: ['snowshoes', 'lasso'] },
  twins:  { heroes: 2, team: ['acrobat', 'giant', 'illusionist'],   relics: ['ember', 'boots'] },
  isolda: { heroes: 2, team: ['yeti', 'acrobat', 'giant'],          relics: ['icicle', 'boots'] },
  mirza:  { heroes: 2, team: ['illusionist', 'giant', 'bandit'],    relics: ['mask', 'boots'] },
  odo:    { heroes: 2, team: ['giant', 'acrobat', 'yeti'],          relics: ['lodestone', 'boots'] },
  vesper: { heroes: 2, team: ['acrobat', 'giant', 'yeti'],          relics: ['chalk', 'amulet'] },
  shadow: { heroes: 3, team: [],                                    relics: ['lodestone', 'gong'] },
} as const satisfies Record<string, RivalTraits>;
export type Rival = keyof typeof RIVALS;

export interface Region {
  readonly name: 'steppe' | 'glacier' | 'palace';
  /** Each side is 3 more than a multiple of 4, so that the centre is a room. */
  readonly size: Size;
  readonly loopPercent: number;
  /** In each half of the maze. One more flag is in the centre. */
  readonly flags: number;
  readonly traps: number;
  /** Its weather, which holds for both sides. A region with none is dark. */
  readonly perk?: Perk;
  readonly rivals: readonly Rival[];
  readonly champion: Rival;
}

export const REGIONS: readonly Region[] = [
  {
    name: 'steppe',
    size: { width: 15, height: 11 },
    loopPercent: 100,
    flags: 3,
    traps: 1,
    perk: 'tailwind',
    rivals: ['pim', 'orla', 'tolo'],
    champion: 'berke',
  },
  {
    name: 'glacier',
    size: { width: 19, height: 11 },
    loopPercent: 70,
    flags: 4,
    traps: 2,
    perk: 'skates',
    rivals: ['sable', 'nuka', 'twins'],
    champion: 'isolda',
  },
  {
    name: 'palace',
    size: { width: 15, height: 15 },
    loopPercent: 50,
    flags: 4,
    traps: 2,
    rivals: ['mirza', 'odo', 'vesper'],
    champion: 'shadow',
  },
];

export const STOPS = REGIONS.length * STOPS_A_REGION;

export type Place =
  | { readonly kind: 'match'; readonly rival: Rival; readonly isHard: boolean }
  | { readonly kind: 'puzzle' }
  | { readonly kind: 'camp' };

export interface ExpeditionOptions {
  readonly tier: number;
}

/** All of an expedition that its player may know. */
export interface Journey extends ExpeditionOptions {
  /** By stop: the places to choose from, each in a lane of its own. */
  readonly roads: readonly (readonly Place[])[];
  /** From 0. */
  readonly stop: number;
  /** The lane, from 0, of the place where the team is. Undefined while it is on the road. */
  readonly lane?: number;
  /** The lane taken at each earlier stop. */
  readonly path: readonly number[];
  readonly defeats: number;
  /** The flags by which the matches so far were won. */
  readonly lead: number;
  /** Empty until the first hero is chosen. */
  readonly team: readonly HeroKind[];
  readonly relics: readonly Relic[];
  /** A match or a puzzle stays here after it ends, until the team goes on. */
  readonly match?: HeroesState;
  readonly puzzle?: PuzzleState;
}

export interface ExpeditionState extends Journey {
  readonly seed: number;
  /** The puzzles still ahead, by region. Dealing one on arrival would delay a server's ticks. */
  readonly puzzles?: readonly (Puzzle | undefined)[];
}

/** A road is `road1` to `road3`. */
export type Choice = HeroKind | Relic | `road${number}` | 'rest' | 'onward';

export interface ExpeditionView extends Journey {
  readonly choices: readonly Choice[];
}

type Phase =
  | 'hero'
  | 'road'
  | 'match'
  | 'puzzle'
  | 'camp'
  | 'prize'
  /** After a lost match, or a puzzle that was not solved at par. */
  | 'setback'
  | 'won'
  | 'lost';

export function hasHandicap({ tier }: ExpeditionOptions, handicap: Handicap): boolean {
  return tier >= HANDICAPS[handicap];
}

/** In the order in which the tiers add them. */
export function handicapsAt(options: ExpeditionOptions): Handicap[] {
  return (Object.keys(HANDICAPS) as Handicap[]).filter((one) => hasHandicap(options, one));
}

export function livesAt(options: ExpeditionOptions): number {
  return MOST_DEFEATS - Number(hasHandicap(options, 'twoLives'));
}

export function regionAt(stop: number): Region {
  return REGIONS[Math.min(REGIONS.length - 1, Math.floor(stop / STOPS_A_REGION))];
}

export function isChampionsStop(stop: number): boolean {
  return stop % STOPS_A_REGION === STOPS_A_REGION - 1;
}

export function placeIn({ roads, stop, lane }: Journey): Place | undefined {
  return lane === undefined ? undefined : roads[stop][lane];
}

/** The rival of the match that is being played, or has just ended. */
export function rivalIn(journey: Journey): Rival | undefined {
  const place = placeIn(journey);
  return place?.kind === 'match' ? place.rival : undefined;
}

/** A draw is a defeat. */
export function isWon(match: HeroesState): boolean {
  return endingOf(match) !== undefined && !leadersOf(match).includes(2);
}

export function phaseOf(journey: Journey): Phase {
  const { team, stop, lane, match, puzzle, defeats } = journey;
  if (defeats >= livesAt(journey)) return 'lost';
  if (team.length === 0) return 'hero';
  if (lane === undefined) return 'road';
  if (puzzle && !puzzleRules.outcome(puzzle)) return 'puzzle';
  if (puzzle) return isAtPar(puzzle) ? 'prize' : 'setback';
  if (!match) return 'camp';
  if (!endingOf(match)) return 'match';
  if (!isWon(match)) return 'setback';
  return stop === STOPS - 1 ? 'won' : 'prize';
}

/** From one lane, a road leads to the same lane and to those beside it. */
export function lanesFrom({ roads }: Journey, stop: number, from: number | undefined): number[] {
  const lanes = roads[stop].map((_, lane) => lane);
  const isFree = from === undefined || lanes.length < LANES || roads[stop - 1].length < LANES;
  return lanes.filter((lane) => isFree || Math.abs(lane - from) <= 1);
}

export function rivalsMet({ roads, path, lane }: Journey): Rival[] {
  const lanes = lane === undefined ? path : [...path, lane];
  const places = lanes.map((one, stop) => roads[stop].at(one));
  return [...new Set(places.flatMap((place) => (place?.kind === 'match' ? place.rival : [])))];
}
