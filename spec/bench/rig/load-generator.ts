// Many SSH players, in a process of their own. Any failure ends it, and so fails the section.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'ssh2';
import { KEYS } from '../../support/terminal';
import { answersTo, ARROWS, ENDLESS_FLIGHT, FIRST_FRAME } from './sequences';
import { LOOPBACK } from './servers';

const LOGINS_AT_ONCE = 8;
const PATIENCE_MS = 30_000;
/** The autosave's period: launches spread over it, like those of players who never met. */
const LAUNCH_SPREAD_MS = 5000;
const MAZE_KEY_MS = 100;
const VISITS = ['', 'soup', 'maze --opponent hard', 'ship'];

let arrivals = 0;

/** With no key, each player is a new guest, and so has a folder of their own. */
function credentialsFor({ username, keyFile }) {
  if (keyFile) return { username, privateKey: readFileSync(keyFile) };
  return { username: `Player${++arrivals}`, tryKeyboard: true };
}

/** Logs in, and resolves at the first frame. */
async function arrive(server, command, firstFrame = FIRST_FRAME.games) {
  const giveUp = setTimeout(() => {
    throw new Error(`No first frame for "${command}"`);
  }, PATIENCE_MS);
  const client = new Client().connect({
    host: LOOPBACK,
    port: server.port,
    ...credentialsFor(server),
  });
  await once(client.setNoDelay(true), 'ready');
  const channel = await new Promise((resolve, reject) => {
    const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
    client.exec(command, { pty }, (error, opened) => (error ? reject(error) : resolve(opened)));
  });
  await new Promise((resolve) => {
    let opening = '';
    channel.on('data', (bytes) => {
      const answers = answersTo(bytes);
      if (answers && channel.writable) channel.write(answers);
      if (!opening.includes(firstFrame) && (opening += bytes).includes(firstFrame)) resolve(true);
    });
  });
  clearTimeout(giveUp);
  return { client, channel };
}

async function repeat(count, job) {
  const results = [];
  let started = 0;
  const work = async () => {
    while (started < count) results.push(await job(started++));
  };
  await Promise.all(Array.from({ length: LOGINS_AT_ONCE }, work));
  return results;
}

/** Taps faster than the computer answers, so that it always has a step to think about. */
function wander(channel) {
  // Not `ARROWS`, since the probe takes one of those for a ship's launch.
  const arrows = [KEYS.up, KEYS.down, KEYS.left, KEYS.right];
  let taps = 0;
  const tap = () => {
    // Once a game has begun, N does nothing until it is over, and then starts another.
    channel.write(++taps % 10 === 0 ? 'n' : arrows[Math.floor(Math.random() * arrows.length)]);
  };
  setInterval(tap, MAZE_KEY_MS);
}

let lastUse = performance.eventLoopUtilization();

const JOBS = {
  async ships({ server, count }) {
    const players = await repeat(count, () => arrive(server, ENDLESS_FLIGHT.join(' ')));
    const launch = async ({ channel }) => {
      await sleep(Math.random() * LAUNCH_SPREAD_MS);
      channel.write(ARROWS.right);
    };
    await Promise.all(players.map(launch));
  },

  async snakes({ server, count }) {
    await repeat(count, async () => {
      const { channel } = await arrive(server, 'nsnake', FIRST_FRAME.nsnake);
      channel.write(KEYS.enter);
    });
  },

  async mazes({ server, count }) {
    await repeat(count, async (seed) => {
      const { channel } = await arrive(server, `maze --opponent hard --seed ${seed}`);
      wander(channel);
    });
  },

  /** Each kind of visit ends in both ways: by Ctrl-C, and by a connection that just goes. */
  async visits({ server, count }) {
    await repeat(count, async (index) => {
      const { client, channel } = await arrive(server, VISITS[index % VISITS.length]);
      channel.write(KEYS.down);
      if (Math.floor(index / VISITS.length) % 2 === 0) {
        channel.write(KEYS['ctrl-c']);
        await once(channel, 'close');
      }
      await once(client.end(), 'close');
    });
  },

  /** The share of the time since the last such question in which this process was busy. */
  busyness() {
    const before = lastUse;
    lastUse = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(lastUse, before).utilization;
  },
};

process.on('message', async ({ job, details }) =>
  process.send({ result: await JOBS[job](details) }),
);
process.on('disconnect', () => process.exit());
