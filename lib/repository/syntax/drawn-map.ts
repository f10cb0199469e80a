import { depthOf, rowOf, type Cell, type Size } from '../../core/grid';
import { range } from '../../core/lists';
import { both, oneOf, phrase, type Phrase } from '../../text/phrase';
import { mismatch, quoted, type ProblemList } from './problems';
import type { Row, Section, SectionRow } from './sheet';

export const MAP = both('map', 'mapa');

export const SMALLEST_SIDE = 5;
const TAB_STOP = 8;
const BORDER_WITH_GAPS = /^[#E]([ \t,;])[#E](?:\1[#E]){3,99}$/i;
/** An unknown symbol in more cells than this is reported once, and not for each cell. */
const MOST_SLIPS = 3;

/** What a game allows in its `[map]`. */
export interface MapLegend {
  readonly symbols: string;
  readonly borderSymbols: string;
  readonly largest: Size;
}

export interface DrawnMap extends Size {
  /** One a cell, in upper case, with `.` for a space. */
  readonly symbols: string;
  /** The file's line for each row. */
  readonly lines: readonly number[];
}

export function lineOfCell(map: DrawnMap, cell: Cell): number {
  return map.lines[rowOf(map, cell)];
}

export function drawMap(size: Size, symbolAt: (cell: Cell) => string): string[] {
  const columns = range(size.width);
  return range(size.height).map((row) =>
    columns.map((column) => symbolAt(row * size.width + column)).join(''),
  );
}

/**
 * The map's rows, valid or not, without comments, and their most common width. `hasGaps` says that
 * separators between the cells, as from a spreadsheet, have been removed.
 */
export function mapRows(
  section: Section,
  legend: MapLegend,
  problems: ProblemList,
): { rows: Row[]; width: number; hasGaps: boolean } {
  const top = section.rows.find(({ text }) => !mayBeComment({ text: expandTabs(text) }, legend));
  const gap = BORDER_WITH_GAPS.exec(top?.text ?? '')?.[1];
  const all = section.rows.map((row) => ({
    ...row,
    text: expandTabs(gap ? withoutGaps(row.text, gap) : row.text),
  }));
  const width = usualWidth(all.filter((row) => !mayBeComment(row, legend)));
  return { rows: withoutComments(all, width, legend, problems), width, hasGaps: gap !== undefined };
}

/** Undefined unless the section is a rectangle of known symbols inside a border. */
export function readMap(
  section: Section,
  legend: MapLegend,
  problems: ProblemList,
): DrawnMap | undefined {
  const { rows, width } = mapRows(section, legend, problems);
  const size = { width, height: rows.length };

  const wholeFault = checkWalls(rows, legend) ?? checkSize(size, legend.largest);
  if (wholeFault) return problems.error(section.line, wholeFault);
  const faults = rows.flatMap(({ line, text }, row) =>
    checkRow(text, row, size, legend).map((fault) => ({ line, ...fault })),
  );
  for (const one of faults) {
    const alike = one.stray ? faults.filter(({ stray }) => stray === one.stray) : [one];
    if (alike.length <= MOST_SLIPS) problems.error(one.line, one.fault, one.cell);
    else if (one === alike[0])
      problems.error(one.line, phrase`${one.fault}${inManyCells(alike.length)}`, one.cell);
  }
  if (faults.length > 0) return undefined;
  const symbols = rows.map((row) => symbolsOf(row.text)).join('');
  return { ...size, symbols, lines: rows.map((row) => row.line) };
}

const OPEN_BORDER = both('the border is open', 'el borde está abierto');

const WALLS_AND_FLOOR = both(
  'walls are "#" and empty cells ".", one character each',
  'las paredes son "#" y las casillas vacías ".", un carácter cada una',
);

function inManyCells(count: number): Phrase {
  return phrase`${both(`; it is in ${count} cells;`, `; está en ${count} casillas;`)} ${WALLS_AND_FLOOR}`;
}

/** For a map that is drawn with other walls, such as `+--+`, or with no border. */
function checkWalls(rows: readonly Row[], { borderSymbols }: MapLegend): Phrase | undefined {
  if (
    rows.length === 0 ||
    rows.some(({ text }) => text[0] !== 'E' && borderSymbols.includes(text[0]))
  )
    return undefined;
  const found = both('the map has no border of "#"', 'el mapa no tiene un borde de "#"');
  return phrase`${found}; ${WALLS_AND_FLOOR}`;
}

export function symbolsOf(text: string): string {
  // This runs for every cell, and few need changing.
  if (!/[a-z ]/.test(text)) return text;
  return text.replace(/[a-z]/g, (letter) => letter.toUpperCase()).replaceAll(' ', '.');
}

/** A comment, or a row that is typed otherwise, stays as it is. */
function withoutGaps(text: string, gap: string): string {
  if (gap === ' ') return /^(. )+.$/.test(text) ? text.replace(/(.) /g, '$1') : text;
  const cells = text.split(gap);
  return cells.every((cell) => cell.length <= 1) ? cells.map((cell) => cell || ' ').join('') : text;
}

function expandTabs(text: string): string {
  let added = 0;
  return text.replace(/\t/g, (_tab, offset: number) => {
    const spaces = TAB_STOP - ((offset + added) % TAB_STOP);
    added += spaces - 1;
    return ' '.repeat(spaces);
  });
}

/** The characters in a line's first 200 that are not map symbols. */
function straysIn(text: string, legend: MapLegend): string[] {
  return [...text.slice(0, 200)].filter((one) => !legend.symbols.includes(symbolsOf(one)));
}

function mayBeComment({ text }: Pick<Row, 'text'>, legend: MapLegend): boolean {
  return text === '#' || (text.startsWith('# ') && straysIn(text, legend).length > 0);
}

/** `#` starts both a comment and a row. What may be a mistyped row is never dropped in silence. */
function withoutComments(
  all: readonly SectionRow[],
  width: number,
  legend: MapLegend,
  problems: ProblemList,
): Row[] {
  const isRow = all.map((row) => !mayBeComment(row, legend));
  const top = isRow.indexOf(true);
  const bottom = isRow.lastIndexOf(true);
  return all.filter(({ line, text, typedLength }, index) => {
    if (isRow[index]) return true;
    const isInside = index > top && index < bottom;
    const strays = straysIn(text, legend);
    const isProse = strays.filter((one) => /[!-~\p{L}]/u.test(one)).length > 1;
    const isAsWide = [...text].length === width || typedLength === width;
    if (isInside && isAsWide && !isProse) return true;
    const isSuspect = isInside
      ? isAsWide || !isProse
      : isAsWide && text !== '#' && (!isProse || text.endsWith('#'));
    if (isSuspect) problems.warn(line, takenForComment(strays[0]));
    return false;
  });
}

function takenForComment(stray: string | undefined): Phrase {
  const taken = both('this line is read as a comment', 'esta línea se lee como un comentario');
  if (stray === undefined)
    return phrase`${taken}${both('; if it is a row,', '; si es una fila,')} ${OPEN_BORDER}`;
  const noSymbol = both('is not a map symbol', 'no es un símbolo del mapa');
  return phrase`${taken}${both(', because', ', porque')} ${quoted(stray)} ${noSymbol}`;
}

/** The width that most rows have, so that the odd one out is the one reported. */
function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { text } of rows) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? 0;
}

