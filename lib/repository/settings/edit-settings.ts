import type { Language } from '../../text/phrase';
import { languageOf, withValue } from '../syntax/edit-sheet';
import { FORMAT } from '../syntax/fields';
import { bareLine, splitLines } from '../syntax/lines';
import { parseSheet } from '../syntax/sheet';
import { headingLines, isHeadingLine } from './heading';
import { FIELDS, formatSettings, parseSettings, type Settings } from './settings';

/** The file with `change` in it. Every other line, and every comment, stays where it was. */
export function editSettings(text: string, change: Partial<Settings>, language: Language): string {
  if (text.trim() === '') return formatSettings(change, [], language);
  const wanted = { ...parseSettings(text).values, ...change };
  const lines = withBadLinesAsComments(text.trimEnd());
  const { values } = parseSettings(lines.join('\n'));
  for (const [index, [name, field]] of FIELDS.entries()) {
    const value = wanted[name];
    if (value === undefined || value === values[name]) continue;
    const { entries } = parseSheet(lines.join('\n'));
    const entry = entries.find(({ key }) => languageOf(key, field));
    const written = field.write(value, (entry && languageOf(entry.key, field)) ?? language);
    if (entry) {
      lines[entry.line - 1] = withValue(lines[entry.line - 1], written);
      continue;
    }
    // A new line goes under the keys that usually come before it.
    const earlier = [FORMAT, ...FIELDS.slice(0, index).map(([, one]) => one)];
    const above = entries.findLast(({ key }) => earlier.some((one) => languageOf(key, one)));
    lines.splice(above?.line ?? lines.length, 0, `${field.key[language]}: ${written}`);
  }
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  return withHeadingIn(language, lines).join(lineEnd) + lineEnd;
}

/** So that a line which cannot be used is reported once, and is still there to be mended. */
function withBadLinesAsComments(text: string): string[] {
  const sectionRows = parseSheet(text).sections.flatMap(({ rows }) => rows);
  const bad = new Set([...parseSettings(text).problems, ...sectionRows].map(({ line }) => line));
  return splitLines(text).map((line, index) =>
    bad.has(index + 1) && !bareLine(line).startsWith('#') ? `# ${bareLine(line)}` : line,
  );
}

/** The heading, if the file has one, in today's words and the player's language. */
function withHeadingIn(language: Language, lines: readonly string[]): string[] {
  const start = lines.findIndex(isHeadingLine);
  const others = lines.filter((line) => !isHeadingLine(line));
  return start < 0 ? others : others.toSpliced(start, 0, ...headingLines(language));
}
