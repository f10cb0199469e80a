import { cellAt, columnOf, depthOf, rowOf, type Cell, type Size } from '../../core/grid';
import { range } from '../../core/lists';
import type { Brush, MapEditing } from '../../games/editing';
import type { Place } from '../../games/row-reader';
import {
  drawMap,
  MAP,
  mapRows,
  SMALLEST_SIDE,
  symbolsOf,
  type MapLegend,
} from '../../repository/syntax/drawn-map';
import {
  deleted,
  indentOf,
  languageIn,
  reworded,
  sectionOf,
  withKey,
  withLines,
  withSection,
  type LineEdits,
} from '../../repository/syntax/edit-sheet';
import type { Problem } from '../../repository/syntax/problems';
import { contentRows, parseSheet, type Row } from '../../repository/syntax/sheet';
import type { Language } from '../../text/phrase';
import type { Span } from '../../ui/frame';

// Reads the map from a level's text, even one with errors, and applies edits to it.

export const [WALL, FLOOR] = '#.';
/** A file may hold a map far larger than any game takes. Past this it is not worth showing. */
const LARGEST_SHOWN = 200;

export interface ListedPiece extends Row {
  readonly symbol: string;
  readonly cell: Cell;
  readonly look?: Span;
}

export interface Drawing extends Size {
  /** One string for each cell, as typed. A short row is padded, and a long one cut. */
  readonly cells: readonly string[];
  /** Empty if the file has no map yet. */
  readonly rows: readonly Row[];
  /** Whether the file has gaps between its cells. Painting writes every row without them. */
  readonly hasGaps?: boolean;
  readonly pieces: readonly ListedPiece[];
  /** The last line of the list of pieces, if the file has one. */
  readonly endOfList?: number;
  readonly language: Language;
}

function legendOf({ brushes, largest }: MapEditing): MapLegend {
  const symbolsFor = (some: readonly Brush[]): string =>
    symbolsOf(some.map(({ symbol }) => symbol).join(''));
  return {
    symbols: symbolsFor(brushes),
    borderSymbols: symbolsFor(brushes.filter(({ fitsBorder }) => fitsBorder)),
    largest,
  };
}

export function readDrawing(text: string, editing: MapEditing): Drawing {
  const { pieces } = editing;
  const sheet = parseSheet(text);
  const section = sectionOf(sheet, MAP);
  const found = section && mapRows(section, legendOf(editing), sheet.problems);
  const rows = found?.rows.slice(0, LARGEST_SHOWN) ?? [];
  const size = {
    width: Math.min(found?.width || SMALLEST_SIDE, LARGEST_SHOWN),
    height: rows.length || SMALLEST_SIDE,
  };
  const typed = rows.map((row) => [...row.text.slice(0, 2 * LARGEST_SHOWN)]);
  const cells = range(size.width * size.height).map(
    (cell) => typed[rowOf(size, cell)]?.[columnOf(size, cell)] ?? blankAt(size, cell),
  );

  const list = pieces && sectionOf(sheet, pieces.section);
  const listed = list ? contentRows(list) : [];
  return {
    ...size,
    cells,
    rows,
    hasGaps: found?.hasGaps,
    pieces: listed.flatMap((row) => {
      const piece = pieces?.read(row.text);
      const cell = piece && cellAt(size, piece.place[0] - 1, piece.place[1] - 1);
      return piece && cell !== undefined ? { ...row, ...piece, cell } : [];
    }),
    endOfList: (listed.at(-1) ?? list)?.line,
    language: languageIn(sheet),
  };
}

function blankAt(size: Size, cell: Cell): string {
  return depthOf(size, cell) === 0 ? WALL : FLOOR;
}

/** A row of the wrong length is marked on its last cell. */
export function cellOfProblem(drawing: Drawing, { line, cell }: Problem): Cell | undefined {
  const row = drawing.rows.findIndex(
    (one) => one.line === line && [...one.text].length !== drawing.width,
  );
  const piece = drawing.pieces.find((one) => one.line === line);
  return cell ?? piece?.cell ?? cellAt(drawing, row, drawing.width - 1);
}

/** Only some brushes may paint the border. Painting floor there restores the wall. */
export function canPaint(size: Size, brush: Brush, cell: Cell): boolean {
  return depthOf(size, cell) > 0 || brush.fitsBorder === true || brush.symbol === FLOOR;
}

