import { fold } from '../../text/keywords';
import { both, LANGUAGES, phrase, type Language, type Phrase } from '../../text/phrase';
import { bareLine, splitLines, withoutPadding } from '../syntax/lines';
import { mismatch, ProblemList, quoted, type Problem } from '../syntax/problems';
import {
  COLUMN_NAMES,
  compareRows,
  readHeader,
  readRow,
  separatorOf,
  USUAL_COLUMNS,
  type Header,
  type ScoreRow,
} from './score-rows';

export interface ScoreTable {
  /** Best first. */
  readonly rows: readonly ScoreRow[];
  /** Comments, titles, and copies of the lines that hold more than a row. They survive a write. */
  readonly notes: readonly string[];
  /** Lines that could not be read. They survive a write too, just as they are. */
  readonly damaged: readonly string[];
  /** Only ever warnings: the other rows still count. */
  readonly problems: readonly Problem[];
}

const LONGEST_ROW = 2000;
/** Whole words, since Topo and Bestia are players. */
const TITLE_WORDS =
  /^(top|best|high(scores?)?|scores?|ranking|(los)?\d*mejores|puntajes?|listado|records?)\d*$/;
const NUMBER = /^\W{0,2}(\d+)\b/;
const TOTAL = /^((grand |sub)?total(s|es| general)?|suma?|average|promedio|media)$/i;

const A_ROW = both('a name and a whole-number score', 'un nombre y un puntaje entero');
const notRead = (text: string): Phrase =>
  phrase`${both('line not read', 'línea no leída')}: ${mismatch(quoted(text), A_ROW)}`;
const TOO_LONG = both('line not read: it is too long', 'línea no leída: es demasiado larga');
const IS_TOTAL = both('not counted: it is a total', 'no se cuenta: es un total');
const TAKEN_FOR_ROW = both(
  'read as a score; if it is a title or a total, start the line with #',
  'se lee como un puntaje; si es un título o un total, empieza la línea con #',
);
const TAKEN_FOR_TITLE = both(
  'read as a title; if it is a score, write it like the rows below',
  'se lee como un título; si es un puntaje, escríbelo como las filas de abajo',
);
const NUMBER_IN_NAME = both(
  'a number is read as part of the name; if it is not, separate the cells with ;',
  'un número se lee como parte del nombre; si no lo es, separa las celdas con ;',
);

/** docs/files.md states the rules. */
export function parseTable(file: string): ScoreTable {
  const lines = splitLines(file);
  const problems = new ProblemList(lines);
  const comments = new Map<number, string>();
  const content = separateComments(lines, comments);
  const title = startsWithTitle(content, problems) ? [content.shift()?.text ?? ''] : [];
  const rows: ScoreRow[] = [];
  const damaged: string[] = [];
  const copies: string[] = [];
  let header: Header | undefined;
  let doubtfulName: string | undefined;
  let place = 0;
  let sum = 0;
  for (const [index, { line, last, text }] of content.entries()) {
    const fits = text.length <= LONGEST_ROW;
    const newHeader = fits ? readHeader(text) : undefined;
    header = newHeader ?? header;
    if (newHeader) continue;
    const isFirst = rows.length + damaged.length === 0;
    const number = Number(NUMBER.exec(text)?.[1]);
    const startsCount = isFirst && number === 1 && NUMBER.test(content[index + 1]?.text ?? '2');
    const isCounted = startsCount || (place > 0 && number >= place && number < place + 10);
    if (isCounted) place = number;
    const read = fits ? readRow(text, header, isCounted) : undefined;
    if (!read) {
      if (!problems.isFull('warning')) problems.warn(line, fits ? notRead(text) : TOO_LONG);
      // The damaged line keeps its comment, which would otherwise be repeated at each write.
      damaged.push(...lines.slice(line - 1, last));
      comments.delete(line);
      continue;
    }
    const { row, warnings, hasExtras, isDoubtful } = read;
    const soundsLikeTotal = !isFirst && !row.id && TOTAL.test(row.name);
    const isTotal = soundsLikeTotal && sum > 0 && row.score === sum;
    if (soundsLikeTotal) warnings.push(isTotal ? IS_TOTAL : TAKEN_FOR_ROW);
    // One "Agente 86" is a name. Two such names, or one under a wider header, may hide a column.
    if (isDoubtful) doubtfulName ??= row.name;
    if (isDoubtful && (header || row.name !== doubtfulName)) warnings.push(NUMBER_IN_NAME);
    for (const warning of warnings) problems.warn(line, warning);
    if (hasExtras || isTotal) copies.push(text);
    if (isTotal) continue;
    rows.push(row);
    sum += row.score;
  }
  const notes = [...title, ...comments.values(), ...copies];
  return { rows: rows.sort(compareRows), notes, damaged, problems: problems.inLineOrder() };
}

