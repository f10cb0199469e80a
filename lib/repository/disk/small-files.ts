import fs = require('node:fs');
import { dirname } from 'node:path';
import { whenFreeSync } from './busy';
import { codeOf, describeFile, ignoreMissing, readTextOrThrow, unlessMissing } from './files';
import { tempPathIn } from './temp-files';
import { JobQueue, paddedTo, syncToDisk } from './write';

// The program's own small files, such as a name's owner. They are read and written synchronously, so
// that two logins cannot interleave, and so cannot use `writeText`. Only the sync to disk is in the
// background, so that no tick waits for it. The functions throw as `fs` does.

/** A disk writes this much whole or not at all. */
const SECTOR_BYTES = 512;

const syncs = new JobQueue();
/** By path, the syncs that have not begun. They will also cover a change that is made now. */
const waiting = new Map<string, Promise<void>>();
const unfinished = new Set<Promise<void>>();

/** None for a file that does not exist. */
export function readLines(path: string): string[] {
  const text = unlessMissing(() => readTextOrThrow(path)) ?? '';
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

/** A failure, such as a full disk, leaves the old lines. A power cut leaves the old or the new. */
export function writeLines(path: string, lines: readonly string[]): void {
  const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''));
  const oldSize = describeFile(path)?.bytes;
  if (oldSize && Math.max(oldSize, bytes.length) <= SECTOR_BYTES) {
    // In place, because a file that is renamed before it is synced can come back empty.
    whenFreeSync(() => fs.writeFileSync(path, paddedTo(oldSize, bytes), { flag: 'r+' }));
    return syncSoon(path);
  }
  const temp = tempPathIn(dirname(path));
  makeFolder(dirname(path));
  try {
    // Replacing a long file is rare, and is the one case that must wait for the disk.
    fs.writeFileSync(temp, bytes, { flush: Boolean(oldSize) });
    whenFreeSync(() => fs.renameSync(temp, path));
  } catch (error) {
    fs.rmSync(temp, { force: true });
    throw error;
  }
  syncSoon(path);
}

export function removeFile(path: string): void {
  whenFreeSync(() => fs.rmSync(path, { force: true }));
  syncSoon(path);
}

/** Gives whether the folder is new. */
export function makeFolder(path: string): boolean {
  const isNew = fs.mkdirSync(path, { recursive: true }) !== undefined;
  if (isNew) syncSoon(path);
  return isNew;
}

/** Syncs a changed, new or deleted file and its folder, in the background. */
export function syncSoon(path: string): void {
  for (const one of [path, dirname(path)].filter((one) => !waiting.has(one))) {
    const sync = syncs.run(() => {
      waiting.delete(one);
      return syncToDisk(one).catch(ignoreUnsyncable);
    });
    waiting.set(one, sync);
    unfinished.add(sync);
    void sync.catch(() => undefined).then(() => unfinished.delete(sync));
  }
}

/** Resolves once every change so far is on the disk. Await it before saying that one is made. */
export async function whenSynced(): Promise<void> {
  await Promise.all(unfinished);
}

/** Not every system can sync a folder. */
function ignoreUnsyncable(error: unknown): void {
  if (!['EINVAL', 'EISDIR', 'EPERM', 'ENOTSUP'].includes(codeOf(error) ?? '')) ignoreMissing(error);
}
