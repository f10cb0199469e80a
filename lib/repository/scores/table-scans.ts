import { basename, dirname } from 'node:path';
import { range } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { nameKey } from '../../text/names';
import { codeOf, orIfUnreadable, readTextOrThrow } from '../disk/files';
import { isOneOf, searchFor } from '../name-search';
import type { TableRow } from './edit-table';
import { ReplayFolder, SPARES_KEPT } from './replay-folder';
import { parseTable } from './score-table';
import { DAILY_FOLDER, idsIn, idsInNoTable, tablePaths, type ScorePlace } from './table-files';

// The jobs that look through many tables.

export const TABLES_A_JOB = 250;
const REPLAYS_A_JOB = 4000;
/** For more names than this, searching a table is no quicker than parsing it. */
const NAMES_SEARCHED = 50;

/** The rows under any of the names, or the first table that cannot be read and its error's code. */
export function rowsNamed(
  paths: readonly string[],
  names: readonly string[],
): Result<TableRow[], { path: string; code?: string }> {
  const [mayHoldName, isTheirs] = [searchFor(names), isOneOf(names)];
  const found: TableRow[] = [];
  for (const path of paths) {
    try {
      const text = readTextOrThrow(path);
      for (const row of mayHoldName(text) ? parseTable(text).rows : [])
        if (isTheirs(row.name)) found.push({ ...row, table: basename(path) });
    } catch (error) {
      return fail({ path, code: codeOf(error) });
    }
  }
  return ok(found);
}

/** Those of `keys`, which `nameKey` made, that have a row. Throws as `fs` does. */
export function keysInTables(paths: readonly string[], keys: readonly string[]): string[] {
  const mayHoldName = keys.length > NAMES_SEARCHED ? () => true : searchFor(keys);
  const found = new Set<string>();
  for (const path of paths) {
    const text = readTextOrThrow(path);
    for (const { name } of mayHoldName(text) ? parseTable(text).rows : []) found.add(nameKey(name));
  }
  return keys.filter((key) => found.has(key));
}

/** The replays that no table names. Undefined while there are too few for any to be pruned. */
export function spareReplays(place: ScorePlace): string[] | undefined {
  const ids = new ReplayFolder(place.folder, place.own).ids();
  return ids.length > SPARES_KEPT ? idsInNoTable(place, ids) : undefined;
}

/**
 * Every replay's id, in bundles with spaces between, which are quick to copy. Given `names`, it
 * leaves out the daily games that the tables have under other names, since those have one player.
 */
export function replayBundles(place: ScorePlace, names?: readonly string[]): string[] {
  const ids = new Set(new ReplayFolder(place.folder, place.own).ids());
  if (names) {
    const [mayHoldName, theirs] = [searchFor(names), new Set<string>()];
    const others = tablePaths(place).flatMap((path) => {
      const text = orIfUnreadable('', () => readTextOrThrow(path));
      const lines = mayHoldName(text) ? text.split('\n').filter(mayHoldName) : [];
      for (const id of lines.flatMap(idsIn)) theirs.add(id);
      return basename(dirname(path)) === DAILY_FOLDER ? idsIn(text) : [];
    });
    for (const id of others) if (!theirs.has(id)) ids.delete(id);
  }
  const all = [...ids];
  return range(Math.ceil(all.length / REPLAYS_A_JOB)).map((bundle) =>
    all.slice(bundle * REPLAYS_A_JOB, (bundle + 1) * REPLAYS_A_JOB).join(' '),
  );
}

/** The ids in a bundle whose replays may hold one of the names. Throws as `fs` does. */
export function replaysNaming(
  place: ScorePlace,
  bundle: string,
  names: readonly string[],
): string[] {
  const [replays, mayHoldName] = [new ReplayFolder(place.folder, place.own), searchFor(names)];
  return bundle.split(' ').filter((id) => mayHoldName(replays.readOrThrow(id) ?? ''));
}
