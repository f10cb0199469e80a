import { range, sum } from '../../../lib/core/lists';
import { Random } from '../../../lib/core/random';
import type { Seat } from '../../../lib/core/rules';
import { signsInClassic, signsInShadows } from '../../../lib/games/maze/coach/classic';
import { signsInHeroes } from '../../../lib/games/maze/coach/heroes';
import { chanceOf, FINAL_CHANCES } from '../../../lib/games/maze/coach/odds';
import { expeditionMaze } from '../../../lib/games/maze/expedition-game';
import { classicMaze, heroesMaze, shadowsMaze } from '../../../lib/games/maze/game';
import { SEATS, type MazeState } from '../../../lib/games/maze/rules/classic';
import { idleSteps, movesFor, type Skill } from '../../../lib/games/maze/rules/classic-bot';
import { arriveAt } from '../../../lib/games/maze/rules/expedition';
import {
  isWon,
  MOST_DEFEATS,
  STOPS,
  type ExpeditionState,
} from '../../../lib/games/maze/rules/expedition-state';
import { chooseHeroesMove } from '../../../lib/games/maze/rules/heroes-bot';
import { HERO_KINDS, type HeroesState } from '../../../lib/games/maze/rules/heroes-state';
import { RELICS } from '../../../lib/games/maze/rules/perks';
import { viewOf, type Mode } from '../../../lib/games/mode';
import { playThrough } from '../../../lib/games/timeline';
import { analyseAll, reportOn } from '../../../lib/session/analysis';
import { mean, percent, percentile, printTable } from '../figures';
import { setOut } from './expedition';

/** A computer, and the share in 100 of its turns that it plays at random. */
export type Player = readonly [skill: Skill, randomPercent: number];

const EQUALS: readonly Player[] = [
  ['normal', 0],
  ['normal', 15],
  ['hard', 0],
  ['hard', 10],
];
const [EASY, NORMAL, HARD, RANDOM]: readonly Player[] = [
  ['easy', 0],
  ['normal', 0],
  ['hard', 0],
  ['easy', 100],
];

/** A mode, and how the tournament plays one match of it. */
export interface Subject {
  readonly mode: Mode;
  start(seed: number): unknown;
  think(view: never, skill: Skill, seat: Seat): unknown[];
  signsIn(state: never): number[];
}

function subjectOf(typed: unknown, options: object, signsIn: Subject['signsIn']): Subject {
  const mode = typed as Mode;
  return {
    mode,
    signsIn,
    start(seed) {
      let state = mode.rules.start({ ...options, opponent: 'human' }, seed);
      while (!mode.coach?.isInMatch(state))
        state = playThrough(mode, state, mode.think?.(state, 1) ?? []);
      return state;
    },
    think: (view: object, opponent, seat) => mode.think?.({ ...view, opponent }, seat) ?? [],
  };
}

/** A match at any stop and tier, with a team and relics such as a traveller would have by then. */
function someMatch(seed: number): ExpeditionState {
  const random = new Random(seed);
  const stop = random.between(0, STOPS - 1);
  const team = random.sample(HERO_KINDS, Math.min(3, 1 + Math.ceil(stop / 4)));
  const relics = random.sample(RELICS, random.between(0, stop >> 1));
  const start = { ...setOut(random.between(1, 10), seed, team), relics, stop };
  return arriveAt(
    start,
    start.roads[stop].findIndex(({ kind }) => kind === 'match'),
  );
}

export const SUBJECTS: readonly Subject[] = [
  subjectOf(classicMaze, { computer: 2 }, signsInClassic),
  subjectOf(shadowsMaze, { computer: 2 }, signsInShadows),
  subjectOf(heroesMaze, { players: 2, people: 1 }, signsInHeroes),
  {
    mode: expeditionMaze as unknown as Mode,
    start: someMatch,
    think: ({ match }: { match: HeroesState }, skill) => [chooseHeroesMove(match, skill)],
    signsIn: ({ match }: { match: HeroesState }) => signsInHeroes(match),
  },
];

interface Game {
  readonly opening: unknown;
  readonly moves: readonly unknown[];
  /** Before each turn. */
  readonly states: readonly unknown[];
  /** For seat 1. */
  readonly result: number;
}

export function playMatch(
  subject: Subject,
  opening: unknown,
  players: readonly Player[],
  seed: number,
): Game {
  const { mode } = subject;
  const random = new Random(seed, 1);
  const [moves, states]: unknown[][] = [[], []];
  let state = opening;
  while (mode.coach?.isInMatch(state)) {
    const seat = mode.rules.toAct(state);
    const [skill, randomPercent] = players[seat - 1];
    const atRandom = (maze = state as MazeState): unknown[] =>
      mode.undo?.isFree
        ? movesFor(maze, random.pick(idleSteps(maze)))
        : [random.pick(mode.rules.legalMoves(state, seat))];
    const turn =
      random.between(1, 100) <= randomPercent
        ? atRandom()
        : subject.think(viewOf(mode, state, [seat]) as never, skill, seat);
    states.push(state);
    moves.push(...turn);
    state = playThrough(mode, state, turn);
  }
  const { match } = state as ExpeditionState;
  const result = match ? Number(isWon(match)) : FINAL_CHANCES[mode.rules.outcome(state) ?? 'draw'];
  return { opening, moves, states, result };
}

const isShadows = ({ mode }: Subject): boolean => mode.keyword === shadowsMaze.keyword;

/** The weights are fitted on seeds from here, and the least costs were chosen on seeds below those that measure. */
const FITTING_SEED = 1_000_000;
const measuringSeedOf = (subject: Subject): number => (isShadows(subject) ? 40_000 : 10_000);
/** Positions of one game are much alike, so only one in this many is used. */
const STRIDE = 5;

