import fs = require('node:fs');
import { dirname, join, resolve } from 'node:path';
import {
  filesIn,
  isSamePath,
  isTextFile,
  namesIn,
  orIfUnreadable,
  type FoundFile,
} from '../disk/files';

export const PACKS = 'packs';
/** The one text file of a pack that is not a level. */
export const ABOUT_FILE = 'about.txt';

const MOST_PACKS = 100;

const byName = new Intl.Collator('en', { numeric: true }).compare;

export function isFolder(path: string): boolean {
  return orIfUnreadable(false, () => fs.statSync(path).isDirectory());
}

/** Whether a file is in one of the folders of some packs/. */
export function isInPack(path: string): boolean {
  const folder = dirname(dirname(resolve(path)));
  return isSamePath(folder, join(dirname(folder), PACKS));
}

/** The levels are in name order, with 2 before 10. Throws as `fs` does. */
export function filesOfPack(folder: string): { about?: FoundFile; levels: FoundFile[] } {
  const files = filesIn(folder, isTextFile).sort((one, other) => byName(one.name, other.name));
  const about = files.find(({ name }) => name.toLowerCase() === ABOUT_FILE);
  return { about, levels: files.filter((file) => file !== about) };
}

/** The packs that one player is offered: those in packs/ in each of `homes`, in that order. */
export class PackFolders {
  constructor(private readonly homes: readonly string[]) {}

  list(): string[] {
    const roots = this.homes.flatMap((home) =>
      orIfUnreadable([], () => [fs.realpathSync.native(join(home, PACKS))]),
    );
    return [...new Set(roots)].flatMap((root) =>
      orIfUnreadable([], () => namesIn(root))
        .filter((name) => !name.startsWith('.'))
        .sort(byName)
        .map((name) => join(root, name))
        .filter(isFolder)
        .slice(0, MOST_PACKS),
    );
  }
}
