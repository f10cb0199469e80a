import { setTimeout as sleep } from 'node:timers/promises';
import { ms, percent, rowOfRuns } from '../report';
import {
  BusyServer,
  FEW,
  FULL,
  growthRow,
  keepsTime,
  latenessRow,
  MOST_LATE_MS,
} from '../rig/busy-server';
import { openSsh } from '../rig/openssh';
import { installed } from '../rig/programs';
import { ENDLESS_MAZE, FIRST_FRAME } from '../rig/sequences';
import { newKeyFile } from '../rig/servers';
import { median, p99 } from '../samples';

const MANY = 300;
const NEWCOMERS = 40;
const SEARCH = { step: 100, most: 900 };
/** One round of autosaves. */
const SHORT_MS = 5500;
const KEYS = 400;
const LONGEST_PAUSE_MS = 20;
const MOST = { core: 0.6, keyMs: 15, connectingMs: 30 };

const briefly = () => sleep(SHORT_MS);

/** Gives the p99 of key to paint. */
async function playMaze(tap) {
  const samples = [];
  for (let key = 0; key < KEYS; key++) {
    await sleep(Math.random() * LONGEST_PAUSE_MS);
    samples.push(await tap.timeKey(ENDLESS_MAZE.keys[key % ENDLESS_MAZE.keys.length]));
  }
  return p99(samples);
}

async function measureKeys(busy) {
  if (!installed('ssh')) return undefined;
  const login = { ...busy.server, username: 'Ana', keyFile: newKeyFile() };
  const tap = await openSsh(login, FIRST_FRAME.games, ENDLESS_MAZE.command);
  const { found } = await busy.measure({ ships: MANY, during: () => playMaze(tap) });
  await tap.close();
  return found;
}

/** Adds ships until their ticks are too late, and gives the last number that was not. */
async function mostShips(busy) {
  for (let ships = FULL; ships < SEARCH.most; ships += SEARCH.step) {
    await busy.order('ships', { count: SEARCH.step });
    const span = await busy.measure({ ships: ships + SEARCH.step, during: briefly });
    if (!keepsTime(span)) return ships;
  }
  return SEARCH.most;
}

/** One server fills up, and each figure is taken on the way. */
async function fill(busy) {
  await busy.order('ships', { count: FEW });
  const few = await busy.measure({ ships: FEW, during: briefly });

  let held = 0;
  for (let ships = SEARCH.step; ships <= MANY; ships += SEARCH.step) {
    await busy.order('ships', { count: Math.min(SEARCH.step, ships - FEW) });
    const span = await busy.measure({ ships, during: briefly });
    if (keepsTime(span) && held === ships - SEARCH.step) held = ships;
  }

  const key = await measureKeys(busy);
  const during = () => busy.order('connectAtOnce', { count: NEWCOMERS }).then(() => sleep(500));
  const connecting = await busy.measure({ ships: MANY, during });

  await busy.order('ships', { count: FULL - MANY - NEWCOMERS });
  const full = await busy.measure({ ships: FULL });
  return {
    few,
    key,
    connecting,
    full,
    most: keepsTime(full) && held === MANY ? await mostShips(busy) : held,
  };
}

function capacityRow(counts) {
  const describe = (ships) =>
    ships === 0 ? `under ${SEARCH.step}` : `${ships}${ships === SEARCH.most ? ' or more' : ''}`;
  return {
    measure: `The most ships that hold ${MOST_LATE_MS} ms, by hundreds`,
    ours: `${describe(median(counts))} (worst ${describe(Math.min(...counts))})`,
  };
}

export async function crowd() {
  const runs = await BusyServer.thrice('watchLaunches', fill);
  const row = (measure, figureOf, describe, most) =>
    rowOfRuns(measure, runs.map(figureOf), describe, most);
  const cpuWith = (size) => median(runs.map((run) => run[size].cpu));
  const keyMeasure = `Key to paint in the maze while ${MANY} fly, at p99`;
  const connectingMeasure = `${NEWCOMERS} connect in a second while ${MANY} fly: latest tick`;
  return [
    latenessRow(
      `${FULL} ships`,
      runs.map(({ full }) => full),
    ),
    row(`${FULL} ships: share of a core`, ({ full }) => full.cpu, percent, MOST.core),
    capacityRow(runs.map(({ most }) => most)),
    installed('ssh')
      ? row(keyMeasure, ({ key }) => key, ms, MOST.keyMs)
      : { measure: keyMeasure, result: 'no ssh' },
    row(connectingMeasure, ({ connecting }) => connecting.latest, ms, MOST.connectingMs),
    growthRow('share of a core', cpuWith('few'), cpuWith('full'), percent),
  ];
}
