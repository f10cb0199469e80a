import { Terminal as Emulator } from '@xterm/headless';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../../lib/core/lists';
import { arcadeShip, arenaShip } from '../../../lib/games/ship/game';
import { atMost, byPeer, percent, verdict } from '../report';
import { flyLikeAPerson } from '../rig/pilot';
import { openGames, openPeer, playNsnake } from '../rig/programs';
import { ARROWS, ENDLESS_FLIGHT, TICK_MS } from '../rig/sequences';
import { median } from '../samples';

const FLIGHT_MS = 30_000;
/** Reads closer together than this belong to one tick. */
const SAME_TICK_MS = 20;
/** The ticks at each end of the flight, whose median takes the jitter out of the drift. */
const END_TICKS = 21;
const MOST_DRIFT = 0.0005;
/** Several ticks long, yet too short for the game to take it for a stalled link and pause. */
const STALL_MS = 550;

const MOST_BYTES = 400;

async function launchShip(effects) {
  const ship = await openGames(ENDLESS_FLIGHT, { settings: `effects: ${effects}` });
  ship.send(ARROWS.right);
  return ship;
}

/** Nobody jumps for it, so its ticks are those of its few lives. */
async function driveBuggy() {
  const buggy = await openPeer('moon-buggy');
  buggy?.send(' ');
  return buggy;
}

/** The time and the size of each tick in the next `FLIGHT_MS`. */
async function ticksOf(tap) {
  if (!tap) return undefined;
  const first = tap.reads.length;
  await sleep(FLIGHT_MS);
  const ticks = [];
  for (const { at, bytes } of tap.reads.slice(first)) {
    const last = ticks.at(-1);
    if (last && at - last.at < SAME_TICK_MS) last.size += bytes.length;
    else ticks.push({ at, size: bytes.length });
  }
  return ticks;
}

/** How far the last ticks have slipped from the beat of the first, as a share of the time between. */
function driftOf(ticks) {
  const slips = ticks.map(({ at }, index) => at - index * TICK_MS);
  const slip = median(slips.slice(-END_TICKS)) - median(slips.slice(0, END_TICKS));
  return Math.abs(slip) / ((ticks.length - END_TICKS) * TICK_MS);
}

async function columnOf(glyph, output) {
  const emulator = new Emulator({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(output, resolve));
  for (let row = 0; row < emulator.rows; row++) {
    const column = emulator.buffer.active.getLine(row).translateToString().indexOf(glyph);
    if (column >= 0) return column;
  }
  throw new Error(`There is no ${glyph} on the screen`);
}

/** Stops the process, and counts the columns that `glyph` moves in the half tick after it goes on. */
async function columnsAfterStall(tap, glyph) {
  await sleep(3.5 * TICK_MS);
  process.kill(tap.pid, 'SIGSTOP');
  await sleep(STALL_MS);
  const before = tap.output();
  process.kill(tap.pid, 'SIGCONT');
  await sleep(TICK_MS / 2);
  const after = tap.output();
  await tap.close();
  return (await columnOf(glyph, after)) - (await columnOf(glyph, before));
}

async function stallRow() {
  const columnsACell = 2;
  const ours = (await columnsAfterStall(await launchShip('no'), '►')) / columnsACell;
  const snake = await playNsnake();
  return {
    measure: `Ticks at once after a ${STALL_MS} ms stall`,
    ours: `${ours}`,
    peer: byPeer({ nsnake: snake && (await columnsAfterStall(snake, '@')) }, String),
    target: '≤ 1',
    result: verdict(ours <= 1),
  };
}

function busyModeRow(name, ticks) {
  const mean = sum(ticks.map(({ size }) => size)) / ticks.length;
  const over = ticks.filter(({ size }) => size >= MOST_BYTES).length;
  return {
    measure: `Bytes a tick, ${name}: mean`,
    ours: `${Math.round(mean)}; ${over} of ${ticks.length} ticks reach ${MOST_BYTES}`,
    target: `< ${MOST_BYTES}`,
    result: verdict(mean < MOST_BYTES),
  };
}

export async function flight() {
  const stall = await stallRow();
  const taps = [
    await launchShip('no'),
    await launchShip('yes'),
    await playNsnake(),
    await driveBuggy(),
    await flyLikeAPerson(arcadeShip, { wave: 5 }),
    await flyLikeAPerson(arenaShip, { players: 6 }),
  ];
  await sleep(5 * TICK_MS);
  const [plain, adorned, nsnake, buggy, towing, six] = await Promise.all(taps.map(ticksOf));

  const sizeOf = (ticks) => ticks && median(ticks.map(({ size }) => size));
  const bytesRow = (effects, ticks, factor) => ({
    measure: `Bytes a tick, classic, effects ${effects}`,
    ours: `${sizeOf(ticks)}`,
    peer: byPeer({ nsnake, 'moon-buggy': buggy }, sizeOf),
    ...atMost(factor, 'nsnake', sizeOf(ticks), sizeOf(nsnake)),
  });
  const drift = {
    measure: `Tick drift over ${FLIGHT_MS / 1000} s`,
    ours: percent(driftOf(adorned), 3),
    peer: byPeer({ nsnake }, (ticks) => percent(driftOf(ticks), 3)),
    target: `≤ ${percent(MOST_DRIFT, 2)}`,
    result: verdict(driftOf(adorned) <= MOST_DRIFT),
  };
  return [
    drift,
    stall,
    bytesRow('off', plain, 1),
    bytesRow('on', adorned, 2),
    busyModeRow('arcade', towing),
    busyModeRow('arena of six', six),
  ];
}