function positionsOf(
  subject: Subject,
  seeds: readonly number[],
): [state: unknown, result: number][] {
  return seeds.flatMap((seed) => {
    const player = EQUALS[seed % EQUALS.length];
    const { states, result } = playMatch(subject, subject.start(seed), [player, player], seed);
    return states
      .filter((_, turn) => turn % STRIDE === seed % STRIDE)
      .map((state): [unknown, number] => [state, result]);
  });
}

const FITTING_ROUNDS = 300;

/** Logistic regression, by one weight at a time. */
export function fitCoach(games: number): void {
  for (const subject of SUBJECTS) {
    const positions = positionsOf(
      subject,
      range(games).map((seed) => FITTING_SEED + seed),
    );
    const signs = positions.map(([state]) => subject.signsIn(state as never));
    const weights = signs[0].map(() => 0);
    for (let round = 0; round < FITTING_ROUNDS; round++) {
      const which = round % weights.length;
      const chances = signs.map((one) => chanceOf(one, weights));
      const slope = sum(signs.map((one, at) => (positions[at][1] - chances[at]) * one[which]));
      const curve = sum(signs.map((one, at) => chances[at] * (1 - chances[at]) * one[which] ** 2));
      weights[which] += curve > 0 ? slope / curve : 0;
    }
    console.log(`${subject.mode.keyword.en}: [${weights.map((one) => one.toFixed(2)).join(', ')}]`);
  }
}

/** How often the side with 60 to 70%, 70 to 80% and 80 to 90% goes on to win. */
function calibration(subject: Subject, seeds: readonly number[]): string[] {
  const sides = positionsOf(subject, seeds).map(([state, result]) => {
    const chance = subject.mode.coach?.chance(state) ?? 0;
    return chance >= 0.5 ? [chance, result] : [1 - chance, 1 - result];
  });
  return [6, 7, 8].map((tenth) =>
    percent(mean(sides.flatMap(([chance, won]) => (Math.floor(chance * 10) === tenth ? won : [])))),
  );
}

/** An expedition's accuracy is taken over three matches, the fewest that it can have. */
function measure(subject: Subject, seeds: readonly number[]): string[] {
  const { mode } = subject;
  const times: number[] = [];
  const trios = seeds.map((seed) => {
    const seat = subject.start === someMatch ? 1 : SEATS[seed % SEATS.length];
    const matches = range(subject.start === someMatch ? MOST_DEFEATS : 1);
    const [atRandom, easy, normal] = [RANDOM, EASY, NORMAL].map((player) => {
      const players = seat === 1 ? [player, HARD] : [HARD, player];
      const games = matches.map((match) =>
        playMatch(subject, subject.start(seed + match * seeds.length), players, seed),
      );
      const before = process.cpuUsage();
      const turns = games.map(({ opening, moves }) => analyseAll(mode, opening, moves, [seat]));
      times.push(process.cpuUsage(before).user / 1000);
      const { accuracy = 0 } = reportOn(mode, turns.flat(), seat);
      return { game: games[0], accuracy, mistakes: reportOn(mode, turns[0], seat).mistakes };
    });
    const own = (result: number): number => (seat === 1 ? result : 1 - result);
    // The equal players share out the mistakes, and play on for both sides. The figure of shadows
    // lies nearer to its target than that would tell, so there all of them take each mistake.
    const gains = [easy, normal].flatMap(({ game, mistakes }) =>
      mistakes.flatMap(({ number, played, verdict }, index) => {
        const players = isShadows(subject) ? EQUALS : [EQUALS[(seed + index) % EQUALS.length]];
        return players.map((player) => {
          const [better, worse] = [verdict.best, played].map((moves) => {
            const state = playThrough(mode, game.states[number - 1], moves);
            return own(playMatch(subject, state, [player, player], seed).result);
          });
          return better - worse;
        });
      }),
    );
    const isInOrder = atRandom.accuracy < easy.accuracy && easy.accuracy < normal.accuracy;
    const found = own(easy.game.result) === 0 ? [Number(easy.mistakes.length > 0)] : [];
    return {
      gains,
      found,
      isInOrder,
      accuracies: [atRandom, easy, normal].map((one) => one.accuracy),
    };
  });
  return [
    mode.keyword.en,
    ...calibration(subject, seeds),
    (100 * mean(trios.flatMap(({ gains }) => gains))).toFixed(1),
    percent(mean(trios.flatMap(({ found }) => found))),
    percent(mean(trios.map(({ isInOrder }) => Number(isInOrder)))),
    range(3)
      .map((at) => mean(trios.map(({ accuracies }) => accuracies[at])).toFixed(0))
      .join(' / '),
    [0.5, 1].map((share) => percentile(times, share).toFixed(0)).join(' / '),
  ];
}

/** It analyses three games a seed, and plays two more for each mistake. */
const SEEDS_A_GAME = 0.5;

export function measureCoach(games: number): void {
  const seeds = range(Math.ceil(games * SEEDS_A_GAME));
  console.log(`\nThe coach, ${seeds.length} games a figure`);
  printTable([
    [
      'Mode',
      '60-70%',
      '70-80%',
      '80-90%',
      'Points gained',
      'Mistake found',
      'In order',
      'Random / easy / normal',
      'CPU ms, median / max',
    ],
    ...SUBJECTS.map((subject) =>
      measure(
        subject,
        seeds.map((seed) => measuringSeedOf(subject) + seed),
      ),
    ),
  ]);
}
