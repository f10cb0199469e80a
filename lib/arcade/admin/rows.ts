import { ok, type Result } from '../../core/result';
import type { Written } from '../../repository/disk/write';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { nameKey } from '../../text/names';
import type { Phrase } from '../../text/phrase';
import type { Arcade } from '../arcade';

// The host's changes to the score tables. Each can be run again after a failure.

export type IsTheirs = (name: string | undefined) => boolean;

export interface TableRow extends ScoreRow {
  /** The name of its table's file. */
  readonly table: string;
}

export function isOneOf(names: readonly string[]): IsTheirs {
  const keys = new Set(names.map(nameKey));
  return (name) => name !== undefined && keys.has(nameKey(name));
}

export async function rowsOf(
  { folder }: Arcade,
  isTheirs: IsTheirs,
): Promise<Result<TableRow[], Phrase>> {
  const rows: TableRow[] = [];
  const read = await folder.scores.editRows((row, table) => {
    if (isTheirs(row.name)) rows.push({ ...row, table });
    return row;
  });
  return read.ok ? ok(rows) : read;
}

export function removeRows({ folder }: Arcade, goes: (row: TableRow) => boolean): Promise<Written> {
  return folder.failures.watch(
    folder.scores.editRows((row, table) => (goes({ ...row, table }) ? undefined : row)),
  );
}

/** In comments and damaged lines too, where a later `forget` would not know the old name. */
export async function renameRows(arcade: Arcade, from: string, to: string): Promise<Written> {
  const { scores, failures } = arcade.folder;
  const isTheirs = isOneOf([from]);
  const renamed = await failures.watch(
    scores.editRows((row) => (isTheirs(row.name) ? { ...row, name: to } : row)),
  );
  return renamed.ok ? replaceInFreeText(arcade, [from], to) : renamed;
}

/** In tables' comments and damaged lines, and in contests' titles. */
export async function replaceInFreeText(
  { folder, contests }: Arcade,
  names: readonly string[],
  to: string,
): Promise<Written> {
  const inNotes = await folder.failures.watch(folder.scores.replaceInNotes(names, to));
  return inNotes.ok ? contests.replaceNames(names, to) : inNotes;
}
