import { ok, type Result } from '../../core/result';
import { nextTurn } from '../../core/work';
import { formatSave, parseSave, type Save } from '../../games/save';
import { attempt, type Written } from '../../repository/disk/write';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { nameKey } from '../../text/names';
import type { Phrase } from '../../text/phrase';
import type { Arcade } from '../arcade';

// The host's changes to the score tables and their replays. Each can be run again after a failure.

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

/** A row keeps its verified mark only if its replay has the same name. */
export async function renameRows(
  arcade: Arcade,
  rows: readonly TableRow[],
  isTheirs: IsTheirs,
  to: string,
): Promise<Written> {
  const { scores, failures } = arcade.folder;
  const replays = await editReplays(arcade, rows, isTheirs, (id, save, text) => {
    const names = save.names.map((name) => (isTheirs(name) ? to : name));
    return scores.replays.write(
      id,
      formatSave({ ...save, names }, /^juego:/m.test(text) ? 'es' : 'en'),
    );
  });
  if (!replays.ok) return replays;
  return failures.watch(
    scores.editRows((row) => (isTheirs(row.name) ? { ...row, name: to } : row)),
  );
}

export async function eraseRows(
  arcade: Arcade,
  rows: readonly TableRow[],
  isTheirs: IsTheirs,
): Promise<Written> {
  const { replays } = arcade.folder.scores;
  const erased = await editReplays(arcade, rows, isTheirs, (id) => replays.remove(id));
  return erased.ok ? removeRows(arcade, ({ name }) => isTheirs(name)) : erased;
}

/** Those that have the player's name, among the replays of `rows` and the ones that are in no table. */
function editReplays(
  { folder, modes }: Arcade,
  rows: readonly TableRow[],
  isTheirs: IsTheirs,
  edit: (id: string, save: Save, text: string) => Promise<void>,
): Promise<Written> {
  const { scores, failures } = folder;
  const editAll = async (): Promise<void> => {
    const ids = new Set([...rows.flatMap(({ id }) => id ?? []), ...(await scores.spareReplays())]);
    for (const id of ids) {
      await nextTurn();
      const text = scores.replays.readOrThrow(id) ?? '';
      const save = parseSave(text, modes).value;
      if (save?.names.some(isTheirs)) await edit(id, save, text);
    }
  };
  return failures.watch(attempt('replays', editAll));
}
