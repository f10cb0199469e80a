import Papa, { type ParseResult } from 'papaparse';
import { fold } from '../../text/keywords';
import { normalized } from '../../text/normal-form';
import { both, phrase, type Phrase } from '../../text/phrase';
import { parseClockTime } from '../../text/time';
import { inert } from '../../text/width';
import { gameId, MAX_COUNT, personName, wholeNumber } from '../syntax/fields';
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

type Column = keyof ScoreRow | 'place';
/** What each cell of a row holds. Undefined is a column that we do not know. */
type Columns = readonly (Column | undefined)[];
export type Header = { columns: Columns; separator: string; isAligned: boolean };
/** `hasExtras`: the line holds more than the row. `isDoubtful`: the name may hide a column. */
type ReadRow = { row: ScoreRow; warnings: Phrase[]; hasExtras: boolean; isDoubtful?: boolean };

export const USUAL_COLUMNS = ['name', 'score', 'seconds', 'date', 'id'] as const;

/** The first name of each column is written in English, and the second in Spanish. */
export const COLUMN_NAMES: Readonly<Record<Column, readonly string[]>> = {
  name: ['name', 'nombre', 'player', 'jugador'],
  score: ['score', 'puntaje', 'points', 'puntos', 'puntuacion'],
  seconds: ['seconds', 'segundos', 'time', 'tiempo'],
  date: ['date', 'fecha'],
  id: ['id', 'id'],
  place: ['rank', 'puesto', 'pos', 'posicion', '#', 'n', 'no'],
};
const COLUMNS = Object.keys(COLUMN_NAMES) as Column[];

const MARKED_PLACE = /^\d{1,3}[.)](\s+|(?=\p{L}))/u;
const ANY_PLACE = /^\d+([.)]\s+|[.)](?=\p{L})| +(?!\d+$))/u;
/** Spaces, or the mark in `Ana:50`, `Ana=50` or `Ana - 50`. The colon of 1:35 is part of a time. */
const BETWEEN_WORDS = /(?:-\s+(?=-?\d)|[\s=]|:(?<! \d{1,4}(?::\d\d)?:(?=\d\d)))+/;
const DATE = /^\d{1,4}([-/.]\d\d?[-/.]\d|\/\d|( de |[-/ ])(?!sec|seg|min)[a-z]{3})|^[a-z]{3}.* \d/i;
const SCORE = wholeNumber(-MAX_COUNT, MAX_COUNT);
const SECONDS = wholeNumber(0, MAX_COUNT);

const LEFT_OUT = both('cell left out', 'celda omitida');
const EXPECTED = { seconds: both('whole seconds', 'segundos enteros'), id: gameId.expected };
const PLACE_OR_SCORE = both(
  'the first number is read as a place; if it is the score, add a header such as score,name',
  'el primer número se lee como el puesto; si es el puntaje, agrega el encabezado puntaje,nombre',
);

export function separatorOf(line: string): string {
  const bare = line.includes('"') ? line.replace(/"[^"]*"/g, '_') : line;
  if (/[;|]/.test(bare)) return bare.includes(';') ? ';' : '|';
  // A tab beside a comma only lines things up.
  if (/(^|[^ \t,]) *\t[ \t]*([^ \t,]|$)/.test(bare)) return '\t';
  return bare.includes(',') ? ',' : ' ';
}

function cellsOf(line: string, delimiter: string): string[] {
  if (delimiter === ' ') return line.split(BETWEEN_WORDS).filter(Boolean);
  // CSV has no room for the bar at a drawn table's left edge, nor for a space before a quote.
  const gapBeforeQuote = delimiter === '\t' ? /(\t) +"/g : /([;|,])[ \t]+"/g;
  const text = line.replace(/^\|\s*/, '').replace(gapBeforeQuote, '$1"');
  const { data, errors } = new Papa.Parser({ delimiter }).parse(text, 0, false) as ParseResult<
    string[]
  >;
  const cells = errors.length === 0 && data.length === 1 ? data[0] : text.split(delimiter);
  return cells.map((cell) => unquote(cell.trim()));
}

export function readHeader(line: string): Header | undefined {
  if (!/name|nombre|player|jugador/i.test(line)) return undefined;
  const separator = separatorOf(line);
  const cells = cellsOf(line, separator).map((cell) => fold(unquote(cell)));
  // Runs of tabs in a header line the columns up, rather than leave cells empty.
  const isAligned = separator === '\t' && cells.includes('');
  const titles = isAligned || separator === ' ' ? cells.filter(Boolean) : cells;
  const columns = titles.map((title) => COLUMNS.find((one) => COLUMN_NAMES[one].includes(title)));
  const isProse = separator === ' ' && columns.includes(undefined);
  if (isProse || !columns.includes('name') || !columns.includes('score')) return undefined;
  return { columns, separator, isAligned };
}

