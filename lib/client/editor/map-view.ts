import { cellAt, columnOf, rowOf, type Cell, type Size } from '../../core/grid';
import { clamp, range } from '../../core/lists';
import type { Brush } from '../../games/editing';
import { symbolsOf } from '../../repository/syntax/drawn-map';
import { both } from '../../text/phrase';
import { padEnd } from '../../text/width';
import { drawPanel } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Pointer } from '../../ui/input';
import { BOLD, INVERSE, Look, UNDERLINE } from '../../ui/style';
import { FLOOR, WALL, type Drawing } from './drawing';
import type { Tool } from './pane';

const CELL_WIDTH = 2;
/** A map too wide for the palette to go beside it has the palette in one row below. */
const STAGES = {
  narrow: { x: 0, y: 1, width: 52, height: 21 },
  wide: { x: 0, y: 1, width: 80, height: 20 },
};
const PALETTE = { x: 52, y: 1, width: 28, height: 15 };
const TOOLS = { x: 52, y: 16, width: 28, height: 6 };
const PALETTE_ROW = 21;

/** The keys of the first brushes. Tab reaches the rest. */
export const BRUSH_KEYS = '1234567890';

function isWide({ width }: Size): boolean {
  return width * CELL_WIDTH > STAGES.narrow.width;
}

/** Which cells of a map are on the screen, and where. */
export class MapWindow {
  // It starts past the border, so that all the inside of the largest map is in sight.
  private first = { row: 1, column: 0 };

  /** Scrolls as little as will show `cell`. */
  reveal(size: Size, cell: Cell): void {
    const { rows, columns, top, left } = this.layOut(size);
    const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
    this.first = {
      row: clamp(top, row - rows + 1, row),
      column: clamp(left, column - columns + 1, column),
    };
  }

  cellUnder(size: Size, pointer: Pointer): Cell | undefined {
    const { x, y, rows, columns, top, left } = this.layOut(size);
    const [row, column] = [pointer.y - y, Math.floor((pointer.x - x) / CELL_WIDTH)];
    if (cellAt({ width: columns, height: rows }, row, column) === undefined) return undefined;
    return cellAt(size, top + row, left + column);
  }

  draw(frame: Frame, size: Size, lookAt: (cell: Cell) => Span): void {
    const { x, y, rows, columns, top, left } = this.layOut(size);
    for (const row of range(rows)) {
      for (const column of range(columns)) {
        const [glyphs, style] = lookAt((top + row) * size.width + left + column);
        frame.put(x + column * CELL_WIDTH, y + row, padEnd(frame.say(glyphs), CELL_WIDTH), style);
      }
    }
  }

  private layOut(size: Size): Record<'x' | 'y' | 'rows' | 'columns' | 'top' | 'left', number> {
    const stage = isWide(size) ? STAGES.wide : STAGES.narrow;
    const rows = Math.min(size.height, stage.height);
    const columns = Math.min(size.width, stage.width / CELL_WIDTH);
    return {
      x: stage.x + (stage.width - columns * CELL_WIDTH) / 2,
      y: stage.y + Math.floor((stage.height - rows) / 2),
      rows,
      columns,
      top: clamp(this.first.row, 0, size.height - rows),
      left: clamp(this.first.column, 0, size.width - columns),
    };
  }
}

export interface Marks {
  readonly cursor: Cell;
  readonly problems: ReadonlySet<Cell | undefined>;
}

/** The cursor and the problems change a cell's glyphs too, so that they need no colour. */
export function lookOfCell(
  drawing: Drawing,
  brushes: readonly Brush[],
  marks: Marks,
  cell: Cell,
): Span {
  const piece = drawing.pieces.findLast((one) => one.cell === cell);
  const symbol = piece?.symbol ?? symbolsOf(drawing.cells[cell]);
  const known = piece?.look ?? brushes.find((brush) => symbolsOf(brush.symbol) === symbol)?.look;
  const [glyphs, style] = known ?? [/^[!-~]$/.test(symbol) ? symbol : '?', Look.text];
  const isCursor = cell === marks.cursor;
  if (marks.problems.has(cell)) {
    const [first] = typeof glyphs === 'string' ? glyphs : symbol;
    return [`${first}!`, isCursor ? Look.selected | UNDERLINE : Look.bad | INVERSE];
  }
  if (!isCursor) return [glyphs, style];
  if (symbol === WALL || symbol === FLOOR) return [symbol === WALL ? '##' : '<>', BOLD | INVERSE];
  return [glyphs, BOLD | UNDERLINE | (style & INVERSE ? 0 : INVERSE)];
}

export interface Palette {
  readonly brushes: readonly Brush[];
  readonly chosen: Brush;
  choose(brush: Brush): void;
}

export function drawPalette(
  frame: Frame,
  size: Size,
  palette: Palette,
  tools: readonly Tool[],
): void {
  if (isWide(size)) return drawStrip(frame, palette);
  const area = drawPanel(frame, PALETTE, [both('Brushes', 'Pinceles'), Look.strong]);
  palette.brushes.forEach((brush, index) => {
    const row = { ...area, y: area.y + index, height: 1 };
    const isChosen = brush === palette.chosen;
    frame.put(row.x, row.y, `${isChosen ? '►' : ' '} ${BRUSH_KEYS[index] ?? ''}`, Look.key);
    frame.spans(row.x + 4, row.y, [brush.look]);
    frame.put(row.x + 7, row.y, brush.name, isChosen ? Look.selected : Look.text);
    frame.onClick(row, () => palette.choose(brush));
  });
  drawTools(frame, drawPanel(frame, TOOLS), tools);
}

function drawStrip(frame: Frame, palette: Palette): void {
  const width = 5;
  palette.brushes.forEach((brush, index) => {
    const x = index * width;
    const isChosen = brush === palette.chosen;
    const lead = (BRUSH_KEYS[index] ?? ' ') + (isChosen ? '►' : ' ');
    frame.spans(x, PALETTE_ROW, [[lead, isChosen ? Look.selected : Look.key], brush.look]);
    frame.onClick({ x, y: PALETTE_ROW, width, height: 1 }, () => palette.choose(brush));
  });
  frame.right(frame.width, PALETTE_ROW, [[palette.chosen.name, Look.strong]]);
}

/** In two columns. */
export function drawTools(frame: Frame, area: Rect, tools: readonly Tool[]): void {
  const width = Math.floor(area.width / 2);
  tools.forEach((tool, index) => {
    const [x, y] = [area.x + (index % 2) * width, area.y + Math.floor(index / 2)];
    frame.put(frame.put(x, y, tool.key, Look.key) + 1, y, tool.label, Look.quiet);
    frame.onClick({ x, y, width, height: 1 }, () => tool.run());
  });
}
