import { cellAt, columnOf, rowOf, type Cell } from '../../core/grid';
import { range } from '../../core/lists';
import { both } from '../../text/phrase';
import { drawPanel } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../ui/style';
import { BOARD, copiesOf, runCells, SIDE } from './geometry';
import { hintedCells, type SoupState } from './rules';
import { NUMBER_INKS } from './text';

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
}

export function cellUnder(x: number, y: number): Cell | undefined {
  return cellAt(BOARD, y - FIRST_CELL.y, Math.floor((x - FIRST_CELL.x) / CELL_WIDTH));
}

/** So that a stopped clock is no time to search. */
export function drawHiddenBoard(frame: Frame): void {
  drawPanel(frame, BOARD_PANEL, [both('Paused', 'En pausa'), Look.quiet]);
  for (const row of range(SIDE)) {
    frame.put(FIRST_CELL.x, FIRST_CELL.y + row, ' · '.repeat(SIDE), Look.border);
  }
}

export function drawBoard(frame: Frame, state: SoupState, focus: Focus): void {
  drawPanel(frame, BOARD_PANEL);
  for (const index of range(SIDE)) {
    const label = String(index + 1).padStart(2);
    const style = (line?: number): Style => (line === index ? Look.selected : Look.quiet);
    frame.put(
      FIRST_CELL.x + index * CELL_WIDTH,
      FIRST_CELL.y - 1,
      `${label} `,
      style(focus.column),
    );
    frame.put(FIRST_CELL.x - CELL_WIDTH, FIRST_CELL.y + index, label, style(focus.row));
  }
  cellStyles(state, focus).forEach((style, cell) => {
    const ends = cell === focus.cursor ? '[]' : cell === focus.anchor ? '()' : '  ';
    const x = FIRST_CELL.x + columnOf(BOARD, cell) * CELL_WIDTH;
    const y = FIRST_CELL.y + rowOf(BOARD, cell);
    frame.put(x, y, ends[0] + state.board[cell] + ends[1], style);
  });
}

/** Later layers win: guides, hints, numbers, then what is being marked. */
function cellStyles(state: SoupState, focus: Focus): Style[] {
  const styles: Style[] = range(SIDE * SIDE).map((cell) =>
    rowOf(BOARD, cell) === focus.row || columnOf(BOARD, cell) === focus.column ? Backdrop.guide : 0,
  );
  const paint = (cells: readonly Cell[], style: Style): void => {
    for (const cell of cells) styles[cell] = style;
  };
  const isLost = state.score < 0;
  for (const number of isLost ? [] : state.numbers) {
    paint(hintedCells(state.board, number), Backdrop.hinted);
  }
  if (isLost) styles.fill(Look.border);
  paint(focus.missed, Look.bad | UNDERLINE);
  state.numbers.forEach(({ digits, found }, index) => {
    if (found) paint(runCells(found, digits.length), NUMBER_INKS[index] | BOLD | INVERSE);
    else if (isLost) {
      const cells = runCells(copiesOf(state.board, digits)[0], digits.length);
      paint(cells, NUMBER_INKS[index] | BOLD | UNDERLINE);
    }
  });
  paint(focus.run, Backdrop.marked | BOLD);
  if (focus.cursor !== undefined) styles[focus.cursor] = Look.selected;
  return styles;
}
