// What Linux knows of a process.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const IDLE_CALLS = 20;

/** Empty for a process that has just ended. */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function field(pid, file, name) {
  return Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(read(pid, file))?.[1] ?? 0);
}

/** The proportional set size of a process and all its descendants, in bytes. */
export function familyPss(root) {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid: Number(pid), parent: field(pid, 'status', 'PPid') }));
  const pssFrom = (pid) =>
    parents
      .filter(({ parent }) => parent === pid)
      .reduce((sum, child) => sum + pssFrom(child.pid), field(pid, 'smaps_rollup', 'Pss') * 1024);
  return pssFrom(root);
}

/** Resolves after a whole second in which no thread of the process has read or written much. */
export async function untilIdle(pid) {
  const calls = () => field(pid, 'io', 'syscr') + field(pid, 'io', 'syscw');
  for (let before = -Infinity; calls() - before > IDLE_CALLS; await sleep(1000)) before = calls();
}

export const peakResidentBytes = (pid) => field(pid, 'status', 'VmHWM') * 1024;

/** How often the main thread has gone to sleep, and so how often it has been woken. */
export const wakeUps = (pid) => field(pid, 'status', 'voluntary_ctxt_switches');
