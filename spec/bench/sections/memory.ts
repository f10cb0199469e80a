import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, byPeer, mib } from '../report';
import { startLoad } from '../rig/load';
import { familyPss } from '../rig/proc';
import { tidyUp } from '../rig/scratch';
import { startServer, startSshd } from '../rig/servers';
import { median } from '../samples';

const FURTHER_PLAYERS = 50;
const SETTLING_MS = 2000;
const READINGS = { count: 5, everyMs: 500 };

async function settledPss(pid) {
  await sleep(SETTLING_MS);
  const readings = [];
  while (readings.length < READINGS.count) {
    await sleep(READINGS.everyMs);
    readings.push(familyPss(pid));
  }
  return median(readings);
}

/** No probe and no forced collection: this is the memory that a host really gives up. */
async function costOfPlayers(server, job) {
  if (!server) return undefined;
  const order = startLoad();
  await order(job, { server, count: 1 });
  const first = await settledPss(server.pid);
  await order(job, { server, count: FURTHER_PLAYERS });
  const each = ((await settledPss(server.pid)) - first) / FURTHER_PLAYERS;
  await tidyUp();
  return { first, each };
}

export async function memory() {
  const ours = await costOfPlayers(await startServer(), 'ships');
  const theirs = await costOfPlayers(await startSshd(), 'snakes');
  const describe = ({ first, each }) => `${mib(each)} (${mib(first)})`;
  return [
    {
      measure: 'Memory for a further player (and for the first)',
      ours: describe(ours),
      peer: byPeer({ 'nsnake behind sshd': theirs }, describe),
      ...atMost(0.75, 'the peer', ours.each, theirs?.each),
    },
  ];
}
