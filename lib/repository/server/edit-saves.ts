import fs = require('node:fs');
import { dirname, join } from 'node:path';
import { nextTurn } from '../../core/work';
import { codeOf, ignoreMissing, isTextFile, readTextOrThrow } from '../disk/files';
import { syncSoon } from '../disk/small-files';
import { removeQuietly } from '../disk/write';

type Edit = (text: string) => string;

/** Edits every save and setting in a folder and below it, while games go on. Throws as `fs` does. */
export async function editSaves(folder: string, edit: Edit): Promise<void> {
  const entries = await fs.promises.readdir(folder, { withFileTypes: true }).catch(ignoreMissing);
  for (const entry of entries ?? []) {
    const path = join(folder, entry.name);
    if (entry.isFile() && isTextFile(entry.name)) await editFile(path, edit);
    // A record has no names, and can be long.
    else if (entry.isDirectory() && !/^(\.|record$)/.test(entry.name)) await editSaves(path, edit);
  }
}

/** Times are kept, since they order Continue and Load, and tell a player's last visit. */
async function editFile(path: string, edit: Edit): Promise<void> {
  await nextTurn();
  const text = readIfOurs(path);
  const edited = text === undefined ? text : edit(text);
  if (edited === undefined || edited === text) return;
  const draft = `${path}.draft`;
  const folder = fs.statSync(dirname(path));
  try {
    await fs.promises.writeFile(draft, edited, { flush: true });
    // Its game may have been autosaved or have ended meanwhile.
    if (readIfOurs(path) !== text) return await editFile(path, edit);
    const file = fs.statSync(path);
    fs.utimesSync(draft, file.atimeMs / 1000, file.mtimeMs / 1000);
    fs.renameSync(draft, path);
    fs.utimesSync(dirname(path), folder.atime, folder.mtime);
    syncSoon(path);
  } finally {
    await removeQuietly(draft);
  }
}

/** Undefined if it has gone, or is too large for the program to have written it. */
function readIfOurs(path: string): string | undefined {
  try {
    return readTextOrThrow(path);
  } catch (error) {
    return codeOf(error) === 'ETOOBIG' ? undefined : ignoreMissing(error);
  }
}