/** `isCounted` says that the line starts with the next number of a count from 1. */
export function readRow(line: string, header?: Header, isCounted = false): ReadRow | undefined {
  const separator = separatorOf(line);
  if (separator === ' ') return readSpaced(line, isCounted, header);
  const read = (cells: string[]): ReadRow | undefined =>
    header ? readCells(cells, header.columns) : readWithoutHeader(cells, isCounted);
  const cells = cellsOf(line, separator);
  if (separator === '\t') return (!header?.isAligned && read(cells)) || read(cells.filter(Boolean));
  // A spreadsheet quotes only its own separator, so a cell may contain another unquoted.
  const other = header?.separator.replace(' ', '') || separator;
  return read(cells) ?? (other === separator ? undefined : read(cellsOf(line, other)));
}

function readWithoutHeader(cells: string[], isCounted: boolean): ReadRow | undefined {
  const hasPlace = /^\d{1,3}[.)]?$/.test(cells[0]) && !!cells[1] && wholeOf(cells[1]) === undefined;
  const [name = '', ...rest] = hasPlace ? cells.slice(1) : cells;
  const columns: Columns = DATE.test(rest[1] ?? '')
    ? ['name', 'score', 'date', gameId.read(rest[2] ?? '') ? 'id' : 'seconds', 'id']
    : USUAL_COLUMNS;
  const place = isCounted && !hasPlace ? ANY_PLACE : MARKED_PLACE;
  const read = readCells([name.replace(place, ''), ...rest], columns);
  if (!read || !hasPlace || isCounted || /[.)]/.test(cells[0])) return read;
  return { ...read, hasExtras: true, warnings: [...read.warnings, PLACE_OR_SCORE] };
}

/** Each column takes one word, and the name takes those that are left over. */
function readSpaced(line: string, isCounted: boolean, header?: Header): ReadRow | undefined {
  const named = header?.columns.filter((one, index) => one !== 'place' || index > 0) ?? [];
  const scoreLeads = named.indexOf('score') < named.indexOf('name');
  const hasPlace = header?.columns[0] === 'place' || (isCounted && !scoreLeads);
  const words = cellsOf(line.replace(hasPlace ? ANY_PLACE : MARKED_PLACE, ''), ' ');
  const read = (columns: Columns): ReadRow | undefined => {
    const start = columns.indexOf('name');
    let end = Math.max(start + 1, words.length - (columns.length - start - 1));
    while (end < words.length && !/^\W{0,2}\p{Nd}|^[\da-f]{12}$/u.test(words[end])) end++;
    const name = words.slice(start, end).join(' ');
    const cells = words.toSpliced(start, end - start, name).map(unquote);
    const found = name === '' ? undefined : readCells(cells, columns);
    if (found) found.isDoubtful = named.length !== 2 && /^\d+ | -?\d+\b/.test(name);
    return found;
  };
  const asHeaded = header?.separator === ' ' && read(named);
  return asHeaded || (scoreLeads && read(['score', 'name'])) || read(['name', 'score']);
}

/** A spreadsheet may write 50 as 50.00, and a Japanese keyboard in wide digits. */
function wholeOf(text: string, type = SCORE): number | undefined {
  return type.read(text) ?? type.read(normalized(text, 'NFKC').replace(/[.,]00?$/, ''));
}

function secondsOf(text: string): number | undefined {
  if (!/^\d{1,4}(:[0-5]\d){1,2}$/.test(text)) return text ? wholeOf(text, SECONDS) : undefined;
  return parseClockTime(text);
}

/** Undefined if there is no valid score. Any other bad cell is left out, with a warning. */
function readCells(cells: readonly string[], columns: Columns): ReadRow | undefined {
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const score = wholeOf(cell('score'));
  const seconds = secondsOf(cell('seconds'));
  if (score === undefined) return undefined;
  const warnings: Phrase[] = [];
  const name = personName.read(cell('name'), (warning) => warnings.push(warning)) ?? '';
  // Kept as typed, except for what a spreadsheet would run as a formula.
  const date = inert(cell('date')).replace(/^[=+@\s-]+/, '') || undefined;
  const row = { name, score, seconds, date, id: gameId.read(cell('id')) };
  const lost = (['seconds', 'id'] as const).filter((one) => row[one] === undefined && cell(one));
  for (const column of lost)
    warnings.push(phrase`${LEFT_OUT}: ${mismatch(quoted(cell(column)), EXPECTED[column])}`);
  const isUnread = (index: number): boolean =>
    !columns[index] || columns.indexOf(columns[index]) < index;
  const hasExtras =
    warnings.length > 0 || cells.some((text, index) => text !== '' && isUnread(index));
  return { row, warnings, hasExtras };
}

/** Best first. The sort is stable, so a tie goes to the row that was there first. */
export function compareRows(one: ScoreRow, other: ScoreRow): number {
  const time = (row: ScoreRow): number => row.seconds ?? Number.MAX_SAFE_INTEGER;
  return other.score - one.score || time(one) - time(other);
}
