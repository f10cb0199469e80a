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
const THINKING_MS = 500;
const VISITS = ['', 'soup', 'maze --opponent hard', 'ship'];

let arrivals = 0;

/** With no key, each player is a new guest, and so has a folder of their own. */
function credentialsFor({ username, keyFile }) {
  if (keyFile) return { username, privateKey: readFileSync(keyFile) };
  return { username: `Player${++arrivals}`, tryKeyboard: true };
}

async function logIn(server) {
  const client = new Client().connect({
    host: LOOPBACK,
    port: server.port,
    ...credentialsFor(server),
  });
  await once(client.setNoDelay(true), 'ready');
  return client;
}

function exec(client, command, options = {}) {
  return new Promise((resolve, reject) =>
    client.exec(command, options, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
}

function shows(channel, text) {
  let output = '';
  const giveUp = setTimeout(() => {
    throw new Error(`No ${JSON.stringify(text)} in ${JSON.stringify(output)}`);
  }, PATIENCE_MS);
  return new Promise((resolve) =>
    channel.on('data', function look(bytes) {
      if (!(output += bytes).includes(text)) return;
      clearTimeout(giveUp);
      resolve(channel.off('data', look));
    }),
  );
}

/** Logs in, and resolves at the first frame. */
async function arrive(server, command, firstFrame = FIRST_FRAME.games) {
  const client = await logIn(server);
  const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
  const channel = await exec(client, command, { pty });
  channel.on('data', (bytes) => {
    const answers = answersTo(bytes);
    if (answers && channel.writable) channel.write(answers);
  });
  await shows(channel, firstFrame);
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

let loggedIn;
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

  /** All make the daily soup's last move at once. Gives the time until the last has a rank. */
  async finishers({ server, count, moves }) {
    const players = await repeat(count, () => arrive(server, 'soup --daily'));
    for (const move of moves.slice(0, -1)) {
      for (const { channel } of players) channel.write(move);
      await sleep(THINKING_MS);
    }
    const start = performance.now();
    for (const { channel } of players) channel.write(moves.at(-1));
    await Promise.all(players.map(({ channel }) => shows(channel, 'Rank')));
    return performance.now() - start;
  },

  async logIn({ server }) {
    loggedIn = await logIn(server);
  },

  /** Gives the time that a command with no terminal takes, on the last job's connection. */
  async command({ command }) {
    const start = performance.now();
    const channel = await exec(loggedIn, command);
    channel.stderr.resume();
    await once(channel.resume(), 'close');
    return performance.now() - start;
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