type Content = { line: number; last: number; text: string };

function separateComments(lines: string[], comments: Map<number, string>): Content[] {
  const content: Content[] = [];
  for (let line = 1, last; line <= lines.length; line = last + 1) {
    last = lines[line - 1].includes('"') ? lastLineOfRow(lines, line) : line;
    const whole = bareLine(last > line ? lines.slice(line - 1, last).join(' ') : lines[line - 1]);
    if (whole === '') continue;
    const head = whole.slice(0, LONGEST_ROW);
    // Neither `#;name;score` nor the `#` inside a quoted cell starts a comment.
    const isHeader = /^#[;,|\t]/.test(whole) && readHeader(head);
    const unquoted = head.replace(/"[^"]*"/g, (cell) => '_'.repeat(cell.length));
    const start = unquoted.search(isHeader ? /\s#/ : /^#|\s#/);
    const comment = start < 0 ? '' : whole.slice(start).trim().slice(1).trim();
    if (comment !== '') comments.set(line, comment);
    const text = start < 0 ? whole : withoutPadding(whole.slice(0, start));
    if (!/^([\s"=:+|,;_-]*|```\w*|sep=)$/.test(text)) content.push({ line, last, text });
  }
  return content;
}

/** A quoted cell may span a few lines. A quote that is never closed ends with its own line. */
function lastLineOfRow(lines: readonly string[], line: number): number {
  const text = lines[line - 1];
  const below = lines.slice(line, line + 3).join('\n');
  const closing = /^[^"]*"(?=[;,|\t\n]|$)/.exec(below)?.[0];
  if (!closing || text.split('"').length % 2 === 1) return line;
  return /^(?!#)(.*[;,|\t])?"[^"]*$/.test(text) ? line + closing.split('\n').length : line;
}

/** How a line was typed: its separator, or else whether it is numbered. */
function styleOf(text: string): string {
  return separatorOf(text).replace(' ', /^\d{1,3}[.)]/.test(text) ? 'numbered' : 'plain');
}

/** Warns where it cannot be told whether the first line is a title or a row. */
function startsWithTitle([first, second]: readonly Content[], problems: ProblemList): boolean {
  if (!first || first.text.length > LONGEST_ROW || readHeader(first.text)) return false;
  const text = first.text;
  const below = second?.text.slice(0, LONGEST_ROW) ?? '';
  const row = readRow(text)?.row;
  const next = readRow(below)?.row;
  const isAboveHeader = !!readHeader(below);
  const hasTitleWord = text.split(/[\s,:-]+/, 3).some((word) => TITLE_WORDS.test(fold(word)));
  const soundsLikeTitle = hasTitleWord || / 20\d\d$/.test(text);
  const isUnlikeNext = styleOf(below) !== styleOf(text) || (hasTitleWord && /^1 /.test(below));
  const isPlain = styleOf(text) === 'plain';
  const isProse = isPlain || (styleOf(text) === ',' && hasTitleWord);
  const standsApart = isAboveHeader || (!!next && isUnlikeNext);
  const isTitle = (isProse && standsApart) || (!row && (isPlain || isAboveHeader));
  const mayBeRow = !soundsLikeTitle && (row || (/\d/.test(text) && next && !isUnlikeNext));
  if (isTitle && mayBeRow) problems.warn(first.line, TAKEN_FOR_TITLE);
  if (!isTitle && isPlain && soundsLikeTitle) problems.warn(first.line, TAKEN_FOR_ROW);
  return isTitle;
}

type Contents = Omit<ScoreTable, 'problems'>;

export function formatRow(row: ScoreRow): string {
  const escaped = (text: string): string =>
    /[;"#]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return USUAL_COLUMNS.map((column) => escaped(`${row[column] ?? ''}`)).join(';');
}

export function formatTable(table: Contents, language: Language, title?: Phrase): string {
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
