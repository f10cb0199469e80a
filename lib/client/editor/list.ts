import type { ListEditing } from '../../games/editing';
import {
  deleted,
  languageIn,
  reworded,
  sectionOf,
  withLines,
  withoutSection,
  withSection,
  type LineEdits,
} from '../../repository/syntax/edit-sheet';
import { contentRows, parseSheet, type Row } from '../../repository/syntax/sheet';

// The list in a level's text, and the edits to it.

export function readList(text: string, editing: ListEditing): Row[] {
  const section = sectionOf(parseSheet(text), editing.section);
  if (!section) return [];
  // The parser takes a clue such as `Columbus = 1492` for a key, so those are added back.
  const clues = section.keyLines.filter((row) => row.text.includes('='));
  return [...contentRows(section), ...clues].sort((one, other) => one.line - other.line);
}

/** Replaces the line at `index`, appends past the end, or deletes it if `written` is undefined. */
export function withListLine(
  text: string,
  editing: ListEditing,
  index: number,
  written?: string,
): string {
  const headed = withSection(text, editing.section);
  const rows = readList(headed, editing);
  const end = (rows.at(-1) ?? sectionOf(parseSheet(headed), editing.section))?.line ?? 1;
  const edit = (old: string): string[] => {
    if (written === undefined) return deleted(old);
    return index < rows.length ? [reworded(old, written)] : [old, written];
  };
  return withLines(headed, new Map([[rows.at(index)?.line ?? end, edit]]));
}

/** Removes the board, so that loading deals a new one for the list. */
export function withoutBoard(text: string, editing: ListEditing): string {
  const language = languageIn(parseSheet(text));
  const edits: LineEdits = new Map();
  for (const row of readList(text, editing)) {
    const line = editing.forAnyBoard(row.text, language);
    if (line !== row.text) edits.set(row.line, (old) => [reworded(old, line)]);
  }
  return withoutSection(withLines(text, edits), editing.boardSection);
}
