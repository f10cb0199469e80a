import { basename } from 'node:path';
import type { Work } from '../../core/work';
import { nameKey } from '../../text/names';
import { readTextOrThrow } from '../disk/files';
import type { ScoreRow } from './score-rows';
import { formatTable, readingOfTable } from './score-table';

const LINES_A_SLICE = 200;

/** `table` is the name of the row's file. */
export type RowEdit = (row: ScoreRow, table: string) => ScoreRow | undefined;

export interface TableEdit {
  readonly row?: RowEdit;
  /** For comments and damaged lines. */
  readonly note?: (line: string) => string;
}

/** A table's new text, in its own language, or undefined if nothing changes. Throws as `fs` does. */
export function* editingOfTable(path: string, edit: TableEdit): Work<string | undefined> {
  const { row: editRow = (row) => row, note: editNote = (line) => line } = edit;
  const text = readTextOrThrow(path);
  const table = yield* readingOfTable(text);
  const changed = new Set<unknown>();
  function* edited<Line>(
    lines: readonly Line[],
    change: (line: Line) => Line | undefined,
  ): Work<Line[]> {
    const kept: Line[] = [];
    for (const [index, line] of lines.entries()) {
      if (index % LINES_A_SLICE === 0) yield;
      const result = change(line);
      if (result !== undefined) kept.push(result);
      if (result !== line) changed.add(line);
    }
    return kept;
  }
  const rows = yield* edited(table.rows, (row) => editRow(row, basename(path)));
  const notes = yield* edited(table.notes, editNote);
  const damaged = yield* edited(table.damaged, editNote);
  if (changed.size === 0) return undefined;
  return formatTable({ rows, notes, damaged }, /^nombre;/m.test(text) ? 'es' : 'en');
}

/** Finds the names as whole words, however they are spelt: `ana_maria` is `Ana Maria`. */
export function replacingNames(names: readonly string[], replacement: string): TableEdit['note'] {
  const keys = names.map(nameKey).filter((key) => key !== '');
  if (keys.length === 0) return undefined;
  const spellings = keys
    .toSorted((one, other) => other.length - one.length)
    .map((key) => Array.from(key, (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`))
    .map((letters) => letters.join("[ ._'’-]*"));
  const pattern = new RegExp(
    `(?<![\\p{L}\\p{N}])(${spellings.join('|')})(?![\\p{L}\\p{N}\\p{M}])`,
    'giu',
  );
  return (line) => {
    // In a row that has become a comment, "Ana María" is another player than Ana.
    const [, name = ''] = /^([^;,:]+);-?\d+(;|$)/.exec(line) ?? [];
    const start = keys.includes(nameKey(name)) ? replacement : name;
    const rest = line.slice(name.length).normalize('NFC');
    const replaced = rest.replace(pattern, () => replacement);
    return start === name && replaced === rest ? line : start + replaced;
  };
}
