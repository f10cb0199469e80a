import { classicMaze, heroesMaze, shadowsMaze } from '../../lib/games/maze/game';
import { HERO_KINDS, type HeroesState } from '../../lib/games/maze/rules/heroes-state';
import { mean, percent, printTable } from './figures';
import { inTurn, onSeeds, type Ending } from './games';
import { nearestFlagStep, nearestFlagWalk } from './maze/baselines';
import { printSeats, Series, type Player } from './maze/series';

const DUEL = { opponent: 'human', computer: 2 } as const;
const PAIRINGS = [
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['hard', 'nearest flag'],
] as const;
/** The classic computer thinks ten times as long, and has no target to meet. */
const CLASSIC_SHARE = 0.2;

async function runClassic(games: number): Promise<void> {
  const series = new Series(classicMaze, nearestFlagStep);
  console.log(`\nClassic, ${Math.ceil(games * CLASSIC_SHARE)} games a figure`);
  await series.printPairings(DUEL, PAIRINGS, Math.ceil(games * CLASSIC_SHARE));
  series.printTimings();
}

async function runShadows(games: number): Promise<void> {
  const series = new Series(shadowsMaze, nearestFlagStep);
  console.log(`\nShadows, ${games} games a figure`);
  await series.printPairings(DUEL, PAIRINGS, games);
  printSeats(
    await inTurn(
      ['normal', 'hard'] as const,
      async (level) =>
        [level, await onSeeds(games, (seed) => series.play(DUEL, seed, [level, level]))] as const,
    ),
  );
  series.printTimings();
}

async function runHeroes(games: number): Promise<void> {
  const series = new Series(heroesMaze, nearestFlagWalk);
  const optionsFor = (players: number) => ({ players, opponent: 'human', people: 1 }) as const;
  const amongEquals = async (
    level: Player,
    players: number,
  ): Promise<[Player, Ending<HeroesState>[]]> => [
    level,
    await onSeeds(games, (seed) =>
      series.play(optionsFor(players), seed, new Array<Player>(players).fill(level)),
    ),
  ];
  console.log(`\nHeroes, ${games} games a figure`);
  await series.printPairings(optionsFor(2), PAIRINGS, games);
  const duels = await amongEquals('hard', 2);
  printSeats([duels, ...(await inTurn([2, 3, 4], (players) => amongEquals('normal', players)))]);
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

export async function measureMaze(games: number): Promise<void> {
  console.log('Seeds count from 0. Three figures together are median / p99 / max.');
  await runClassic(games);
  await runShadows(games);
  await runHeroes(games);
}
