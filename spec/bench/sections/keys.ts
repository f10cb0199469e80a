import { setTimeout as sleep } from 'node:timers/promises';
import { byPeer, ms } from '../report';
import { openGames, openPeer, playNsnake } from '../rig/programs';
import { ARROWS, ENDLESS_MAZE } from '../rig/sequences';
import { interleave, median, p99 } from '../samples';

const ROUNDS = 400;
/** nsnake polls for keys. A pause of random length meets every part of its cycle equally. */
const LONGEST_PAUSE_MS = 10;
/** nsnake now and then misses a key. A peer's misses are counted, and one of ours fails the run. */
const PEER_LIMIT_MS = 250;

const { up, down, left, right } = ARROWS;

function pressing(tap, cycle, limit = Infinity) {
  if (!tap) return undefined;
  return async (round) => {
    await sleep(Math.random() * LONGEST_PAUSE_MS);
    return tap.timeKey(cycle[round % cycle.length], limit);
  };
}

/** Its main menu is animated. The pause menu paints only in answer to a key. */
async function pausedNsnake() {
  const nsnake = await playNsnake();
  nsnake?.send('p');
  await nsnake?.arrivalOf('Quit Game');
  return nsnake;
}

function describe(samples) {
  const times = samples.filter((time) => time !== undefined);
  const missed = samples.length - times.length;
  return `${ms(median(times))} (${ms(p99(times))})${missed > 0 ? `, ${missed} missed` : ''}`;
}

export async function keys() {
  const contenders = {
    menu: pressing(await openGames(), [down, up]),
    soup: pressing(await openGames(['soup', '--seed', '7', '--name', 'Ana']), [right, left]),
    maze: pressing(await openGames(ENDLESS_MAZE.command), ENDLESS_MAZE.keys),
    nsnake: pressing(await pausedNsnake(), [down, up], PEER_LIMIT_MS),
    nudoku: pressing(await openPeer('nudoku'), [right, left], PEER_LIMIT_MS),
  };
  // The rest of a peer's first frame must not pass for an answer.
  await sleep(300);
  const { nsnake, nudoku, ...ours } = await interleave(ROUNDS, contenders);
  return Object.entries(ours).map(([place, samples], row) => ({
    measure: `Key to paint, ${place}: median (p99)`,
    ours: describe(samples),
    peer: row === 0 ? byPeer({ nudoku, nsnake }, describe) : '',
  }));
}
