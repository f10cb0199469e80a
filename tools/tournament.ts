// Plays each game's computers against each other, and prints the tables of docs/computer.md.
import { cpus } from 'node:os';
import { measureMaze } from './tournament/maze';
import { fitCoach, measureCoach } from './tournament/maze/coach';
import { measureExpedition } from './tournament/maze/expedition';
import { measurePuzzles } from './tournament/maze/puzzle';
import { measureRush } from './tournament/soup/rush';
import { measureSums } from './tournament/soup/sums';
import { measureNewcomers, measureShip } from './tournament/ship';

const USUAL_GAMES = 1000;

const MEASUREMENTS: Record<string, readonly ((games: number) => void | Promise<void>)[]> = {
  // The soup has no rival to beat. These measure how much work its sums are, and how far a rush goes.
  soup: [measureSums, measureRush],
  maze: [measureMaze],
  expedition: [measureExpedition],
  puzzle: [measurePuzzles],
  coach: [measureCoach],
  'coach-fit': [fitCoach],
  ship: [measureShip, measureNewcomers],
};

const args = process.argv.slice(2);
const known = Object.keys(MEASUREMENTS);
const names = args.length === 0 ? known : known.filter((name) => name === args[0]);
const count = args.at(1) ?? String(USUAL_GAMES);

async function measureAll(): Promise<void> {
  console.log(`Node ${process.version} on ${cpus().at(0)?.model ?? 'an unknown processor'}.`);
  for (const name of names) {
    console.log(`\n== ${name} ==`);
    for (const measure of MEASUREMENTS[name]) await measure(Number(count));
  }
}

if (names.length > 0 && /^[1-9]\d{0,4}$/.test(count) && args.length <= 2) {
  void measureAll();
} else {
  console.error(
    `Usage: tournament [${known.join('|')} [GAMES]]   ${USUAL_GAMES} games a figure by default`,
  );
  process.exitCode = 2;
}
