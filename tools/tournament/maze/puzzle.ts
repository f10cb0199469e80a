import { range } from '../../../lib/core/lists';
import { heroesRules } from '../../../lib/games/maze/rules/heroes';
import { flagsLeft } from '../../../lib/games/maze/rules/heroes-state';
import { dealPuzzle, HIGHEST_GRADE, type Puzzle } from '../../../lib/games/maze/rules/puzzle-deal';
import { mean, percent, percentile, printTable } from '../figures';
import { nearestFlagWalk } from './baselines';

const SEEDS_A_GAME = 0.1;

function nearestFlagMakesPar({ opening, par }: Puzzle): boolean {
  let state = opening;
  for (let turn = 0; turn < par; turn++) {
    const played = heroesRules.play(state, 1, nearestFlagWalk(state)[0]);
    if (played.ok) state = played.value.state;
  }
  return flagsLeft(state) === 0;
}

export function measurePuzzles(games: number): void {
  const seeds = Math.ceil(games * SEEDS_A_GAME);
  console.log(`\nPuzzles, ${seeds} seeds a grade`);
  const rows = range(HIGHEST_GRADE).map((index) => {
    const deals = range(seeds).map((seed) => {
      const before = performance.now();
      return { puzzle: dealPuzzle(index + 1, seed), ms: performance.now() - before };
    });
    const times = deals.map(({ ms }) => ms);
    return [
      String(index + 1),
      mean(deals.map(({ puzzle }) => puzzle.par)).toFixed(1),
      percent(mean(deals.map(({ puzzle }) => Number(nearestFlagMakesPar(puzzle))))),
      [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(0)).join(' / '),
    ];
  });
  printTable([['Grade', 'Mean par', 'Nearest flag makes par', 'ms to deal'], ...rows]);
}
