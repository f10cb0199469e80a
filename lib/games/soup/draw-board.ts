import { cellAt, columnOf, rowOf, type Cell, type Size } from '../../core/grid';
import { range } from '../../core/lists';
import { both } from '../../text/phrase';
import { drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../ui/style';
import { runCells } from './geometry';
import { CELL_WIDTH, type Layout } from './layout';
import { inkOf } from './text';
import type { SoupView } from './view';

/** What the player is pointing at, by cursor or by typing. */
export interface Focus {
  readonly row?: number;
  readonly column?: number;
  readonly cursor?: Cell;
  readonly anchor?: Cell;
  readonly run: readonly Cell[];
  readonly missed: readonly Cell[];
  /** A find that has left the list. */
  readonly lastFind: readonly Cell[];
}

export function cellUnder({ size, firstCell }: Layout, x: number, y: number): Cell | undefined {
  return cellAt(size, y - firstCell.y, Math.floor((x - firstCell.x) / CELL_WIDTH));
}

/** So that a stopped clock is no time to search. */
export function drawHiddenBoard(frame: Frame, { size, board, firstCell }: Layout): void {
  drawPanel(frame, board, [both('Paused', 'En pausa'), Look.quiet]);
  for (const row of range(size.height)) {
    frame.put(firstCell.x, firstCell.y + row, ' · '.repeat(size.width), Look.border);
  }
}

export function drawBoard(frame: Frame, layout: Layout, state: SoupView, focus: Focus): void {
  const { size, firstCell } = layout;
  drawPanel(frame, layout.board);
  const label = (index: number): string => String(index + 1).padStart(2);
  const style = (index: number, chosen?: number): Style =>
    index === chosen ? Look.selected : Look.quiet;
  for (const column of range(size.width)) {
    const x = firstCell.x + column * CELL_WIDTH;
    frame.put(x, firstCell.y - 1, `${label(column)} `, style(column, focus.column));
  }
  for (const row of range(size.height)) {
    frame.put(firstCell.x - CELL_WIDTH, firstCell.y + row, label(row), style(row, focus.row));
  }
  cellStyles(size, state, focus).forEach((style, cell) => {
    const ends = cell === focus.cursor ? '[]' : cell === focus.anchor ? '()' : '  ';
    const x = firstCell.x + columnOf(size, cell) * CELL_WIDTH;
    const y = firstCell.y + rowOf(size, cell);
    frame.put(x, y, ends[0] + state.board[cell] + ends[1], style);
  });
}

/** Later layers win: guides, hints, numbers, then what is being marked. */
function cellStyles(size: Size, state: SoupView, focus: Focus): Style[] {
  const styles: Style[] = range(state.board.length).map((cell) =>
    rowOf(size, cell) === focus.row || columnOf(size, cell) === focus.column ? Backdrop.guide : 0,
  );
  const paint = (cells: readonly Cell[], style: Style): void => {
    for (const cell of cells) styles[cell] = style;
  };
  for (const { hinted } of state.numbers) paint(hinted, Backdrop.hinted);
  if (state.numbers.some(({ revealed }) => revealed)) styles.fill(Look.border);
  paint(focus.lastFind, Look.good | INVERSE);
  paint(focus.missed, Look.bad | UNDERLINE);
  state.numbers.forEach(({ digits = '', found, revealed }, index) => {
    const place = found ?? revealed;
    const style = inkOf(index) | BOLD | (found ? INVERSE : UNDERLINE);
    if (place) paint(runCells(size, place, digits.length), style);
  });
  paint(focus.run, Backdrop.marked | BOLD);
  if (focus.cursor !== undefined) styles[focus.cursor] = Look.selected;
  return styles;
}