export function paint(
  text: string,
  editing: MapEditing,
  brush: Brush,
  stroke: readonly Cell[],
): string {
  const drawing = readDrawing(text, editing);
  if (drawing.rows.length === 0) return paint(withBlankMap(text, drawing), editing, brush, stroke);
  const targets = stroke
    .slice(brush.isPiece ? -1 : 0)
    .filter((cell) => canPaint(drawing, brush, cell));
  if (targets.length === 0) return text;

  const isListed = brush.isPiece && drawing.endOfList !== undefined;
  const cells = drawing.cells.map((old) => (brush.isOnly && old === brush.symbol ? FLOOR : old));
  for (const cell of targets) {
    cells[cell] = isListed || brush.symbol === FLOOR ? blankAt(drawing, cell) : brush.symbol;
  }
  const touched = new Set(targets.map((cell) => rowOf(drawing, cell)));
  const edits: LineEdits = new Map();
  const before = drawMap(drawing, (cell) => drawing.cells[cell]);
  drawMap(drawing, (cell) => cells[cell]).forEach((row, index) => {
    // A row of the wrong length is mended by painting anywhere in it.
    const was = touched.has(index) ? drawing.rows[index].text : before[index];
    if (row !== was || drawing.hasGaps)
      edits.set(drawing.rows[index].line, (old) => [indentOf(old) + row]);
  });
  for (const { line, cell } of drawing.pieces) if (targets.includes(cell)) edits.set(line, deleted);
  if (isListed) listPiece(edits, drawing, editing, brush, targets[0]);

  const painted = withLines(text, edits);
  const outdated = painted === text ? [] : (brush.outdates ?? []);
  return outdated.reduce((rest, field) => withKey(rest, field, undefined), painted);
}

function listPiece(
  edits: LineEdits,
  drawing: Drawing,
  { pieces }: MapEditing,
  { symbol }: Brush,
  cell: Cell,
): void {
  const { endOfList, language } = drawing;
  if (!pieces || endOfList === undefined) return;
  const over = drawing.pieces.find((piece) => piece.cell === cell && piece.symbol === symbol);
  const place: Place = [rowOf(drawing, cell) + 1, columnOf(drawing, cell) + 1];
  const written = pieces.write(symbol, place, language, over?.text);
  const last = edits.get(endOfList);
  if (over) edits.set(over.line, (old) => [reworded(old, written)]);
  else edits.set(endOfList, (old) => [...(last?.(old) ?? [old]), written]);
}

function withBlankMap(text: string, size: Size): string {
  const headed = withSection(text, MAP);
  const line = sectionOf(parseSheet(headed), MAP)?.line ?? 1;
  const rows = drawMap(size, (cell) => blankAt(size, cell));
  return withLines(headed, new Map([[line, (old) => [old, ...rows]]]));
}

/** Moves the right and bottom borders. Cells outside the new size are dropped. */
export function resize(text: string, editing: MapEditing, size: Size): string {
  const drawing = readDrawing(text, editing);
  if (drawing.rows.length === 0) return withBlankMap(text, size);
  if (size.width === drawing.width && size.height === drawing.height) return text;
  const source = (index: number, length: number, was: number): number => {
    if (index === length - 1) return was - 1;
    return index < was - 1 ? index : -1;
  };
  const drawn = drawMap(size, (cell) => {
    const row = source(rowOf(size, cell), size.height, drawing.height);
    const from = cellAt(drawing, row, source(columnOf(size, cell), size.width, drawing.width));
    return from === undefined ? blankAt(size, cell) : drawing.cells[from];
  });

  const edits: LineEdits = new Map();
  const upper = drawn.slice(0, -1);
  drawing.rows.forEach(({ line }, index) => {
    const isLast = index === drawing.height - 1;
    const rows = isLast
      ? [...upper.slice(index), ...drawn.slice(-1)]
      : upper.slice(index, index + 1);
    edits.set(line, (old) => rows.map((row) => indentOf(old) + row));
  });
  for (const { line, cell } of drawing.pieces) {
    const isCut =
      rowOf(drawing, cell) >= size.height - 1 || columnOf(drawing, cell) >= size.width - 1;
    if (isCut) edits.set(line, deleted);
  }
  const sheet = parseSheet(text);
  for (const section of (editing.overlays ?? []).flatMap((name) => sectionOf(sheet, name) ?? [])) {
    edits.set(section.line, deleted);
    for (const { line } of mapRows(section, legendOf(editing), sheet.problems).rows)
      edits.set(line, () => []);
  }
  return withLines(text, edits);
}
