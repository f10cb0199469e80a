import fs = require('node:fs');
import { join } from 'node:path';
import { ignoreFileErrors } from '../disk/files';
import { clearDeadLock, LOCK_FOLDER } from '../disk/lock';
import { sweepTempFiles } from '../disk/temp-files';
import { removeQuietly } from '../disk/write';
import { Claims, CLAIMS_FOLDER } from '../saves/claims';
import type { Folders } from '../storage';
import { OWN_FOLDERS } from './private-folder';

const crashNoteIn = (saves: string): string => join(saves, 'admin', 'unswept');

/** The note lasts until a sweep has been through every folder. */
export function noteCrash(saves: string): void {
  ignoreFileErrors(() => fs.writeFileSync(crashNoteIn(saves), ''));
}

/** Removes the temporary files, locks and claims of servers that were killed before this one started. */
export async function sweepServer({ saves, scores }: Folders, startedAt: number): Promise<void> {
  await sweepTempFiles(saves, startedAt);
  clearDeadLock(saves, true);
  // The rest may be 100,000 files, and only a crash leaves anything among them.
  if (!fs.existsSync(crashNoteIn(saves))) return;
  if (scores !== saves) {
    // Other programs may be writing here, so recent files stay.
    await sweepTempFiles(scores);
    await sweepTempFiles(join(scores, 'daily'));
    await sweepTempFiles(join(scores, 'replays'));
    clearDeadLock(scores, false);
  }
  for (const name of OWN_FOLDERS) await sweepTree(join(saves, name), startedAt);
  await removeQuietly(crashNoteIn(saves));
}

async function sweepTree(folder: string, before: number): Promise<void> {
  await sweepTempFiles(folder, before);
  // In batches, since players/ may have 10,000 entries.
  for await (const entry of await fs.promises.opendir(folder).catch(() => [])) {
    if (entry.name === LOCK_FOLDER) clearDeadLock(folder, true);
    else if (entry.name === CLAIMS_FOLDER) ignoreFileErrors(() => new Claims(folder, true).held());
    else if (entry.isDirectory()) await sweepTree(join(folder, entry.name), before);
  }
}
