import fs = require('node:fs');
import { join } from 'node:path';
import { orIfUnreadable } from '../disk/files';
import { clearDeadLock, LOCK_FOLDER } from '../disk/lock';
import { removeQuietly } from '../disk/write';
import { Claims, CLAIMS_FOLDER } from '../saves/claims';
import { ABANDONED_AFTER_MS, sweepLeftovers } from '../saves/leftovers';
import type { Folders } from '../storage';
import { OWN_FOLDERS } from './private-folder';

/** In the others, a host may keep numbered copies of files. */
const PROGRAMS_FOLDERS = [
  'players',
  'names',
  'links',
  'matches',
  'contests',
  'contest-index',
  'replays',
  'auto',
];

const crashNoteIn = (saves: string): string => join(saves, 'admin', 'unswept');

/** The note lasts until a sweep has been through every folder. */
export function noteCrash(saves: string): void {
  orIfUnreadable(undefined, () => fs.writeFileSync(crashNoteIn(saves), ''));
}

/** Removes the temporary files, locks and claims of servers that were killed before this one started. */
export async function sweepServer({ saves, scores }: Folders, startedAt: number): Promise<void> {
  await sweepLeftovers(saves, startedAt, 'people');
  clearDeadLock(saves, true);
  // The rest may be 100,000 files, and only a crash leaves anything among them.
  if (!fs.existsSync(crashNoteIn(saves))) return;
  if (scores !== saves) {
    // Other programs may be writing here.
    const before = Date.now() - ABANDONED_AFTER_MS;
    await sweepLeftovers(scores, before, 'people');
    await sweepLeftovers(join(scores, 'daily'), before, 'people');
    await sweepLeftovers(join(scores, 'replays'), before, 'program');
    clearDeadLock(scores, false);
  }
  for (const name of OWN_FOLDERS)
    await sweepTree(
      join(saves, name),
      startedAt,
      PROGRAMS_FOLDERS.includes(name) ? 'program' : 'people',
    );
  await removeQuietly(crashNoteIn(saves));
}

async function sweepTree(
  folder: string,
  before: number,
  whose: 'program' | 'people',
): Promise<void> {
  await sweepLeftovers(folder, before, whose);
  // In batches, since players/ may have 10,000 entries.
  for await (const entry of await fs.promises.opendir(folder).catch(() => [])) {
    if (entry.name === LOCK_FOLDER) clearDeadLock(folder, true);
    else if (entry.name === CLAIMS_FOLDER)
      orIfUnreadable(undefined, () => new Claims(folder, true).held());
    else if (entry.isDirectory()) await sweepTree(join(folder, entry.name), before, whose);
  }
}
