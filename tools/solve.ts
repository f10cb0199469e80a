// Suggests the `par` and the `[solution]` of each level named. docs/levels.md tells how.
import { readFileSync } from 'node:fs';
import { CATALOG } from '../lib/games/catalog';
import { isLevel, readSave, type Save } from '../lib/games/save';
import { solveMaze } from './solve/maze';
import { solveShip } from './solve/ship';
import type { Solution } from './solve/solution';

const SOLVERS: Partial<Record<string, (level: Save) => Solution | undefined>> = {
  maze: solveMaze,
  ship: solveShip,
};

function report(path: string): string {
  const level = readSave(readFileSync(path, 'utf8'), CATALOG).value;
  const solve = level && isLevel(level) ? SOLVERS[level.mode.game.keyword.en] : undefined;
  const solution = level && solve?.(level);
  if (level && solution) {
    const tokens = solution.moves.map((move) => level.mode.notation.format(move));
    return `par: ${solution.par}\n[solution]\n${tokens.join(' ')}`;
  }
  process.exitCode = 1;
  return solve ? 'Found no way to win.' : 'Expected a maze or ship with a title and no errors.';
}

const paths = process.argv.slice(2);
for (const path of paths) console.log(`== ${path} ==\n${report(path)}`);
if (paths.length === 0) {
  console.error('Usage: solve FILE...');
  process.exitCode = 2;
}
