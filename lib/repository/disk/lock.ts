import fs = require('node:fs');
import { join } from 'node:path';
import { codeOf, describeFile, orIfUnreadable } from './files';
import { libraries } from './libraries';
import { makeSubfolder } from './write';

export const LOCK_FOLDER = '.lock';

/** A holder refreshes its lock every half of this, so a lock this old has lost its holder. */
const LOCK_STALE_MS = 4000;
const LOCK_TRIES = 500;
const LOCK_PAUSE_MS = 20;

/** Runs `job` while no other process can change the files in `folder`. */
export async function whileLocked(folder: string, job: () => Promise<void>): Promise<void> {
  // In a folder of its own, where any account may clear a dead holder's lock.
  const locks = join(folder, LOCK_FOLDER);
  await makeSubfolder(locks);
  await fs.promises.access(locks, fs.constants.W_OK);
  const release = await acquire(locks);
  try {
    await job();
  } finally {
    await release().catch(() => undefined);
  }
}

type Release = () => Promise<void>;

function tryLock(path: string, stale: number): Promise<Release> {
  return libraries.lockfile().lock(path, {
    lockfilePath: path,
    realpath: false,
    stale,
    update: LOCK_STALE_MS / 2,
    // By default this throws from a timer, and would end every client.
    onCompromised: () => undefined,
  });
}

async function acquire(locks: string): Promise<Release> {
  const path = join(locks, 'tables');
  for (let tries = 1; ; tries++) {
    try {
      return await tryLock(path, Infinity);
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || tries === LOCK_TRIES) throw error;
    }
    await clearIfDead(path);
    await new Promise((resolve) => setTimeout(resolve, LOCK_PAUSE_MS * (1 + Math.random())));
  }
}

/**
 * Left to the library, two waiters that both find a lock dead both remove it, the slower one
 * removing the faster one's new lock. Under a second lock, only one at a time looks and removes.
 */
async function clearIfDead(path: string): Promise<void> {
  const isDead = (): boolean => {
    const lock = orIfUnreadable(undefined, () => describeFile(path));
    return lock !== undefined && Math.abs(Date.now() - lock.modified) > LOCK_STALE_MS;
  };
  if (!isDead()) return;
  const release = await tryLock(`${path}-clearing`, LOCK_STALE_MS).catch(() => undefined);
  if (release && isDead()) await fs.promises.rmdir(path).catch(() => undefined);
  await release?.().catch(() => undefined);
}
