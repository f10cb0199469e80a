import type { Result } from '../../core/result';
import { fold } from '../../text/keywords';
import { both, LANGUAGES, phrase, type Language, type Phrase } from '../../text/phrase';
import { bareLine, splitLines, withoutPadding } from '../syntax/lines';
import { ProblemList, type Problem } from '../syntax/problems';
import {
  asHeader,
  cellsOf,
  COLUMN_NAMES,
  compareRows,
  formatRow,
  readRow,
  separatorOf,
  USUAL_COLUMNS,
  type Columns,
  type ReadRow,
  type ScoreRow,
} from './score-rows';
import type { Row } from '../syntax/sheet';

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

/** Whole words, since Topo and Bestia are players. */
const TITLE_WORDS =
  /^(top|best|high(scores?)?|scores?|ranking|(los)?\d*mejores|puntajes?|listado|records?)\d*$/;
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
  const { content, comments } = separateComments(lines);
  const title = startsWithTitle(content, problems) ? content.splice(0, 1) : [];

  const rows: ScoreRow[] = [];
  const damaged: string[] = [];
  const extras: string[] = [];
  let layout: Layout = {};
  for (const { line, text } of content) {
    const cells = cellsOf(text);
    const header = layoutOf(text, cells);
    layout = header ?? layout;
    if (header) continue;
    const read = readLine(text, cells, layout);
    if (!read.ok) {
      problems.warn(line, phrase`${NOT_READ}: ${read.error}`);
      // Its comment stays on it, and would otherwise be copied again at each write.
      damaged.push(lines[line - 1]);
      comments.delete(line);
      continue;
    }
    rows.push(read.value.row);
    for (const warning of read.value.warnings) problems.warn(line, warning);
    if (read.value.hasExtras) extras.push(text);
  }
  const notes = [...title.map((row) => row.text), ...comments.values(), ...extras];
  return { rows: rows.sort(compareRows), notes, damaged, problems: problems.inLineOrder() };
}

interface Layout {
  readonly columns?: Columns;
  readonly separator?: string;
  /** Whether runs of tabs line the columns up, rather than leave cells empty. */
  readonly isAligned?: boolean;
}

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell !== '');

/** Undefined unless the line is a header. */
function layoutOf(text: string, cells: readonly string[]): Layout | undefined {
  const isAligned = cells.includes('') && separatorOf(text) === '\t';
  const columns = asHeader(isAligned ? filled(cells) : cells);
  return columns && { columns, isAligned, separator: separatorOf(text) };
}

function readLine(
  text: string,
  cells: readonly string[],
  { columns, isAligned, separator }: Layout,
): Result<ReadRow, Phrase> {
  const read = readRow(cells, columns);
  const mayBeAligned = (isAligned || !read.ok) && cells.includes('') && separatorOf(text) === '\t';
  if (mayBeAligned) return readRow(filled(cells), columns);
  // A spreadsheet quotes only its own separator, so another may stand bare inside a cell.
  const mayBeMissplit = !read.ok && separator !== undefined && text.includes(separator);
  return mayBeMissplit ? readRow(cellsOf(text, separator), columns) : read;
}

function separateComments(lines: readonly string[]): {
  content: Row[];
  comments: Map<number, string>;
} {
  const content: Row[] = [];
  const comments = new Map<number, string>();
  lines.forEach((raw, index) => {
    const line = bareLine(raw);
    // Neither `#;name;score` nor the `#` inside a quoted cell starts a comment.
    const isHeader = /^#[;,|\t]/.test(line) && asHeader(cellsOf(line)) !== undefined;
    const unquoted = line.replace(/"[^"]*"/g, (cell) => '_'.repeat(cell.length));
    const start = unquoted.search(isHeader ? /\s#/ : /^#|\s#/);
    const comment = start < 0 ? '' : line.slice(start).trim().slice(1).trim();
    if (comment !== '') comments.set(index + 1, comment);
    const text = start < 0 ? line : withoutPadding(line.slice(0, start));
    if (/[^\s"=:+|,;_-]/.test(text)) content.push({ line: index + 1, text });
  });
  return { content, comments };
}

function hasTitleWord(text: string): boolean {
  return text.split(/[\s,:-]+/, 3).some((word) => TITLE_WORDS.test(fold(word)));
}

/** Warns where it cannot be told whether the first line is a title or a row. */
function startsWithTitle([first, second]: readonly Row[], problems: ProblemList): boolean {
  if (!first) return false;
  const cells = cellsOf(first.text);
  if (asHeader(cells)) return false;
  const below = second && cellsOf(second.text);
  const aboveHeader = below !== undefined && asHeader(below) !== undefined;
  const read = readLine(first.text, cells, {});
  // "Best scores, 2026" has a comma, but is no row of a table that is separated otherwise.
  const isProse =
    separatorOf(first.text) === ',' &&
    hasTitleWord(first.text) &&
    (aboveHeader || (second !== undefined && separatorOf(second.text) !== ','));
  if (isProse) return true;
  if (!read.ok) return cells.length === 1 || aboveHeader;
  if (read.value.shape !== 'spaces') return false;

  const next = below && readLine(second.text, below, {});
  const nextShape = next?.ok ? next.value.shape : undefined;
  const isTitle = aboveHeader || (nextShape !== undefined && nextShape !== 'spaces');
  const soundsLikeTitle = hasTitleWord(first.text) || / (10|20\d\d)$/.test(first.text);
  if (isTitle && !soundsLikeTitle) problems.warn(first.line, TAKEN_FOR_TITLE);
  const isOutOfOrder = next?.ok === true && next.value.row.score > read.value.row.score;
  if (!isTitle && soundsLikeTitle && (isOutOfOrder || hasTitleWord(first.text))) {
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
