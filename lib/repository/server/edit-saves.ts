import fs = require('node:fs');
import { dirname, join } from 'node:path';
import { nextTurn } from '../../core/clock';
import { whenFreeSync } from '../disk/busy';
import { codeOf, ignoreMissing, isTextFile, readTextOrThrow, unlessMissing } from '../disk/files';
import { syncSoon } from '../disk/small-files';
import { tempPathIn } from '../disk/temp-files';
import { removeQuietly, writeTempFile } from '../disk/write';
import { filesNaming } from '../name-search';

type Edit = (text: string) => string;

/** The job that finds the saves and settings, in the folders and below, that may hold a name. */
export function savesNaming(folders: readonly string[], names: readonly string[]): string[] {
  return filesNaming(folders.flatMap(savesIn), names);
}

function savesIn(folder: string): string[] {
  const entries = unlessMissing(() => fs.readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return isTextFile(entry.name) ? path : [];
    // A record has no names, and can be long.
    return entry.isDirectory() && !/^(\.|record$)/.test(entry.name) ? savesIn(path) : [];
  });
}

/**
 * Edits a file while games go on. Its times are kept, since they order Continue and Load, and tell a
 * player's last visit. Throws as `fs` does.
 */
export async function editSave(path: string, edit: Edit): Promise<void> {
  await nextTurn();
  const text = readIfOurs(path);
  const edited = text === undefined ? text : edit(text);
  if (edited === undefined || edited === text) return;
  const temp = tempPathIn(dirname(path));
  const folder = fs.statSync(dirname(path));
  try {
    const original = unlessMissing(() => fs.statSync(path));
    await writeTempFile(temp, edited, original);
    // Its game may have been autosaved or have ended meanwhile.
    if (readIfOurs(path) !== text) return await editSave(path, edit);
    const file = fs.statSync(path);
    fs.utimesSync(temp, file.atimeMs / 1000, file.mtimeMs / 1000);
    whenFreeSync(() => fs.renameSync(temp, path));
    fs.utimesSync(dirname(path), folder.atime, folder.mtime);
    syncSoon(path);
  } finally {
    await removeQuietly(temp);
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
