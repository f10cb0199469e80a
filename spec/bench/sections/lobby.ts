import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'ssh2';
import { range } from '../../../lib/core/lists';
import { KEYS, until } from '../../support/terminal';
import { ms, verdict } from '../report';
import { startLoad } from '../rig/load';
import { newProbe } from '../rig/probe-client';
import { LOOPBACK, startServer } from '../rig/servers';
import { median } from '../samples';

const CROWD = 200;
const LOGINS_AT_ONCE = 8;
/** Their ticks fall at different moments, so one of them meets any stall. */
const PILOTS = 10;
const ARRIVALS = 7;
const SETTLE_MS = 1000;
const MOST_LATE_MS = { arrival: 20, exodus: 100 };

/** A new guest, once they are looking at the lobby. */
async function enterLobby({ port }, username) {
  const client = new Client().connect({ host: LOOPBACK, port, username, tryKeyboard: true });
  await once(client, 'ready');
  const channel = await new Promise((resolve, reject) =>
    client.exec('', { pty: { term: 'xterm-256color', cols: 80, rows: 24 } }, (error, opened) =>
      error ? reject(error) : resolve(opened),
    ),
  );
  let output = '';
  channel.on('data', (bytes) => (output = (output + bytes).slice(-10_000)));
  await until(() => output.includes('Lobby'));
  channel.write(`5${KEYS.enter}`);
  await until(() => output.includes('LOBBY'));
  return client;
}

export async function lobby() {
  const probe = newProbe('watchLaunches');
  const server = await startServer(probe.env);
  const crowd = [];
  const enter = async (name) => crowd.push(await enterLobby(server, name));
  while (crowd.length < CROWD) {
    await Promise.all(range(LOGINS_AT_ONCE).map((index) => enter(`Guest${crowd.length + index}`)));
  }
  await startLoad()('ships', { server, count: PILOTS });
  const latestTickDuring = async (event) => {
    await sleep(SETTLE_MS);
    await probe.ask('begin');
    await event();
    await sleep(SETTLE_MS);
    return Math.max(...(await probe.ask('end')).lateness);
  };

  const [quiet, arrivals] = [[], []];
  for (const index of range(ARRIVALS)) {
    quiet.push(await latestTickDuring(() => undefined));
    arrivals.push(await latestTickDuring(() => enter(`Latecomer${index}`)));
  }
  const exodus = await latestTickDuring(() => crowd.forEach((client) => client.destroy()));
  return [
    {
      measure: `${CROWD} in the lobby, latest tick as one arrives (and at rest)`,
      ours: `${ms(median(arrivals))} (${ms(median(quiet))})`,
      target: `≤ ${MOST_LATE_MS.arrival} ms`,
      result: verdict(median(arrivals) <= MOST_LATE_MS.arrival),
    },
    {
      measure: `${CROWD} in the lobby, latest tick as all leave`,
      ours: ms(exodus),
      target: `≤ ${MOST_LATE_MS.exodus} ms`,
      result: verdict(exodus <= MOST_LATE_MS.exodus),
    },
  ];
}
