import { range, sum } from '../../lib/core/lists';
import { classicMaze } from '../../lib/games/maze/classic';
import { heroesMode } from '../../lib/games/maze/heroes/mode';
import { HERO_KINDS } from '../../lib/games/maze/heroes/roster';
import type { HeroesState } from '../../lib/games/maze/heroes/state';
import { shadowsMode } from '../../lib/games/maze/shadows/mode';
import { nearestFlagStep, nearestFlagWalk } from './maze/baselines';
import { Contest, percent, printSeats, type Ending, type Player } from './maze/contest';
import { printTable } from './table';

const DUEL = { opponent: 'human', computer: 2 } as const;
const PAIRINGS = [
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['hard', 'nearest flag'],
] as const;
/** The classic computer thinks ten times as long, and has no target to meet. */
const CLASSIC_SHARE = 0.2;

export function runClassic(games: number): void {
  const contest = new Contest(classicMaze, nearestFlagStep);
  console.log(`\nClassic, ${Math.ceil(games * CLASSIC_SHARE)} games a figure`);
  contest.printPairings(DUEL, PAIRINGS, games * CLASSIC_SHARE);
  contest.printTimings();
}

export function runShadows(games: number): void {
  const contest = new Contest(shadowsMode, nearestFlagStep);
  console.log(`\nShadows, ${games} games a figure`);
  contest.printPairings(DUEL, PAIRINGS, games);
  printSeats(
    (['normal', 'hard'] as const).map((level) => [
      level,
      range(games).map((seed) => contest.play(DUEL, seed, [level, level])),
    ]),
  );
  contest.printTimings();
}

export function runHeroes(games: number): void {
  const contest = new Contest(heroesMode, nearestFlagWalk);
  const optionsFor = (players: number) => ({ players, opponent: 'human', people: 1 }) as const;
  const series = (level: Player, players: number): [Player, Ending<HeroesState>[]] => [
    level,
    range(games).map((seed) =>
      contest.play(optionsFor(players), seed, new Array<Player>(players).fill(level)),
    ),
  ];
  console.log(`\nHeroes, ${games} games a figure`);
  contest.printPairings(optionsFor(2), PAIRINGS, games);
  const duels = series('hard', 2);
  printSeats([duels, series('normal', 2), series('normal', 3), series('normal', 4)]);
  printHeroes(duels[1]);
  contest.printTimings();
}

/** The second figure leaves out the games in which both teams have the hero. */
function printHeroes(duels: readonly Ending<HeroesState>[]): void {
  const mean = (shares: number[]): string => percent(sum(shares) / shares.length);
  const rows = HERO_KINDS.map((kind) => {
    const byGame = duels.map(({ state, shares }) =>
      shares.filter((_, index) => state.teams[index].some((hero) => hero.kind === kind)),
    );
    return [kind, mean(byGame.flat()), mean(byGame.filter((shares) => shares.length === 1).flat())];
  });
  printTable([['Hero', 'Its teams win', 'Against teams without it'], ...rows]);
}

export function run(games: number): void {
  console.log('Seeds count from 0. Three figures together are median / p99 / max.');
  runClassic(games);
  runShadows(games);
  runHeroes(games);
}
