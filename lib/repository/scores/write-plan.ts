import type { Language } from '../../text/phrase';
import { orIfUnreadable } from '../disk/files';
import type { ScoreFolder, TableName, WritePlan } from './score-folder';
import type { ScoreRow } from './score-rows';
import { formatRow, formatTable } from './score-table';
import { idsInNoTable } from './table-files';

/** A finished game, as `planWrites` needs it. */
export interface PlannedGame {
  readonly table: TableName;
  readonly language: Language;
  /** A daily game's replay stays in a server's own folder, since it holds the day's seed. */
  readonly isDaily?: boolean;
  /** Gives the id under which the game is kept, and its replay. Called before `enter`. */
  identify(rows: readonly ScoreRow[]): { id: string; replay: string };
  /** Whether a row was typed by hand. If it loses its place, it is kept as a comment. */
  readonly isTyped?: (row: ScoreRow) => boolean;
  /** The table's rows with this game in them, or undefined to leave the table as it is. */
  readonly enter?: (rows: readonly ScoreRow[]) => readonly ScoreRow[] | undefined;
}

/** Works out what to write for the games, under the table's lock. Throws as `fs` does. */
export function planWrites(games: readonly PlannedGame[], scores: ScoreFolder): WritePlan {
  const [{ table: name, language }] = games;
  const table = games.some((game) => game.enter) ? scores.readOrThrow(name) : undefined;
  let rows = table?.rows ?? [];
  // An id copied from another table's row gives no right to that row's replay.
  const mayReplace = (id: string): boolean =>
    rows.some((row) => row.id === id) ||
    orIfUnreadable(false, () => idsInNoTable(scores.place, [id]).length > 0);
  const replays = [];
  for (const game of games) {
    const { id, replay: text } = game.identify(rows);
    const entered = game.enter?.(rows);
    const replaced = scores.replays.readOrThrow(id);
    if (replaced === undefined || (entered && replaced !== text && mayReplace(id)))
      replays.push({ id, text, replaced, isDaily: game.isDaily });
    rows = entered ?? rows;
  }
  if (!table || rows === table.rows) return { replays };
  const isTyped = games.find((game) => game.isTyped)?.isTyped ?? (({ id }) => id === undefined);
  const staying = new Set(rows);
  const retired = table.rows.filter((row) => !staying.has(row) && isTyped(row));
  const notes = [...table.notes, ...retired.map((row) => formatRow(row).replace(/;+$/, ''))];
  const text = formatTable({ ...table, rows, notes }, language, name.title);
  return { replays, table: { path: scores.pathOf(name), text } };
}
