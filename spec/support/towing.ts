import assert from 'node:assert/strict';
import { DIRECTIONS } from '../../lib/core/grid';
import { Random } from '../../lib/core/random';
import { formatSave } from '../../lib/games/save';
import { ArcadePilot } from '../../lib/games/ship/rules/arcade-bot';
import { pilot } from '../../lib/games/ship/rules/arena-bot';
import { modeNamed } from './catalog';
import { matchIn } from './play';
import { matchOf, open, submit } from './positions';

// For the ship's arcade and arena.

export const arcade = modeNamed('ship', 'arcade');
export const arena = modeNamed('ship', 'arena');

/** A save with these rows inside a wall. The first row is on line 5, and `rest` follows the map. */
export function levelText(mode, rows, ...rest) {
  const wall = '#'.repeat(rows[0].length + 2);
  const map = [wall, ...rows.map((row) => `#${row}#`), wall];
  return ['game: ship', `mode: ${mode}`, '[map]', ...map, ...rest].join('\n');
}

/** Gives every ship's next heading. */
function pilotsOf(mode, random, reaction) {
  if (mode === arena) return (state) => state.ships.map((_, index) => pilot(state, index + 1));
  const flier = new ArcadePilot({ tow: 8, reaction }, random);
  return (state) => [flier.steer(state)];
}

/** Flies well, carelessly or badly, as `luck` has it. `onTick` gets the events and the state. */
export function flyAtRandom(save, luck, ticks, onTick?) {
  const random = new Random(luck);
  const steer = pilotsOf(save.mode, random, random.pick([250, undefined]));
  const slips = random.pick([0, 5, 30]);
  const slip = (heading) => (random.between(1, 100) <= slips ? random.pick(DIRECTIONS) : heading);
  const match = matchOf(save);
  match.onMove((events) => onTick?.(events, match.state));
  for (let tick = 0; tick < ticks && !match.outcome; tick++) {
    submit(match, { headings: steer(match.state).map(slip), ticks: 1 });
  }
  return match.snapshot();
}

/** Asserts it of the game after `ticks`, saved in either language, with or without its history. */
export function goesOnFromItsSave(start, luck, ticks) {
  const save = flyAtRandom(start, luck, ticks);
  const language = luck % 2 ? 'en' : 'es';
  assert.equal(open(formatSave(save, language)).edited, false);

  const live = { ...save, edited: true, moves: undefined };
  const loaded = { ...live, state: open(formatSave(live, language)).state };
  const later = (from) => formatSave(flyAtRandom(from, luck + 1, 100), 'en');
  assert.equal(later(loaded), later(live));
}

/** Flies seat 1 through a client's keys, until `isDone` or the game ends. */
export async function tow(client, isDone) {
  const match = matchIn(client);
  const steer = pilotsOf(match.mode, new Random(1), 250);
  while (!match.outcome && !isDone(match.state)) {
    if (!client.presentation.ticking) await client.wait(800);
    await client.press(steer(match.state)[0]);
    await client.wait(match.mode.pace(match.state));
  }
}
