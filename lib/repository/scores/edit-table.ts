import { basename } from 'node:path';
import type { Work } from '../../core/work';
import { readTextOrThrow } from '../disk/files';
import type { ScoreRow } from './score-rows';
import { formatTable, readingOfTable } from './score-table';

const ROWS_A_SLICE = 200;

/** `table` is the name of the row's file. */
export type RowEdit = (row: ScoreRow, table: string) => ScoreRow | undefined;

/** A table's new text, in its own language, or undefined if no row changes. Throws as `fs` does. */
export function* editingOfTable(path: string, edit: RowEdit): Work<string | undefined> {
  const text = readTextOrThrow(path);
  const table = yield* readingOfTable(text);
  const rows: ScoreRow[] = [];
  let isChanged = false;
  for (const [index, row] of table.rows.entries()) {
    if (index % ROWS_A_SLICE === 0) yield;
    const edited = edit(row, basename(path));
    if (edited) rows.push(edited);
    isChanged ||= edited !== row;
  }
  if (!isChanged) return undefined;
  return formatTable({ ...table, rows }, /^nombre;/m.test(text) ? 'es' : 'en');
}
