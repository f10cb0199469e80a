import { fold } from '../../text/keywords';
import { LANGUAGES, type Language, type Phrase } from '../../text/phrase';
import type { SheetField } from './fields';
import { bareLine, splitLines, withoutComment } from './lines';
import { contentRows, parseSheet, type KeyLine, type Section, type Sheet } from './sheet';
import { SheetReader } from './sheet-reader';

// Changes to a sheet's text that leave every other line, and every comment, as it was.

/** By line number: the lines to put in the place of that line, given what it says. */
export type LineEdits = Map<number, (old: string) => string[]>;

export function withLines(text: string, edits: LineEdits): string {
  if (edits.size === 0) return text;
  return splitLines(text)
    .flatMap((line, index) => edits.get(index + 1)?.(line) ?? line)
    .join(lineEndOf(text));
}

function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

/** A line's comment, with the spaces before it. */
function commentOf(line: string): string {
  const bare = bareLine(line);
  return bare.slice(withoutComment(bare).length).replace(/^[,;|]+/, '');
}

export function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

/** Replaces a line's content, and keeps its indent and its comment. */
export function reworded(line: string, content: string): string {
  return indentOf(line) + content + commentOf(line);
}

/** What is left of a line that is deleted: its comment, if it has one. */
export function deleted(line: string): string[] {
  const comment = commentOf(line).trim();
  return comment === '' ? [] : [comment];
}

/** `key: value # comment`, with another value. */
export function withValue(line: string, value: string): string {
  const bare = bareLine(line);
  return reworded(line, `${bare.slice(0, bare.search(/[:=]/) + 1)} ${value}`);
}

export function languageOf(key: string, field: SheetField<unknown>): Language | undefined {
  return LANGUAGES.find((code) => fold(field.key[code]) === fold(key));
}

/** The language that a save is written in. */
export function languageIn({ entries }: Sheet): Language {
  return entries.some(({ key }) => fold(key) === 'juego') ? 'es' : 'en';
}

export function entryOf(sheet: Sheet, field: SheetField<unknown>): KeyLine | undefined {
  return sheet.entries.find(({ key }) => languageOf(key, field));
}

export function sectionOf(sheet: Sheet, name: Phrase): Section | undefined {
  return new SheetReader(sheet).section(name);
}

/** With no value, the key is deleted. A new key is added under the first group of keys. */
export function withKey<Value>(
  text: string,
  field: SheetField<Value>,
  value: Value | undefined,
): string {
  const sheet = parseSheet(text);
  const entry = entryOf(sheet, field);
  const language = languageIn(sheet);
  if (value === undefined) return entry ? withLines(text, new Map([[entry.line, deleted]])) : text;
  const written = field.write(value, language);
  if (entry?.text === written) return text;
  if (entry) return withLines(text, new Map([[entry.line, (old) => [withValue(old, written)]]]));
  const above = sheet.entries.find(({ line }, index, all) => all[index + 1]?.line !== line + 1);
  const added = `${field.key[language]}: ${written}`;
  return withLines(text, new Map([[above?.line ?? 1, (old) => [old, added]]]));
}

/** With an empty section at the end, if it has none of that name. */
export function withSection(text: string, name: Phrase): string {
  const sheet = parseSheet(text);
  if (sectionOf(sheet, name)) return text;
  return [text.trimEnd(), '', `[${name[languageIn(sheet)]}]`, ''].join(lineEndOf(text));
}

/** Not for a map, whose rows look like comments. */
export function withoutSection(text: string, name: Phrase): string {
  const section = sectionOf(parseSheet(text), name);
  const rows = section ? [section, ...contentRows(section)] : [];
  return withLines(text, new Map(rows.map(({ line }) => [line, deleted])));
}
