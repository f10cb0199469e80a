import { cellAt, depthOf, type Cell } from '../../../core/grid';
import { range } from '../../../core/lists';
import { MAX_SEED, Random } from '../../../core/random';
import {
  hasHandicap,
  isChampionsStop,
  livesAt,
  regionAt,
  REGIONS,
  RIVALS,
  STOPS,
  type ExpeditionOptions,
  type ExpeditionState,
  type Journey,
  type Place,
} from './expedition-state';
import { cellsWith, NOWHERE } from './geometry';
import { withLight } from './heroes';
import {
  HERO_KINDS,
  newHero,
  TEAM_SIZE,
  type Hero,
  type HeroesState,
  type HeroKind,
} from './heroes-state';
import { carveWithLoops, scatter } from './loops';
import { RELICS, type Perk, type Relic } from './perks';
import { dealPuzzle, type Puzzle } from './puzzle-deal';

// Each is dealt from its own stream of the seed, so no choice changes what another road holds.
const STREAMS = { roads: 0, puzzles: 1, prizes: 100, mazes: 1000 };

export const MATCH_ROUNDS = 20;
const ROOSTER_TURNS = 1;
const PRIZES = 3;
const FLAG_GAP = 3;
const TRAP_GAP = 2;

/** Only a harder match and a champion offer these. */
export const RARE_RELICS: readonly Relic[] = [
  'boots',
  'rooster',
  'lodestone',
  'gong',
  'chalk',
  'mask',
  'lasso',
  'icicle',
];

/** A relic that only one hero can use is offered only to a team with that hero. */
export const BEARERS: Readonly<Partial<Record<Relic, HeroKind>>> = {
  mortar: 'giant',
  hammer: 'giant',
  mask: 'illusionist',
  pole: 'acrobat',
  lasso: 'trapper',
  icicle: 'yeti',
  gloves: 'bandit',
};

const CAMP: Place = { kind: 'camp' };
const PUZZLE: Place = { kind: 'puzzle' };

export function dealRoads(options: ExpeditionOptions, seed: number): Place[][] {
  const random = new Random(seed, STREAMS.roads);
  const roads = REGIONS.flatMap(({ rivals, champion }, region): Place[][] => {
    const [one, two, three] = random.sample(rivals);
    const match = (rival: typeof one, isHard = false): Place => ({ kind: 'match', rival, isHard });
    const hasCamp = region === REGIONS.length - 1 || !hasHandicap(options, 'fewerCamps');
    return [
      random.sample([match(one), match(two, true), region === 0 ? match(three) : PUZZLE]),
      random.sample([
        match(three),
        region === 0 ? PUZZLE : match(one, true),
        hasCamp ? CAMP : match(two),
      ]),
      [match(champion)],
    ];
  });
  if (options.tier > 1) return roads;
  // The first tier is the tutorial, so it opens with the gentlest rival and no choice.
  const other = random.sample(REGIONS[0].rivals.slice(1));
  return roads
    .with(0, [{ kind: 'match', rival: 'pim', isHard: false }])
    .with(1, [
      { kind: 'match', rival: other[0], isHard: false },
      { kind: 'match', rival: other[1], isHard: true },
      PUZZLE,
    ]);
}

/** Its grade is its region's number. */
export function puzzleOfRegion(seed: number, region: number): Puzzle {
  return dealPuzzle(region + 1, new Random(seed, STREAMS.puzzles + region).between(0, MAX_SEED));
}

export function withPuzzlesAhead(state: ExpeditionState): ExpeditionState {
  const { roads, stop: here, seed } = state;
  const ahead = state.defeats < livesAt(state) ? range(STOPS).slice(here) : [];
  const stops = ahead.filter((stop) => roads[stop].some(({ kind }) => kind === 'puzzle'));
  const puzzles = REGIONS.map((region, index) =>
    stops.some((stop) => regionAt(stop) === region) ? puzzleOfRegion(seed, index) : undefined,
  );
  return { ...state, puzzles };
}

type Match = Extract<Place, { kind: 'match' }>;

