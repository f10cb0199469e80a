import { Random } from '../../lib/core/random';
import { ArcadePilot } from '../../lib/games/ship/rules/arcade-bot';
import { pilot } from '../../lib/games/ship/rules/arena-bot';
import { modeNamed } from './catalog';
import { matchIn } from './play';

// For the ship's arcade and arena.

export const arcade = modeNamed('ship', 'arcade');
export const arena = modeNamed('ship', 'arena');

/** A save with these rows inside a wall. The first row is on line 5, and `rest` follows the map. */
export function levelText(mode, rows, ...rest) {
  const wall = '#'.repeat(rows[0].length + 2);
  const map = [wall, ...rows.map((row) => `#${row}#`), wall];
  return ['game: ship', `mode: ${mode}`, '[map]', ...map, ...rest].join('\n');
}

/** Gives seat 1's next heading. */
function pilotOf(mode) {
  if (mode === arena) return (state) => pilot(state, 1);
  const flier = new ArcadePilot({ tow: 8, reaction: 250 }, new Random(1));
  return (state) => flier.steer(state);
}

/** Flies seat 1 through a client's keys, until `isDone` or the game ends. */
export async function tow(client, isDone) {
  const match = matchIn(client);
  const steer = pilotOf(match.mode);
  while (!match.outcome && !isDone(match.state)) {
    if (!client.presentation.ticking) await client.wait(800);
    await client.press(steer(match.state));
    await client.wait(match.mode.pace(match.state));
  }
}
