import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ms, percent, rowOfRuns, times, verdict } from '../report';
import { median, p99, quantile } from '../samples';
import { startLoad } from './load';
import { newProbe } from './probe-client';
import { tidyUp } from './scratch';
import { TICK_MS } from './sequences';
import { startServer } from './servers';

const RUNS = 3;
const SETTLING_MS = 1000;
/** Two rounds of autosaves. */
const MEASURED_MS = 10_000;
/** Below this share of the ticks due, ships have paused or lost time and p99 would flatter. */
const FEWEST_TICKS = 0.99;
export const MOST_LATE_MS = 20;
export const FEW = 40;
/** The server's usual limit. */
export const FULL = 400;

function autosavesSince(time, saves) {
  return readdirSync(saves, { recursive: true })
    .filter((path) => /(\/auto|^matches)\/\w+\.txt$/.test(path))
    .filter((path) => statSync(join(saves, path), { throwIfNoEntry: false })?.mtimeMs > time)
    .length;
}

/** A new server with the probe in it, and a load generator to fill it. */
export class BusyServer {
  private readonly load = startLoad();

  private constructor(
    readonly server,
    readonly probe,
  ) {}

  /** Gives what `run` finds, on each of three servers in turn. */
  static async thrice(watcher, run, flags = []) {
    const runs = [];
    while (runs.length < RUNS) {
      const probe = newProbe(watcher);
      runs.push(await run(new BusyServer(await startServer(probe.env, flags), probe)));
      await tidyUp();
    }
    return runs;
  }

  order(job, details = {}) {
    return this.load(job, { server: this.server, ...details });
  }

  /** `ships` should be flying throughout, and `games` should be autosaved. */
  async measure({ ships, games = ships, during = () => sleep(MEASURED_MS) }) {
    await sleep(SETTLING_MS);
    const start = Date.now();
    await this.order('busyness');
    await this.probe.ask('begin');
    const found = await during();
    const { lateness, cpuMs, wallMs } = await this.probe.ask('end');
    const generator = await this.order('busyness');
    const autosaves = autosavesSince(start, this.server.saves);
    const flown = lateness.length / ((ships * wallMs) / TICK_MS);
    const [late, latest, cpu] = [p99(lateness), quantile(lateness, 1), cpuMs / wallMs];
    console.error(
      `  ${ships} ships: late ${ms(median(lateness))}, p99 ${ms(late)}, latest ${ms(latest)};`,
      `${percent(flown, 1)} of ticks, ${autosaves} games autosaved;`,
      `server ${percent(cpu)}, load generator ${percent(generator)}`,
    );
    return { late, latest, cpu, found, isWhole: flown >= FEWEST_TICKS && autosaves >= games };
  }
}

export const keepsTime = ({ late, isWhole }) => isWhole && late <= MOST_LATE_MS;

export function latenessRow(crowd, spans) {
  const figures = spans.map(({ late }) => late);
  const row = rowOfRuns(`${crowd}: ticks late at p99`, figures, ms, MOST_LATE_MS);
  const broken = spans.filter(({ isWhole }) => !isWhole).length;
  if (broken === 0) return row;
  return { ...row, result: `MISSED: ticks or autosaves lost in ${broken} of ${RUNS} runs` };
}

/** With no target. */
export function coreRow(crowd, spans) {
  const figures = spans.map(({ cpu }) => cpu);
  const { measure, ours } = rowOfRuns(`${crowd}: share of a core`, figures, percent, 1);
  return { measure, ours };
}

export function growthRow(what, few, full, describe) {
  return {
    measure: `${FEW} → ${FULL} ships: ${what}`,
    ours: `${describe(few)} → ${describe(full)}`,
    target: `≤ ${FULL / FEW}×`,
    result: `${verdict(full / few <= FULL / FEW)} (${times(full / few)})`,
  };
}
