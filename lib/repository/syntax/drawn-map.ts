import { depthOf, rowOf, type Cell, type Size } from '../../core/grid';
import { range } from '../../core/lists';
import { both, oneOf, phrase, type Phrase } from '../../text/phrase';
import { mismatch, quoted, type ProblemList } from './problems';
import type { Row, Section } from './sheet';

export const MAP = both('map', 'mapa');

const SMALLEST_SIDE = 5;
const TAB_STOP = 8;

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

/** Undefined unless the section is a rectangle of known symbols inside a border. */
export function readMap(
  section: Section,
  legend: MapLegend,
  problems: ProblemList,
): DrawnMap | undefined {
  const all = section.rows.map(({ line, text }) => ({ line, text: expandTabs(text) }));
  const rows = all.filter((row) => !isComment(row, legend));
  const size = { width: usualWidth(rows), height: rows.length };
  for (const { line, text } of all.filter((row) => isComment(row, legend))) {
    if (text.length === size.width && text.endsWith('#')) problems.warn(line, TAKEN_FOR_COMMENT);
  }

  const sizeFault = checkSize(size, legend.largest);
  if (sizeFault) return problems.error(section.line, sizeFault);
  const faults = rows.flatMap(({ line, text }, row) =>
    checkRow(text, row, size, legend).map((fault) => problems.error(line, fault)),
  );
  if (faults.length > 0) return undefined;
  const symbols = rows.map((row) => symbolsOf(row.text)).join('');
  return { ...size, symbols, lines: rows.map((row) => row.line) };
}

const TAKEN_FOR_COMMENT = both(
  'this line is read as a comment, because it holds a character that is no map symbol',
  'esta línea se lee como un comentario, porque tiene un carácter que no es símbolo del mapa',
);

function symbolsOf(text: string): string {
  return text.replace(/[a-z]/g, (letter) => letter.toUpperCase()).replaceAll(' ', '.');
}

function expandTabs(text: string): string {
  let added = 0;
  return text.replace(/\t/g, (_tab, offset: number) => {
    const spaces = TAB_STOP - ((offset + added) % TAB_STOP);
    added += spaces - 1;
    return ' '.repeat(spaces);
  });
}

function isComment({ text }: Row, legend: MapLegend): boolean {
  if (text === '#') return true;
  return text.startsWith('# ') && [...symbolsOf(text)].some((one) => !legend.symbols.includes(one));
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
  const [least, most] = [`${SMALLEST_SIDE}×${SMALLEST_SIDE}`, `${largest.width}×${largest.height}`];
  return mismatch(
    both(`a map of ${width}×${height}`, `un mapa de ${width}×${height}`),
    both(`${least} to ${most}, border included`, `de ${least} a ${most}, contando el borde`),
  );
}

function checkRow(text: string, row: number, size: Size, legend: MapLegend): Phrase[] {
  if (text.length !== size.width) {
    const found = both(`a row of ${text.length} cells`, `una fila de ${text.length} casillas`);
    return [mismatch(found, both(`${size.width}, like the rest`, `${size.width}, como las demás`))];
  }
  return symbolsOf(text)
    .split('')
    .flatMap((symbol, column) => {
      const onBorder = depthOf(size, row * size.width + column) === 0;
      const allowed = onBorder ? legend.borderSymbols : legend.symbols;
      if (allowed.includes(symbol)) return [];
      const where = both(`in column ${column + 1}`, `en la columna ${column + 1}`);
      const border = onBorder ? both(' on the border', ' en el borde') : '';
      const expected = phrase`${oneOf([...allowed].map(quoted))}${border}`;
      return mismatch(phrase`${quoted(text[column])} ${where}`, expected);
    });
}
