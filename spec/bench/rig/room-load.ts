// The load generator's jobs in rooms.
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_SECONDS } from '../../../lib/hub/rooms/room';
import { SHARED_START_MS } from '../../../lib/session/game-loop';
import { KEYS } from '../../support/terminal';
import { ARROWS } from './sequences';
import { arrive, repeat, shows } from './ssh-player';

const CODE = /[A-Z]{3}\d{3}/;
/** The autosave's period: arenas start spread over it. */
const START_SPREAD_MS = 5000;
const TURN_MS = 500;
/** Wide enough for the standings beside the board. */
const WIDE = { cols: 120 };
/** Racers set off within this time of seeing their board. */
const REACTION_MS = 1000;
/** Nothing lies within three cells of a ship's start. */
const SAFE_CELLS = 2;

/** Gives its owner, and then everyone else. */
async function fillRoom(server, command, people, window = {}) {
  const owner = await arrive(server, command, window);
  const [code] = CODE.exec(owner.output);
  const others = await repeat(people - 1, () => arrive(server, `join ${code}`, window));
  return [owner, ...others].map(({ channel }) => channel);
}

function steerAtRandom(channel) {
  const arrows = Object.values(ARROWS);
  const turn = () => channel.write(arrows[Math.floor(Math.random() * arrows.length)]);
  setTimeout(() => setInterval(turn, TURN_MS), Math.random() * TURN_MS);
}

/** The board's seed is secret, so a racer keeps to the cells that are always empty. */
function flyToAndFro(channel) {
  // The first frame answers the launch, and is no tick.
  let [cell, step] = [-1, 1];
  const onTick = () => {
    cell += step;
    if (cell !== step * SAFE_CELLS) return;
    step = -step;
    channel.write(step > 0 ? ARROWS.right : ARROWS.left);
  };
  channel.on('data', onTick).write(ARROWS.right);
  return function giveUp() {
    channel.off('data', onTick).write(KEYS.escape + KEYS.up + KEYS.enter);
    return shows(channel, 'Still playing');
  };
}

let givingUp = [];

export const ROOM_JOBS = {
  async arenas({ server, count, people }) {
    const rooms = [];
    while (rooms.length < count)
      rooms.push(await fillRoom(server, 'room ship --mode arena', people));
    const start = async (channels) => {
      await sleep(Math.random() * START_SPREAD_MS);
      channels[0].write(KEYS.enter);
      await sleep(COUNTDOWN_SECONDS * 1000 + SHARED_START_MS);
      channels.forEach(steerAtRandom);
    };
    await Promise.all(rooms.map(start));
  },

  async race({ server, count }) {
    const channels = await fillRoom(server, 'room ship --wrap', count, WIDE);
    channels[0].write(KEYS.enter);
    await Promise.all(channels.map((channel) => shows(channel, 'Standings')));
    const setOff = (channel) => sleep(Math.random() * REACTION_MS).then(() => flyToAndFro(channel));
    givingUp = await Promise.all(channels.map(setOff));
  },

  /** One racer a second, which changes everyone's standings. */
  async giveUp({ count }) {
    const inTurn = (giveUp, index) => sleep((index + 1) * 1000).then(giveUp);
    await Promise.all(givingUp.splice(0, count).map(inTurn));
  },
};
