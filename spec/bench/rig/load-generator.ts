// Many SSH players, in a process of their own. Any failure ends it, and so fails the section.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../lib/core/lists';
import { KEYS } from '../../support/terminal';
import { loadOnPage } from './page-player';
import { ROOM_JOBS } from './room-load';
import { ARROWS, ENDLESS_FLIGHT, FIRST_FRAME } from './sequences';
import { arrive, exec, logIn, repeat, shows } from './ssh-player';

/** The autosave's period: launches spread over it, like those of players who never met. */
const LAUNCH_SPREAD_MS = 5000;
const MAZE_KEY_MS = 100;
const THINKING_MS = 500;
const VISITS = ['', 'soup', 'maze --opponent hard', 'ship'];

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

async function launch({ channel }) {
  await sleep(Math.random() * LAUNCH_SPREAD_MS);
  channel.write(ARROWS.right);
}

const boardShip = (server, window?) => arrive(server, ENDLESS_FLIGHT.join(' '), window);

let boarded = [];
let loggedIn;
let lastUse = performance.eventLoopUtilization();

const JOBS = {
  ...ROOM_JOBS,

  /** Also launches those who came with `connectAtOnce`. */
  async ships({ server, count, window }) {
    const players = [
      ...boarded.splice(0),
      ...(await repeat(count, () => boardShip(server, window))),
    ];
    await Promise.all(players.map(launch));
  },

  /** The same flight, from the page's sockets. */
  async shipsOnPages({ server, count }) {
    const players = await repeat(count, () => loadOnPage(server, 'ship'));
    await Promise.all(players.map(launch));
  },

  /** Each connects at a random moment of one second, waiting for nobody else. */
  async connectAtOnce({ server, count }) {
    const connect = () => sleep(Math.random() * 1000).then(() => boardShip(server));
    boarded = await Promise.all(range(count).map(connect));
  },

  async idlers({ server, count }) {
    await repeat(count, () => arrive(server, ''));
  },

  async snakes({ server, count }) {
    await repeat(count, async () => {
      const { channel } = await arrive(server, 'nsnake', { firstFrame: FIRST_FRAME.nsnake });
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
