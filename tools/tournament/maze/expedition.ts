import { range } from '../../../lib/core/lists';
import { Random } from '../../../lib/core/random';
import type { Skill } from '../../../lib/games/maze/rules/classic-bot';
import {
  arriveAt,
  expeditionRules as rules,
  expeditionView,
} from '../../../lib/games/maze/rules/expedition';
import { chooseExpeditionMove } from '../../../lib/games/maze/rules/expedition-bot';
import { BEARERS, dealRoads } from '../../../lib/games/maze/rules/expedition-deal';
import {
  isWon,
  phaseOf,
  STOPS,
  type ExpeditionState,
} from '../../../lib/games/maze/rules/expedition-state';
import { HERO_KINDS, type HeroKind } from '../../../lib/games/maze/rules/heroes-state';
import { RELICS, type Relic } from '../../../lib/games/maze/rules/perks';
import { mean, percent, printTable } from '../figures';

export interface Traveller {
  readonly skill: Skill;
  readonly tier: number;
  /** By default each seed has the next hero. */
  readonly hero?: HeroKind;
  readonly choosesAtRandom?: boolean;
}

export function played(state: ExpeditionState, skill: Skill, random?: Random): ExpeditionState {
  const seat = rules.toAct(state);
  const view = expeditionView(state, [seat]);
  const move =
    random && view.choices.length > 0
      ? ({ kind: 'choose', choice: random.pick(view.choices) } as const)
      : chooseExpeditionMove(view, skill);
  const result = rules.play(state, seat, move);
  if (!result.ok) throw new Error(`Seed ${state.seed}: a move of seat ${seat} is ${result.error}`);
  return result.value.state;
}

/** Puzzles are dealt only if a road leads to them, which is quicker than `start`. */
export function setOut(tier: number, seed: number, team: HeroKind[]): ExpeditionState {
  const journey = { stop: 0, path: [], defeats: 0, lead: 0, relics: [] };
  return { ...journey, tier, seed, team, roads: dealRoads({ tier }, seed) };
}

export function travel(traveller: Traveller, seed: number): { isWon: boolean; turns: number } {
  const { skill, tier, hero = HERO_KINDS[seed % HERO_KINDS.length], choosesAtRandom } = traveller;
  const random = choosesAtRandom ? new Random(seed) : undefined;
  let [state, turns] = [setOut(tier, seed, [hero]), 0];
  for (; !rules.outcome(state); state = played(state, skill, random))
    turns += Number(rules.toAct(state) === 1);
  return { isWon: rules.outcome(state) === 'won', turns };
}

const winsOf = (ends: readonly { isWon: boolean }[]): string =>
  percent(mean(ends.map(({ isWon }) => Number(isWon))));

const MIDDLE_TIER = 5;

export function printTravellers(travellers: readonly Traveller[], seeds: number): void {
  const rows = travellers.map((traveller) => {
    const { skill, tier, hero = 'each', choosesAtRandom } = traveller;
    const ends = range(seeds).map((seed) => travel(traveller, seed));
    const turns = mean(ends.filter(({ isWon }) => isWon).map((end) => end.turns));
    return [
      skill,
      String(tier),
      hero,
      choosesAtRandom ? 'at random' : 'well',
      winsOf(ends),
      turns.toFixed(0),
    ];
  });
  printTable([['Player', 'Tier', 'First hero', 'Chooses', 'Wins', 'Turns to win'], ...rows]);
}

/** Between them they have every hero. */
const TEAMS: readonly HeroKind[][] = [
  ['giant', 'bandit'],
  ['illusionist', 'yeti'],
  ['acrobat', 'trapper'],
];
const RELIC_TIER = 8;

/** The hard computer plays one match. The seed also picks the stop, and so the region and the rival. */
function playMatch(team: HeroKind[], relics: Relic[], seed: number): { isWon: boolean } {
  const start = { ...setOut(RELIC_TIER, seed, team), relics, stop: 1 + (seed % (STOPS - 1)) };
  let state = arriveAt(
    start,
    start.roads[start.stop].findIndex(({ kind }) => kind === 'match'),
  );
  while (phaseOf(state) === 'match') state = played(state, 'hard');
  return { isWon: !!state.match && isWon(state.match) };
}

export function printRelics(matches: number): void {
  const winsWith = (team: HeroKind[], relics: Relic[]): string =>
    winsOf(range(matches).map((seed) => playMatch(team, relics, seed)));
  printTable([
    ['Relic', ...TEAMS.map((team) => team.join(', '))],
    ['none', ...TEAMS.map((team) => winsWith(team, []))],
    ...RELICS.map((relic) => [
      relic,
      ...TEAMS.map((team) =>
        team.includes(BEARERS[relic] ?? team[0]) ? winsWith(team, [relic]) : '',
      ),
    ]),
  ]);
}

/** An expedition is nine matches, so a figure has fewer of them than of other games. */
const SEEDS_A_GAME = 0.3;
const MATCHES_A_GAME = 0.1;

export function measureExpedition(games: number): void {
  const [seeds, matches] = [SEEDS_A_GAME, MATCHES_A_GAME].map((share) => Math.ceil(games * share));
  console.log(`\nExpedition, ${seeds} seeds a figure`);
  printTravellers(
    [
      { skill: 'normal', tier: 1 },
      { skill: 'normal', tier: 5 },
      { skill: 'hard', tier: 1 },
      { skill: 'hard', tier: 10 },
      { skill: 'hard', tier: MIDDLE_TIER },
      { skill: 'hard', tier: MIDDLE_TIER, choosesAtRandom: true },
      ...HERO_KINDS.map((hero): Traveller => ({ skill: 'normal', tier: 1, hero })),
    ],
    seeds,
  );
  console.log(`\nMatches won with one relic, of the same ${matches}`);
  printRelics(matches);
}
