import fs = require('node:fs');
import { hostname } from 'node:os';
import { join } from 'node:path';
import { whenFreeSync } from './busy';
import { codeOf, describeFile, ignoreFileErrors, orIfUnreadable, unlessMissing } from './files';

const BEAT = 'beat';
/** In place of a start time, on a system that tells none. */
const RUNNING = 'running';
const STATE_FIELD = 0;
const START_TIME_FIELD = 19;

/** The names of the holds that this process has not released. */
const ownHolds = new Set<string>();
let holdsMade = 0;
let ownPlace: string | undefined;

/**
 * A process's right to replace some files: a folder named `WHAT@PID@START@PLACE@COUNT`. Their new
 * text is written in that folder and renamed out of it. Whoever takes over deletes the folder
 * first, so a holder that was wrongly taken for dead can replace nothing, however late it wakes.
 */
export class Hold {
  readonly name: string;
  readonly path: string;
  private heartbeat?: NodeJS.Timeout;

  /** The caller makes the folder. Throws as `fs` does. */
  constructor(parent: string, what: string) {
    this.name = [what, process.pid, startTimeOf(process.pid), place(), ++holdsMade].join('@');
    this.path = join(parent, this.name);
    ownHolds.add(this.name);
  }

  /** Throws if the disk cannot be read. */
  get exists(): boolean {
    return describeFile(this.path) !== undefined;
  }

  /** Shows that the holder is alive, to those who cannot see its process. */
  beatEvery(ms: number): void {
    // Later beats never create the file, which could stop another process deleting the folder.
    const beat = (flag: string): Promise<void> =>
      fs.promises.writeFile(join(this.path, BEAT), '.', { flag });
    ignoreFileErrors(() => fs.writeFileSync(join(this.path, BEAT), '.'));
    this.heartbeat = setInterval(() => void beat('r+').catch(() => undefined), ms).unref();
  }

  release(): void {
    clearInterval(this.heartbeat);
    ownHolds.delete(this.name);
    ignoreFileErrors(() => breakHold(this.path));
  }
}

/** Throws as `fs` does. */
export function breakHold(path: string): void {
  whenFreeSync(() => fs.rmSync(path, { recursive: true, force: true }));
}

/** By the disk's clock. Undefined if the hold has gone. */
export function lastBeatOf(path: string): number | undefined {
  return (describeFile(join(path, BEAT)) ?? describeFile(path))?.modified;
}

/**
 * Undefined for a holder on another machine or in another process namespace, or whose id a later
 * process may have, as is common on Windows. Throws if the disk cannot be read.
 */
export function isHolderAlive(holdName: string): boolean | undefined {
  const [, pid, startTime, holderPlace] = holdName.split('@');
  if (holderPlace !== place()) return undefined;
  if (Number(pid) === process.pid) return ownHolds.has(holdName);
  const isAlive = Number(pid) > 0 && startTimeOf(Number(pid)) === startTime;
  return isAlive && startTime === RUNNING ? undefined : isAlive;
}

/** Names this machine and process namespace, within which a process id is unique. */
function place(): string {
  if (ownPlace !== undefined) return ownPlace;
  const boot = orIfUnreadable('', () => fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'));
  const namespace = orIfUnreadable('', () => fs.readlinkSync('/proc/self/ns/pid'));
  const machine = boot.slice(0, 13) || hostname();
  return (ownPlace = `${machine}${namespace}`.replace(/\W/g, '').slice(0, 64));
}

/** Tells a process from a later one with the same id. Undefined once it has ended. */
function startTimeOf(pid: number): string | undefined {
  const stat = unlessMissing(() => fs.readFileSync(`/proc/${pid}/stat`, 'latin1'));
  if (stat === undefined) return exists(pid) ? RUNNING : undefined;
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[STATE_FIELD] === 'Z' ? undefined : fields[START_TIME_FIELD];
}

/** For systems with no /proc. */
function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
