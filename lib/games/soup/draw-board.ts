import { cellAt, columnOf, rowOf, type Cell } from '../../core/grid';
import { range } from '../../core/lists';
import { both } from '../../text/phrase';
import { drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../ui/style';
import { BOARD, CELL_COUNT, runCells } from './geometry';
import { inkOf } from './text';
import type { SoupView } from './view';

export const BOARD_PANEL = { x: 0, y: 1, width: 53, height: 18 };
const FIRST_CELL = { x: 5, y: 3 };
const CELL_WIDTH = 3;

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

export function cellUnder(x: number, y: number): Cell | undefined {
  return cellAt(BOARD, y - FIRST_CELL.y, Math.floor((x - FIRST_CELL.x) / CELL_WIDTH));
}

/** So that a stopped clock is no time to search. */
export function drawHiddenBoard(frame: Frame): void {
  drawPanel(frame, BOARD_PANEL, [both('Paused', 'En pausa'), Look.quiet]);
  for (const row of range(BOARD.height)) {
    frame.put(FIRST_CELL.x, FIRST_CELL.y + row, ' · '.repeat(BOARD.width), Look.border);
  }
}

export function drawBoard(frame: Frame, state: SoupView, focus: Focus): void {
  drawPanel(frame, BOARD_PANEL);
  const label = (index: number): string => String(index + 1).padStart(2);
  const style = (index: number, chosen?: number): Style =>
    index === chosen ? Look.selected : Look.quiet;
  for (const column of range(BOARD.width)) {
    const x = FIRST_CELL.x + column * CELL_WIDTH;
    frame.put(x, FIRST_CELL.y - 1, `${label(column)} `, style(column, focus.column));
  }
  for (const row of range(BOARD.height)) {
    frame.put(FIRST_CELL.x - CELL_WIDTH, FIRST_CELL.y + row, label(row), style(row, focus.row));
  }
  cellStyles(state, focus).forEach((style, cell) => {
    const ends = cell === focus.cursor ? '[]' : cell === focus.anchor ? '()' : '  ';
    const x = FIRST_CELL.x + columnOf(BOARD, cell) * CELL_WIDTH;
    const y = FIRST_CELL.y + rowOf(BOARD, cell);
    frame.put(x, y, ends[0] + state.board[cell] + ends[1], style);
  });
}

/** Later layers win: guides, hints, numbers, then what is being marked. */
function cellStyles(state: SoupView, focus: Focus): Style[] {
  const styles: Style[] = range(CELL_COUNT).map((cell) =>
    rowOf(BOARD, cell) === focus.row || columnOf(BOARD, cell) === focus.column ? Backdrop.guide : 0,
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
    if (place) paint(runCells(place, digits.length), style);
  });
  paint(focus.run, Backdrop.marked | BOLD);
  if (focus.cursor !== undefined) styles[focus.cursor] = Look.selected;
  return styles;
}
