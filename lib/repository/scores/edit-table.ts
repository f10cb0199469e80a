import { basename } from 'node:path';
import { nameKey } from '../../text/names';
import { normalized } from '../../text/normal-form';
import { readTextOrThrow } from '../disk/files';
import { isOneOf } from '../name-search';
import type { ScoreRow } from './score-rows';
import { formatTable, parseTable } from './score-table';

export interface TableRow extends ScoreRow {
  /** The name of its table's file. */
  readonly table: string;
}

/** A change to one player's rows. */
export interface TableEdit {
  readonly names: readonly string[];
  /** The rows' new name. With none, they are deleted. */
  readonly to?: string;
  /** Only the rows of these games, as `gameOf` gives them. */
  readonly games?: readonly string[];
  /** What takes the names' place in comments and damaged lines. */
  readonly inNotes?: string;
}

/** Identifies a row's game, which may be in two tables. A row that was typed by hand has no id. */
export function gameOf({ id, table, score, name }: TableRow): string {
  return id ?? `${table} ${score} ${name}`;
}

/** The new text of each table that changes, in its own language. Throws as `fs` does. */
export function editedTables(
  paths: readonly string[],
  edit: TableEdit,
): { path: string; text: string }[] {
  return paths.flatMap((path) => {
    const text = editedTable(path, edit);
    return text === undefined ? [] : { path, text };
  });
}

function editedTable(path: string, { names, to, games, inNotes }: TableEdit): string | undefined {
  const text = readTextOrThrow(path);
  const table = parseTable(text);
  const isTheirs = isOneOf(names);
  const isChosen = (row: ScoreRow): boolean =>
    isTheirs(row.name) && (games?.includes(gameOf({ ...row, table: basename(path) })) ?? true);
  const rows = table.rows.flatMap((row) => {
    if (!isChosen(row)) return row;
    return to === undefined ? [] : { ...row, name: to };
  });
  const editNote = (inNotes !== undefined && replacingNames(names, inNotes)) || String;
  const edited = { rows, notes: table.notes.map(editNote), damaged: table.damaged.map(editNote) };
  const language = /^nombre;/m.test(text) ? 'es' : 'en';
  const changed = formatTable(edited, language);
  return changed === formatTable(table, language) ? undefined : changed;
}

/** Finds the names as whole words, however they are spelt: `ana_maria` is `Ana Maria`. */
export function replacingNames(
  names: readonly string[],
  replacement: string,
): ((line: string) => string) | undefined {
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
    const rest = normalized(line.slice(name.length), 'NFC');
    const replaced = rest.replace(pattern, () => replacement);
    return start === name && replaced === rest ? line : start + replaced;
  };
}
