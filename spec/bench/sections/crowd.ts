import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mib, ms, percent, times, verdict } from '../report';
import { startLoad } from '../rig/load';
import { newProbe } from '../rig/probe-client';
import { tidyUp } from '../rig/scratch';
import { TICK_MS } from '../rig/sequences';
import { startArcade } from '../rig/servers';
import { median, p99 } from '../samples';

const FEW = 30;
const MANY = 300;
const THINKERS = 10;
const WARM_UP_MS = 3000;
const MEASURED_MS = 15_000;
const MOST_LATE_MS = 20;
/** Below this share of the ticks due, ships have paused or lost time and p99 would flatter. */
const FEWEST_TICKS = 0.99;

function autosavesSince(time, saves) {
  return readdirSync(saves, { recursive: true })
    .filter((path) => /\/auto\/\w+\.txt$/.test(path))
    .filter((path) => statSync(join(saves, path), { throwIfNoEntry: false })?.mtimeMs > time)
    .length;
}

/** Each crowd has a new server to itself. */
async function host(ships, mazes = 0) {
  const probe = newProbe({ watchesTicks: true });
  const server = await startArcade(probe.env);
  const order = startLoad();
  const emptyHeap = await probe.ask('heap');
  await order('ships', { server, count: ships });
  await order('mazes', { server, count: mazes });
  await sleep(WARM_UP_MS);

  const start = Date.now();
  await order('busyness');
  await probe.ask('begin');
  await sleep(MEASURED_MS);
  const { lateness, cpuMs, wallMs } = await probe.ask('end');
  const generator = await order('busyness');
  const heap = (await probe.ask('heap')) - emptyHeap;
  const autosaves = autosavesSince(start, server.saves);
  await tidyUp();

  const flown = lateness.length / ((ships * wallMs) / TICK_MS);
  const cpu = cpuMs / wallMs;
  console.error(
    `  ${ships} ships, ${mazes} mazes: ${percent(flown, 1)} of ticks, ${autosaves} games autosaved,`,
    `server ${percent(cpu)} of a core, load generator ${percent(generator)} busy`,
  );
  return { lateness, flown, cpu, heap, isWhole: flown >= FEWEST_TICKS && autosaves >= ships };
}

function latenessRow(crowdName, { lateness, flown, isWhole }) {
  const shortfall = isWhole ? '' : `, ${percent(flown)} of ticks`;
  return {
    measure: `serve: ${crowdName}, ticks late: p99 (median)`,
    ours: `${ms(p99(lateness))} (${ms(median(lateness))})${shortfall}`,
    target: `≤ ${MOST_LATE_MS} ms`,
    result: verdict(isWhole && p99(lateness) <= MOST_LATE_MS),
  };
}

function growthRow(what, few, many, describe) {
  return {
    measure: `serve: ${FEW} → ${MANY} ships, ${what}`,
    ours: `${describe(few)} → ${describe(many)}`,
    target: `≤ ${MANY / FEW}×`,
    result: `${verdict(many / few <= MANY / FEW)} (${times(many / few)})`,
  };
}

export async function crowd() {
  const many = await host(MANY);
  const mixed = await host(FEW, THINKERS);
  const few = await host(FEW);
  return [
    latenessRow(`${MANY} ships`, many),
    latenessRow(`${FEW} ships and ${THINKERS} hard mazes`, mixed),
    growthRow('share of a core', few.cpu, many.cpu, percent),
    growthRow('heap', few.heap, many.heap, mib),
  ];
}