function checkSize({ width, height }: Size, largest: Size): Phrase | undefined {
  const fits = width <= largest.width && height <= largest.height;
  if (fits && Math.min(width, height) >= SMALLEST_SIDE) return undefined;
  const least = `${SMALLEST_SIDE}×${SMALLEST_SIDE}`;
  const most = `${largest.width}×${largest.height}`;
  return mismatch(
    both(`a map of ${width}×${height}`, `un mapa de ${width}×${height}`),
    both(`${least} to ${most}, border included`, `de ${least} a ${most}, borde incluido`),
  );
}

function checkRow(
  text: string,
  row: number,
  size: Size,
  legend: MapLegend,
): { fault: Phrase; cell?: Cell; stray?: string }[] {
  const cells = [...text];
  if (cells.length !== size.width) {
    const found = both(`a row of ${cells.length} cells`, `una fila de ${cells.length} casillas`);
    const fault = mismatch(
      found,
      both(`${size.width}, like the rest`, `${size.width}, como las demás`),
    );
    // Spaces at the ends of a line do not count, so a gap in the border leaves its row short.
    const isClosed = [cells[0], cells[cells.length - 1]].every((one) =>
      legend.borderSymbols.includes(symbolsOf(one)),
    );
    const isOpen = cells.length < size.width && (!isClosed || cells.length === 1);
    return [{ fault: isOpen ? phrase`${OPEN_BORDER}: ${fault}` : fault }];
  }
  return cells.flatMap((typed, column) => {
    const cell = row * size.width + column;
    const onBorder = depthOf(size, cell) === 0;
    const allowed = onBorder ? legend.borderSymbols : legend.symbols;
    if (allowed.includes(symbolsOf(typed))) return [];
    const where = both(`in column ${column + 1}`, `en la columna ${column + 1}`);
    const border = onBorder ? both(' on the border', ' en el borde') : '';
    const expected = phrase`${oneOf([...allowed].map(quoted))}${border}`;
    const fault = mismatch(phrase`${quoted(typed)} ${where}`, expected);
    if (symbolsOf(typed) === '.') return { fault: phrase`${OPEN_BORDER}: ${fault}`, cell };
    return { fault, cell, stray: legend.symbols.includes(symbolsOf(typed)) ? undefined : typed };
  });
}
