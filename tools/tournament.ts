// Plays each game's computers against each other. A game's own part is tools/tournament/GAME.ts.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { CATALOG } from '../lib/games/catalog';

const USUAL_GAMES = 1000;

const pathOf = (name: string): string => join(__dirname, 'tournament', `${name}.ts`);
const names = CATALOG.games
  .map(({ keyword }) => keyword.en)
  .filter((name) => existsSync(pathOf(name)));
const [only, count = String(USUAL_GAMES), ...extra] = process.argv.slice(2) as (
  string | undefined
)[];

if (
  (only === undefined || names.includes(only)) &&
  /^[1-9]\d{0,4}$/.test(count) &&
  extra.length === 0
) {
  console.log(`Node ${process.version} on ${cpus().at(0)?.model ?? 'an unknown processor'}.`);
  for (const name of only ? [only] : names) {
    console.log(`\n== ${name} ==`);
    (require(pathOf(name)) as { run: (games: number) => void }).run(Number(count));
  }
} else {
  console.error(
    `Usage: tournament [${names.join('|')} [GAMES]]   ${USUAL_GAMES} games a figure by default`,
  );
  process.exitCode = 2;
}
