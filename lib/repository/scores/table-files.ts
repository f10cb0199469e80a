import { basename, dirname, join } from 'node:path';
import { batchesOf } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { nameKey } from '../../text/names';
import { codeOf, isTextFile, namesIn, orIfUnreadable, readTextOrThrow } from '../disk/files';
import { isOneOf, searchFor } from '../name-search';
import type { TableRow } from './edit-table';
import { ReplayFolder, SPARES_KEPT } from './replay-folder';
import type { ScoreRow } from './score-rows';
import { parseTable } from './score-table';

// Lists and searches all the tables in a scores folder.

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

// The jobs that look through many tables.

export const TABLES_A_JOB = 250;
const REPLAYS_A_JOB = 4000;
/** For more names than this, searching a table is no quicker than parsing it. */
const NAMES_SEARCHED = 50;

/** Gives a function that finds the rows under any of the names in a table's text. */
export function rowFinder(names: readonly string[]): (text: string) => ScoreRow[] {
  const mayHoldName = names.length > NAMES_SEARCHED ? () => true : searchFor(names);
  const isTheirs = isOneOf(names);
  return (text) =>
    mayHoldName(text) ? parseTable(text).rows.filter(({ name }) => isTheirs(name)) : [];
}

/** The rows under any of the names, or the first table that cannot be read and its error's code. */
export function rowsNamed(
  paths: readonly string[],
  names: readonly string[],
): Result<TableRow[], { path: string; code?: string }> {
  const rowsIn = rowFinder(names);
  const found: TableRow[] = [];
  for (const path of paths) {
    try {
      for (const row of rowsIn(readTextOrThrow(path)))
        found.push({ ...row, table: basename(path) });
    } catch (error) {
      return fail({ path, code: codeOf(error) });
    }
  }
  return ok(found);
}

/** The `nameKey` of each of the names that has a row. Throws as `fs` does. */
export function keysInTables(paths: readonly string[], names: readonly string[]): string[] {
  const rowsIn = rowFinder(names);
  const rows = paths.flatMap((path) => rowsIn(readTextOrThrow(path)));
  return [...new Set(rows.map(({ name }) => nameKey(name)))];
}

/** The replays that no table names. Undefined while there are too few for any to be pruned. */
export function spareReplays(place: ScorePlace): string[] | undefined {
  const ids = new ReplayFolder(place.folder, place.own).ids();
  return ids.length > SPARES_KEPT ? idsInNoTable(place, ids) : undefined;
}

/**
 * Every replay's id, joined into strings that are quick to copy between threads. Given `names`, it
 * skips daily games that are listed under other names, since a daily game has only one player.
 */
export function replayBundles(place: ScorePlace, names?: readonly string[]): string[] {
  const ids = new Set(new ReplayFolder(place.folder, place.own).ids());
  if (names) {
    const mayHoldName = searchFor(names);
    const theirs = new Set<string>();
    const others = tablePaths(place).flatMap((path) => {
      const text = orIfUnreadable('', () => readTextOrThrow(path));
      const lines = mayHoldName(text) ? text.split('\n').filter(mayHoldName) : [];
      for (const id of lines.flatMap(idsIn)) theirs.add(id);
      return basename(dirname(path)) === DAILY_FOLDER ? idsIn(text) : [];
    });
    for (const id of others) if (!theirs.has(id)) ids.delete(id);
  }
  return batchesOf([...ids], REPLAYS_A_JOB).map((batch) => batch.join(' '));
}

/** The ids in a bundle whose replays may hold one of the names. Throws as `fs` does. */
export function replaysNaming(
  place: ScorePlace,
  bundle: string,
  names: readonly string[],
): string[] {
  const replays = new ReplayFolder(place.folder, place.own);
  const mayHoldName = searchFor(names);
  return bundle.split(' ').filter((id) => mayHoldName(replays.readOrThrow(id) ?? ''));
}