/** Who and what a rival brings to a stop. */
export function forcesOf(
  journey: Journey,
  stop: number,
  { rival, isHard }: Match,
): { team: HeroKind[]; relics: Relic[] } {
  const { team, heroes, relics } = RIVALS[rival];
  const size = heroes + Number(isHard) + Number(hasHandicap(journey, 'largerTeams'));
  const brought = [
    isHard || isChampionsStop(stop),
    hasHandicap(journey, isChampionsStop(stop) ? 'championRelics' : 'rivalRelics'),
  ];
  return {
    team: (team.length > 0 ? team : journey.team).slice(0, size),
    relics: relics.slice(0, brought.filter(Boolean).length),
  };
}

/** The parts of a match that follow from the expedition, and not from its maze or its turns. */
export function settingsOfMatch(
  journey: Journey,
  place: Match,
): Pick<HeroesState, 'players' | 'opponent' | 'people' | 'lastRound' | 'perks'> {
  const { perk } = regionAt(journey.stop);
  const weather: Perk[] = perk ? [perk] : [];
  const { relics } = forcesOf(journey, journey.stop, place);
  const perks = [journey.relics, relics].map((own) => [...own, ...weather]);
  return { players: 2, opponent: 'normal', people: 1, lastRound: MATCH_ROUNDS, perks };
}

/** The maze looks the same from both ends. After a defeat, a champion has a new one. */
export function dealMatch(state: ExpeditionState, place: Match): HeroesState {
  const { seed, stop, lane = 0, defeats, relics } = state;
  const isChampion = isChampionsStop(stop);
  const variant = isChampion ? defeats : lane;
  const random = new Random(seed, STREAMS.mazes + variant * STOPS + stop);
  const { size, loopPercent, flags, traps, perk } = regionAt(stop);
  const last = size.width * size.height - 1;
  const symmetry = (cell: Cell): Cell[] => [cell, last - cell];
  const tiles = carveWithLoops(random, symmetry, loopPercent, size);
  const map = { ...size, tiles };
  const posts = [
    [1, 1],
    [size.height - 2, 1],
    [1, size.width >> 1],
  ].map(([row, column]) => cellAt(size, row, column) ?? NOWHERE);
  const taken = [last / 2, ...posts.flatMap(symmetry)];
  tiles[last / 2] = 'flag';
  const lay = (tile: 'flag' | 'skip', count: number, gap: number): void => {
    const cells = scatter(random, cellsWith(map, 'floor'), { count, gap, taken, symmetry, size });
    for (const cell of cells.flatMap(symmetry)) tiles[cell] = tile;
  };
  lay('flag', flags + Number(isChampion), FLAG_GAP);
  if (stop > 0) lay('skip', traps, TRAP_GAP);

  const frozen = relics.includes('rooster') ? ROOSTER_TURNS : 0;
  const rivals = forcesOf(state, stop, place).team.map((kind, index): Hero => ({
    ...newHero(kind, last - posts[index]),
    frozen,
  }));
  const first = hasHandicap(state, 'rivalsStart') ? 2 : 1;
  return withLight({
    ...settingsOfMatch(state, place),
    map,
    teams: [state.team.map((kind, index) => newHero(kind, posts[index])), rivals],
    first,
    turn: first,
    round: 1,
    ...(!perk && { lit: range(last + 1).map((cell) => depthOf(size, cell) === 0) }),
  });
}

export function recruitAt({ seed, stop, team }: ExpeditionState): HeroKind[] {
  const strangers = new Random(seed, STREAMS.prizes + STOPS + stop).sample(HERO_KINDS);
  return strangers.filter((kind) => !team.includes(kind)).slice(0, 1);
}

export function prizesAt(state: ExpeditionState, place: Place): (HeroKind | Relic)[] {
  const { seed, stop, team, relics } = state;
  const isRich = isChampionsStop(stop) || (place.kind === 'match' && place.isHard);
  const isOff = (relic: Relic): number => Number(RARE_RELICS.includes(relic) !== isRich);
  const useful = new Random(seed, STREAMS.prizes + stop)
    .sample(RELICS)
    .filter((relic) => !relics.includes(relic) && team.includes(BEARERS[relic] ?? team[0]))
    .sort((one, other) => isOff(one) - isOff(other));
  return [...(team.length < TEAM_SIZE ? recruitAt(state) : []), ...useful].slice(0, PRIZES);
}
