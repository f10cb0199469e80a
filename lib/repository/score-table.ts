import { fold } from '../text/keywords';
import { both, LANGUAGES, phrase, type Language, type Phrase } from '../text/phrase';
import { bareLine, splitLines, withoutPadding } from './lines';
import { ProblemList, type Problem } from './problems';
import {
  asHeader,
  cellsOf,
  COLUMN_NAMES,
  compareRows,
  formatRow,
  readRow,
  USUAL_COLUMNS,
  type Columns,
  type ReadRow,
  type ScoreRow,
} from './score-rows';
import type { Row } from './sheet';

export interface ScoreTable {
  /** Best first. */
  readonly rows: readonly ScoreRow[];
  /** Comments and titles, without their `#`. They survive a write. */
  readonly notes: readonly string[];
  /** Lines that could not be read. They survive a write too, just as they are. */
  readonly damaged: readonly string[];
  /** Only ever warnings: the other rows still count. */
  readonly problems: readonly Problem[];
}

const TITLE_WORDS = /^(top|best|high|score|ranking|(los)?\d*mejores|puntaje|listado|record)/;
const NOT_READ = both('line not read', 'línea no leída');
const TAKEN_FOR_ROW = both(
  'read as a score; if it is a title, start it with #',
  'se lee como un puntaje; si es un título, empiézalo con #',
);
const TAKEN_FOR_TITLE = both(
  'read as a title; if it is a score, write it as the rows below are',
  'se lee como un título; si es un puntaje, escríbelo como las filas de abajo',
);

export function parseTable(text: string): ScoreTable {
  const lines = splitLines(text);
  const problems = new ProblemList(lines);
  const { content, notes } = separateComments(lines);
  if (startsWithTitle(content, problems))
    notes.unshift(...content.splice(0, 1).map((row) => row.text));

  const rows: ScoreRow[] = [];
  const damaged: string[] = [];
  let columns: Columns | undefined;
  for (const { line, text } of content) {
    const cells = cellsOf(text);
    const header = asHeader(cells);
    columns = header ?? columns;
    if (header) continue;
    const read = readRow(cells, columns);
    if (!read.ok) {
      problems.warn(line, phrase`${NOT_READ}: ${read.error}`);
      damaged.push(lines[line - 1]);
      continue;
    }
    rows.push(read.value.row);
    for (const warning of read.value.warnings) problems.warn(line, warning);
    if (read.value.hasExtras) notes.push(text);
  }
  return { rows: rows.sort(compareRows), notes, damaged, problems: problems.inLineOrder() };
}

function separateComments(lines: readonly string[]): { content: Row[]; notes: string[] } {
  const content: Row[] = [];
  const notes: string[] = [];
  lines.forEach((raw, index) => {
    const line = bareLine(raw);
    // Neither `#;name;score` nor the `#` inside a quoted cell starts a comment.
    const unquoted = line.replace(/"[^"]*"/g, (cell) => '_'.repeat(cell.length));
    const start = unquoted.search(/^#(?![;,|\t])|\s#/);
    if (start >= 0) notes.push(line.slice(start).trim().slice(1).trim());
    const text = start < 0 ? line : withoutPadding(line.slice(0, start));
    if (/[^\s"=:+|,;_-]/.test(text)) content.push({ line: index + 1, text });
  });
  return { content, notes: notes.filter((note) => note !== '') };
}

/** Warns where it cannot be told whether the first line is a title or a row. */
function startsWithTitle([first, ...rest]: readonly Row[], problems: ProblemList): boolean {
  if (!first) return false;
  const cells = cellsOf(first.text);
  if (asHeader(cells)) return false;
  const below = rest.length > 0 ? cellsOf(rest[0].text) : undefined;
  const aboveHeader = below !== undefined && asHeader(below) !== undefined;
  const read = readRow(cells);
  if (!read.ok) return cells.length === 1 || aboveHeader;
  if (read.value.shape !== 'spaces') return false;

  const next = below && readRow(below);
  const nextShape: ReadRow['shape'] | undefined = next?.ok ? next.value.shape : undefined;
  const isTitle = aboveHeader || (nextShape !== undefined && nextShape !== 'spaces');
  const soundsLikeTitle = TITLE_WORDS.test(fold(first.text)) || / (10|20\d\d)$/.test(first.text);
  if (isTitle && !soundsLikeTitle) problems.warn(first.line, TAKEN_FOR_TITLE);
  const isOutOfOrder = next?.ok === true && next.value.row.score > read.value.row.score;
  if (!isTitle && soundsLikeTitle && (isOutOfOrder || TITLE_WORDS.test(fold(first.text)))) {
    problems.warn(first.line, TAKEN_FOR_ROW);
  }
  return isTitle;
}

export function formatTable(
  table: Omit<ScoreTable, 'problems'>,
  language: Language,
  title?: Phrase,
): string {
  const notes = table.notes.filter((note) => note !== title?.en && note !== title?.es);
  const header = USUAL_COLUMNS.map((column) => COLUMN_NAMES[column][LANGUAGES.indexOf(language)]);
  return [
    ...(title ? [title[language], ...notes] : notes).map((note) => `# ${note}`),
    header.join(';'),
    ...table.rows.map(formatRow),
    ...table.damaged,
    '',
  ].join('\n');
}
