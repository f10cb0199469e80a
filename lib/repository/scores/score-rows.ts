import { fail, ok, type Result } from '../../core/result';
import { fold } from '../../text/keywords';
import { both, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import { gameId, MAX_COUNT, personName, wholeNumber } from '../syntax/fields';
import { libraries } from '../disk/libraries';
import { unquote } from '../syntax/lines';
import { mismatch, quoted } from '../syntax/problems';

export interface ScoreRow {
  readonly name: string;
  readonly score: number;
  readonly seconds?: number;
  /** Only ever shown, so it is kept as typed. */
  readonly date?: string;
  /** Names the replay. */
  readonly id?: string;
}

export type Column = keyof ScoreRow | 'rank';
/** What each cell of a row holds. Undefined is a column that we do not know. */
export type Columns = readonly (Column | undefined)[];

export const USUAL_COLUMNS = ['name', 'score', 'seconds', 'date', 'id'] as const;

/** The first two of each are the ones written, in English and in Spanish. */
export const COLUMN_NAMES: Readonly<Record<Column, readonly string[]>> = {
  name: ['name', 'nombre', 'player', 'jugador'],
  score: ['score', 'puntaje', 'points', 'puntos', 'puntuacion'],
  seconds: ['seconds', 'segundos', 'time', 'tiempo'],
  date: ['date', 'fecha'],
  id: ['id', 'id'],
  rank: ['rank', 'puesto', 'pos', 'posicion', '#', 'n', 'no'],
};

const COLUMN_BY_NAME = new Map(
  Object.entries(COLUMN_NAMES).flatMap(([column, names]) =>
    names.map((name) => [name, column as Column] as const),
  ),
);

const SEPARATORS = [';', '|', '\t', ','];
const RANK_PREFIX = /^\d{1,3}(?:[.)]\s+|[.)](?=[A-Za-z\xc0-\uffff]))/;
const SCORE = wholeNumber(-MAX_COUNT, MAX_COUNT);
const SECONDS = wholeNumber(0, MAX_COUNT);

/** Undefined for a line that is separated only by spaces. */
export function separatorOf(line: string): string | undefined {
  // A tab beside a comma only lines things up.
  const unquoted = line
    .replace(/"[^"]*"/g, '_')
    .replace(/[ \t,]+/g, (gap) => (gap.includes(',') ? ',' : gap));
  return SEPARATORS.find((separator) => unquoted.includes(separator));
}

/** A line's cells. One that is separated only by spaces is a single cell. */
export function cellsOf(line: string, delimiter = separatorOf(line)): string[] {
  if (delimiter === undefined) return [line];
  // A table drawn with bars has one at its left edge too.
  const text = line.startsWith('|') ? line.slice(1) : line;
  return splitCells(text, delimiter).map((cell) => unquote(cell.trim()));
}

function splitCells(text: string, delimiter: string): string[] {
  // Only quotes need the parser, which costs far more to set up than a row does to split.
  if (!text.includes('"')) return text.split(delimiter);
  try {
    return libraries.csv().parse(text, { delimiter, trim: true, relax_quotes: true })[0];
  } catch {
    return text.split(delimiter);
  }
}

/** The columns, if these cells are a header. */
export function asHeader(cells: readonly string[]): Columns | undefined {
  const titles = cells.length > 1 ? cells : cells[0].split(/\s+/).map(unquote);
  const columns = titles.map((title) => COLUMN_BY_NAME.get(fold(title)));
  const isProse = cells.length === 1 && columns.includes(undefined);
  return columns.includes('name') && columns.includes('score') && !isProse ? columns : undefined;
}

export interface ReadRow {
  readonly row: ScoreRow;
  /** Rows of one shape were typed the same way. */
  readonly shape: 'cells' | 'numbered' | 'spaces';
  readonly warnings: readonly Phrase[];
  /** Whether the line holds more than its row does. */
  readonly hasExtras: boolean;
}

/** `columns` is undefined in a table with no header. */
export function readRow(cells: readonly string[], columns?: Columns): Result<ReadRow, Phrase> {
  if (cells.length === 1) return readSpaced(cells[0], columns ?? USUAL_COLUMNS);
  if (columns) return readCells(cells, columns, 'cells');
  const isRanked = /^\d{1,3}[.)]?$/.test(cells[0]) && wholeOf(cells[1]) === undefined;
  if (isRanked && cells.length > 2) return readCells(cells.slice(1), USUAL_COLUMNS, 'cells');
  return readCells(cells.with(0, cells[0].replace(RANK_PREFIX, '')), USUAL_COLUMNS, 'cells');
}

function readSpaced(line: string, columns: Columns): Result<ReadRow, Phrase> {
  const numbered = columns[0] === 'rank' ? /^\d+[.)]?\s+/ : RANK_PREFIX;
  const words = line.replace(numbered, '').split(/\s+/);
  const scoreLeads = columns.indexOf('score') < columns.indexOf('name') && /^\d+$/.test(words[0]);
  const score = (scoreLeads ? words.shift() : words.pop()) ?? '';
  const name = unquote(words.join(' ').replace(/ ?[:=-]$/, ''));
  return readCells(
    [name, unquote(score)],
    USUAL_COLUMNS,
    numbered.test(line) ? 'numbered' : 'spaces',
  );
}

/** A spreadsheet may write 50 as 50.00. */
function wholeOf(text: string, type = SCORE): number | undefined {
  return type.read(text.replace(/[.,]00?$/, ''));
}

function secondsOf(text: string): number | undefined {
  if (!/^\d{1,4}(:[0-5]\d){1,2}$/.test(text)) return wholeOf(text, SECONDS);
  return text.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

function readCells(
  cells: readonly string[],
  columns: Columns,
  shape: ReadRow['shape'],
): Result<ReadRow, Phrase> {
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const score = wholeOf(cell('score'));
  const seconds = secondsOf(cell('seconds'));
  if (score === undefined || cell('name') === '') {
    const expected = both('a name and a whole-number score', 'un nombre y un puntaje entero');
    return fail(mismatch(quoted(cells.join(' ').trim()), expected));
  }
  if (seconds === undefined && cell('seconds') !== '') {
    const expected = both('a whole number of seconds', 'un número entero de segundos');
    return fail(mismatch(quoted(cell('seconds')), expected));
  }
  const warnings: Phrase[] = [];
  const name = personName.read(cell('name'), (warning) => warnings.push(warning)) ?? '';
  // Kept as typed, except for what a spreadsheet would run as a formula.
  const date = inert(cell('date')).replace(/^[=+@\s-]+/, '') || undefined;
  const row = { name, score, seconds, date, id: gameId.read(cell('id')) };
  const hasExtras = cells.some((text, index) => text !== '' && columns[index] === undefined);
  return ok({ row, shape, warnings, hasExtras });
}

export function formatRow(row: ScoreRow): string {
  const escaped = (text: string): string =>
    /[;"#]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return USUAL_COLUMNS.map((column) => escaped(String(row[column] ?? ''))).join(';');
}

/** Best first. The sort is stable, so a tie goes to the row that was there first. */
export function compareRows(one: ScoreRow, other: ScoreRow): number {
  const time = (row: ScoreRow): number => row.seconds ?? Number.MAX_SAFE_INTEGER;
  return other.score - one.score || time(one) - time(other);
}
