import fs = require('node:fs');
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { whenFree } from './busy';
import {
  codeOf,
  describeFile,
  fileError,
  ignoreFileErrors,
  ignoreMissing,
  namesIn,
  orIfUnreadable,
} from './files';
import { breakHold, Hold, isHolderAlive, lastBeatOf } from './hold';
import { makeSubfolder, openLikeParent } from './write';

export const LOCK_FOLDER = '.lock';
/** A folder in LOCK_FOLDER, which exists while the lock is taken and contains the `Hold`. */
const LOCK = 'tables';

/** A waiter takes over a lock that it has watched for this long without seeing a heartbeat. */
const LOCK_STALE_MS = 4000;
const LOCK_BEAT_MS = 1000;
const LOCK_TRIES = 500;
const LOCK_PAUSE_MS = 20;
const JOB_TRIES = 3;

/**
 * Runs `job` while no other process can change the files in `folder`. The job passes `hold` to its
 * writes. They fail if the lock has been taken over, and the job then runs again from its start.
 */
export async function whileLocked(
  folder: string,
  job: (hold: Hold) => Promise<void>,
): Promise<void> {
  // In a folder of its own, where any account may clear a dead holder's lock.
  const locks = join(folder, LOCK_FOLDER);
  await makeSubfolder(locks);
  await fs.promises.access(locks, fs.constants.W_OK);
  const lock = join(locks, LOCK);
  for (let tries = 1; ; tries++) {
    const hold = await acquire(folder, lock);
    try {
      return await job(hold);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' || hold.exists) throw error;
      if (tries === JOB_TRIES) throw fileError('ELOCKED');
    } finally {
      unlock(lock, hold);
    }
  }
}

/** Removes the lock of a killed process, with what it was writing. */
export function clearDeadLock(folder: string, hasOneMachine: boolean): void {
  const lock = join(folder, LOCK_FOLDER, LOCK);
  const isDead = (name: string): boolean => !(isHolderAlive(name) ?? !hasOneMachine);
  const dead = orIfUnreadable([], () => namesIn(lock).filter(isDead));
  if (dead.length > 0) clear(lock, dead);
}

async function acquire(folder: string, lock: string): Promise<Hold> {
  let watched = { signs: '', since: performance.now() };
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    const hold = await tryLock(lock);
    if (hold) return hold;
    // Another account's lock is closed to us for a moment after it is made.
    const holds = orIfUnreadable([], () => namesIn(lock));
    // Times on the disk are only compared with each other, so no two clocks need agree.
    const beats = holds.map((name) => orIfUnreadable(0, () => lastBeatOf(join(lock, name))));
    const signs = [describeFile(lock)?.modified, ...holds, ...beats].join();
    if (signs !== watched.signs) watched = { signs, since: performance.now() };
    if (performance.now() - watched.since > LOCK_STALE_MS) clear(lock, holds);
    else clearDeadLock(folder, false);
    await sleep(LOCK_PAUSE_MS * (1 + Math.random()));
  }
  throw fileError('ELOCKED');
}

async function tryLock(lock: string): Promise<Hold | undefined> {
  try {
    // On Windows, a lock that is being deleted is neither there nor free.
    await whenFree(() => fs.promises.mkdir(lock));
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return undefined;
    throw error;
  }
  let hold: Hold | undefined;
  let isOwn = false;
  try {
    await openLikeParent(lock);
    hold = new Hold(lock, LOCK);
    await fs.promises.mkdir(hold.path);
    await openLikeParent(hold.path);
    // After a long stall since the lock was made, it may be someone else's by now.
    isOwn = (await fs.promises.readdir(lock)).join() === hold.name;
  } catch (error) {
    ignoreMissing(error);
  } finally {
    if (!isOwn) unlock(lock, hold);
  }
  if (isOwn) hold?.beatEvery(LOCK_BEAT_MS);
  return isOwn ? hold : undefined;
}

function unlock(lock: string, hold?: Hold): void {
  hold?.release();
  clear(lock, []);
}

/** Removes the lock only if it is then empty, so a slow waiter never removes the next holder's. */
function clear(lock: string, holds: readonly string[]): void {
  ignoreFileErrors(() => {
    for (const name of holds) breakHold(join(lock, name));
    fs.rmdirSync(lock);
  });
}
