import { range } from '../../lib/core/lists';
import { classicMaze, heroesMaze, shadowsMaze } from '../../lib/games/maze/game';
import { HERO_KINDS, type HeroesState } from '../../lib/games/maze/rules/heroes-state';
import { mean, percent, printTable } from './figures';
import { nearestFlagStep, nearestFlagWalk } from './maze/baselines';
import { printSeats, Series, type Ending, type Player } from './maze/series';

const DUEL = { opponent: 'human', computer: 2 } as const;
const PAIRINGS = [
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['hard', 'nearest flag'],
] as const;
/** The classic computer thinks ten times as long, and has no target to meet. */
const CLASSIC_SHARE = 0.2;

function runClassic(games: number): void {
  const series = new Series(classicMaze, nearestFlagStep);
  console.log(`\nClassic, ${Math.ceil(games * CLASSIC_SHARE)} games a figure`);
  series.printPairings(DUEL, PAIRINGS, games * CLASSIC_SHARE);
  series.printTimings();
}

function runShadows(games: number): void {
  const series = new Series(shadowsMaze, nearestFlagStep);
  console.log(`\nShadows, ${games} games a figure`);
  series.printPairings(DUEL, PAIRINGS, games);
  printSeats(
    (['normal', 'hard'] as const).map((level) => [
      level,
      range(games).map((seed) => series.play(DUEL, seed, [level, level])),
    ]),
  );
  series.printTimings();
}

function runHeroes(games: number): void {
  const series = new Series(heroesMaze, nearestFlagWalk);
  const optionsFor = (players: number) => ({ players, opponent: 'human', people: 1 }) as const;
  const amongEquals = (level: Player, players: number): [Player, Ending<HeroesState>[]] => [
    level,
    range(games).map((seed) =>
      series.play(optionsFor(players), seed, new Array<Player>(players).fill(level)),
    ),
  ];
  console.log(`\nHeroes, ${games} games a figure`);
  series.printPairings(optionsFor(2), PAIRINGS, games);
  const duels = amongEquals('hard', 2);
  printSeats([duels, amongEquals('normal', 2), amongEquals('normal', 3), amongEquals('normal', 4)]);
  printHeroes(duels[1]);
  series.printTimings();
}

/** The second figure leaves out the games in which both teams have the hero. */
function printHeroes(duels: readonly Ending<HeroesState>[]): void {
  const rows = HERO_KINDS.map((kind) => {
    const byGame = duels.map(({ state, shares }) =>
      shares.filter((_, index) => state.teams[index].some((hero) => hero.kind === kind)),
    );
    const alone = byGame.filter((shares) => shares.length === 1);
    return [kind, percent(mean(byGame.flat())), percent(mean(alone.flat()))];
  });
  printTable([['Hero', 'Its teams win', 'Against teams without it'], ...rows]);
}

export function measureMaze(games: number): void {
  console.log('Seeds count from 0. Three figures together are median / p99 / max.');
  runClassic(games);
  runShadows(games);
  runHeroes(games);
}
