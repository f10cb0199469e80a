import { basename, join } from 'node:path';
import { isTextFile, namesIn, readTextOrThrow } from '../disk/files';

// Finds every table in a scores folder, for the work that must miss none.

export const DAILY_FOLDER = 'daily';

/** All that a job needs to find the tables. `own` is a server's own folder, or `folder` again. */
export interface ScorePlace {
  readonly folder: string;
  readonly own: string;
  /** The names of the ten-best tables. */
  readonly tableFiles: readonly string[];
}

/** Whether `name` starts as one of these tables does. A copy, such as TABLE-2025.txt, counts too. */
export function isNamedAfter(name: string, tableFiles: readonly string[]): boolean {
  return tableFiles.some((table) =>
    name.toLowerCase().startsWith(basename(table, '.txt').toLowerCase()),
  );
}

/** Throws if the folder cannot be listed. */
export function tenBestPaths(folder: string, tableFiles: readonly string[]): string[] {
  return namesIn(folder)
    .filter((name) => isTextFile(name) && isNamedAfter(name, tableFiles))
    .map((name) => join(folder, name));
}

/** Throws if the folder cannot be listed. */
function dailyPaths(folder: string): string[] {
  const daily = join(folder, DAILY_FOLDER);
  return namesIn(daily)
    .filter(isTextFile)
    .map((name) => join(daily, name));
}

/** Throws if a folder cannot be listed. */
export function tablePaths({ folder, own, tableFiles }: ScorePlace): string[] {
  return [...tenBestPaths(folder, tableFiles), ...[...new Set([own, folder])].flatMap(dailyPaths)];
}

/** A plain search, so that an id on a damaged line keeps its replay too. */
export function idsIn(text: string): string[] {
  return text.toLowerCase().match(/\b[\da-f]{12}\b/g) ?? [];
}

/** Those of `ids` that no table mentions. Throws as `fs` does. */
export function idsInNoTable(place: ScorePlace, ids: Iterable<string>): string[] {
  const left = new Set(ids);
  for (const path of tablePaths(place))
    for (const id of idsIn(readTextOrThrow(path))) left.delete(id);
  return [...left];
}
