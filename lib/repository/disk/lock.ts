import fs = require('node:fs');
import { join } from 'node:path';
import { codeOf, describeFile, fileError, namesIn, orIfUnreadable } from './files';
import { breakHold, Hold, isHolderAlive, lastBeatOf } from './hold';
import { makeSubfolder, openLikeParent } from './write';

export const LOCK_FOLDER = '.lock';
/** In LOCK_FOLDER. It exists while the lock is taken, and holds its holder's `Hold`. */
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
    const hold = await acquire(lock);
    try {
      return await job(hold);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' || hold.exists) throw error;
      if (tries === JOB_TRIES) throw fileError('ELOCKED');
    } finally {
      hold.release();
      clear(lock, []);
    }
  }
}

/** Removes the lock of a killed process, with what it was writing. Throws as `fs` does. */
export function clearDeadLock(folder: string, hasOneMachine: boolean): void {
  const lock = join(folder, LOCK_FOLDER, LOCK);
  const dead = namesIn(lock).filter((name) => !(isHolderAlive(name) ?? !hasOneMachine));
  if (dead.length > 0) clear(lock, dead);
}

async function acquire(lock: string): Promise<Hold> {
  let watched = { signs: '', since: 0 };
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    const hold = await tryLock(lock);
    if (hold) return hold;
    // Times on the disk are only compared with each other, so no two clocks need agree.
    const holds = namesIn(lock);
    const beats = holds.map((name) => orIfUnreadable(0, () => lastBeatOf(join(lock, name))));
    const signs = [describeFile(lock)?.modified, ...holds, ...beats].join();
    if (signs !== watched.signs) watched = { signs, since: performance.now() };
    if (performance.now() - watched.since > LOCK_STALE_MS) clear(lock, holds);
    else clearDeadLock(join(lock, '..', '..'), false);
    await new Promise((resolve) => setTimeout(resolve, LOCK_PAUSE_MS * (1 + Math.random())));
  }
  throw fileError('ELOCKED');
}

async function tryLock(lock: string): Promise<Hold | undefined> {
  const hold = new Hold(lock, LOCK);
  let isOwn = false;
  try {
    for (const path of [lock, hold.path]) {
      await fs.promises.mkdir(path);
      await openLikeParent(path);
    }
    // After a long stall between those two, the hold may be in a lock that is someone else's.
    isOwn = (await fs.promises.readdir(lock)).join() === hold.name;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST' && codeOf(error) !== 'ENOENT') throw error;
  } finally {
    if (isOwn) hold.beatEvery(LOCK_BEAT_MS);
    else hold.release();
  }
  return isOwn ? hold : undefined;
}

/** The lock goes only if it is then empty, so a slow waiter never removes the next holder's. */
function clear(lock: string, holds: readonly string[]): void {
  orIfUnreadable(undefined, () => {
    for (const name of holds) breakHold(join(lock, name));
    fs.rmdirSync(lock);
  });
}
