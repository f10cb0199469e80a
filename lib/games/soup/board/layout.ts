import type { Size } from '../../../core/grid';
import { range, sum } from '../../../core/lists';
import { widthOf, wrap } from '../../../text/width';
import { messageRow } from '../../../ui/chrome';
import type { Rect } from '../../../ui/frame';
import { isLarge, isNarrow } from '../../../ui/sizes';
import { formsOf } from '../format/list-line';
import { hasClues, isQuestion, type Clue } from '../rules/classic';
import { SIDE, sizeOf } from '../rules/geometry';
import type { SoupView } from '../rules/view';
import { CELLS, gridMargins, type GridLayout } from './grid';
import { promptRows } from './prompt';

/** Where each part of the screen goes. At one size, it stays the same for a whole game. */
export type Layout = PanelLayout | CompactLayout;

/** `longest` is the most digits that a listed number may come to have. */
export function layoutOf(frame: Size, state: SoupView, longest: number): Layout {
  return panelLayout(frame, state) ?? compactLayout(frame, state, longest);
}

/**
 * The height of the board's panel, and the columns on each side of its cells. The result covers the
 * end of a list that leaves it fewer than `resultRows`.
 */
const PANELS = {
  classic: { height: 18, left: 5, right: 3, resultRows: 13 },
  /** The largest board has its column numbers on the border. */
  tight: { height: 19, left: 4, right: 1, resultRows: 13 },
  doubled: { height: 38, left: 7, right: 4, resultRows: 18 },
};
/** The score and its gauge, with their border. */
const LEAST_FIGURES = 4;
const MOST_CLUE_ROWS = 4;

/** The board, the list and the figures, each in a border. */
export interface PanelLayout {
  readonly kind: 'panels';
  readonly board: Rect;
  readonly grid: GridLayout;
  readonly list: Rect;
  /** The rows that each line of the list takes, and the blank rows around each. */
  readonly lineHeights: readonly number[];
  readonly lineGap: number;
  /** Whether some clue has fewer rows than it needs. */
  readonly cutsClues: boolean;
  readonly figures: Rect;
  readonly prompt: Rect;
  readonly result: Rect;
}

/** Undefined in a frame that has no room for it. */
export function panelLayout(frame: Size, state: SoupView): PanelLayout | undefined {
  const side = sizeOf(state.board).width;
  const cell = isLarge(frame) ? CELLS.doubled : CELLS.usual;
  const { height, left, right, resultRows } =
    PANELS[isLarge(frame) ? 'doubled' : side > SIDE ? 'tight' : 'classic'];
  // A small board sits in the middle of the classic panel, unless clues can use the room.
  // A large frame's panel is only as tall as its board needs, with the prompt under it.
  const columns = side > SIDE || hasClues(state) ? side : SIDE;
  const spareRows = isLarge(frame) ? Math.max(0, SIDE - side) * cell.height : 0;
  const width = left + columns * cell.width + right;
  const board = { x: 0, y: 1, width, height: height - spareRows };
  const [bottom, end] = [board.y + height, messageRow(frame) + 1];
  if (isNarrow(frame) || end - bottom < promptRows(frame)) return undefined;

  const cells = {
    x: left + Math.floor(((columns - side) * cell.width) / 2),
    y: board.y + Math.ceil((board.height - side * cell.height) / 2) + cell.height - 1,
    width: side * cell.width,
    height: side * cell.height,
  };
  const beside = { x: board.width, width: frame.width - board.width };
  const rows = height - LEAST_FIGURES - 2;
  const lines = shareRows(state, beside.width, rows);
  const [used, gaps] = [sum(lines.lineHeights), state.numbers.length + 1];
  const lineGap = isLarge(frame) && used + gaps <= rows ? 1 : 0;
  const list = { ...beside, y: board.y, height: used + lineGap * gaps + 2 };
  const figures = { ...beside, y: list.y + list.height, height: height - list.height };
  const resultEnd = isLarge(frame) ? bottom : end;
  const top = Math.min(figures.y, resultEnd - resultRows);
  return {
    kind: 'panels',
    board,
    grid: { cells, cell },
    list,
    ...lines,
    lineGap,
    figures,
    prompt: {
      x: 1,
      y: bottom - spareRows,
      width: (spareRows > 0 ? width : frame.width) - 2,
      height: end - bottom,
    },
    result: { ...beside, y: top, height: isLarge(frame) ? resultRows : resultEnd - top },
  };
}

/** Each line has a row, and clues share out the rest, a row each in turn. */
function shareRows(
  { numbers }: SoupView,
  panelWidth: number,
  rows: number,
): Pick<PanelLayout, 'lineHeights' | 'cutsClues'> {
  const width = panelWidth - `│►${numbers.length}) │`.length;
  const wanted = numbers.map(({ clue }) => rowsOfLine(clue, width));
  const lineHeights = numbers.map(() => 1);
  for (const turn of range(numbers.length * (MOST_CLUE_ROWS - 1))) {
    const index = turn % numbers.length;
    if (lineHeights[index] < wanted[index] && sum(lineHeights) < rows) lineHeights[index]++;
  }
  return { lineHeights, cutsClues: sum(lineHeights) < sum(wanted) };
}

/** Two rows of a list that does not fit, and the row that offers more. */
const LEAST_LIST_ROWS = 3;
/** Beside the board, clues are wrapped and the result is shown only with this many columns. */
const ROOMY_SIDE = 24;
const RESULT_ROWS = 12;
const GAP = 2;

/** No borders. The list is beside the board or under it, and either may have to scroll. */
export interface CompactLayout {
  readonly kind: 'compact';
  /** The row of the figures. Without one, the header shows the score. */
  readonly figuresRow?: number;
  readonly grid: GridLayout;
  readonly list: Rect;
  /** The list's lines stand side by side, in columns this wide. */
  readonly lineWidth: number;
  readonly prompt: Rect;
  readonly result: Rect;
}

/** The board and the list, in some rows of the frame. */
interface Body extends Pick<CompactLayout, 'grid' | 'list' | 'lineWidth'> {
  readonly scrolls: boolean;
}

function compactLayout(frame: Size, state: SoupView, longest: number): CompactLayout {
  const end = messageRow(frame) + 1;
  const bodiesFrom = (y: number): Body[] => {
    const area = { x: 0, y, width: frame.width, height: end - promptRows(frame) - y };
    return [CELLS.usual, CELLS.narrow].flatMap((cell) =>
      [listBeside, listUnder].flatMap((arrange) => arrange(area, cell, state, longest) ?? []),
    );
  };
  const underFigures = bodiesFrom(2).find(({ scrolls }) => !scrolls);
  const { grid, list, lineWidth } = underFigures ?? showingMost(bodiesFrom(1));
  const used = Math.max(grid.cells.y + grid.cells.height, list.y + list.height);
  const y = Math.min(used + 1, end - promptRows(frame));
  const underBoard = Math.min(used, end - RESULT_ROWS);
  // Column numbers with no rows under them would only confuse.
  const resultTop = underBoard > grid.cells.y ? underBoard : 1;
  return {
    kind: 'compact',
    figuresRow: underFigures && 1,
    grid,
    list,
    lineWidth,
    prompt: { x: 1, y, width: frame.width - 2, height: end - y },
    result:
      list.x > 0 && list.width >= ROOMY_SIDE
        ? { ...list, y: 1, height: end - 1 }
        : { x: 0, y: resultTop, width: frame.width, height: end - resultTop },
  };
}

/** The columns before a line's text: a pointer, its place in the list, and a bracket or not. */
export function indentOf({ numbers }: SoupView): number {
  return `►${numbers.length}${numbers.some(isQuestion) ? ')' : ''} `.length;
}

function showingMost(bodies: readonly Body[]): Body {
  const tallest = bodies.toSorted((one, other) => other.grid.cells.height - one.grid.cells.height);
  return bodies.find(({ scrolls }) => !scrolls) ?? tallest[0];
}

function listBeside(area: Rect, cell: Size, state: SoupView, longest: number): Body | undefined {
  const side = sizeOf(state.board).width;
  const { left, top, right } = gridMargins(cell, side);
  const gridWidth = left + side * cell.width + right;
  const widest = widestLine(state, longest);
  const spare = area.width - gridWidth - Math.min(widest, ROOMY_SIDE);
  if (spare < 0) return undefined;
  const [margin, gap] = [spare > GAP ? 1 : 0, Math.min(spare, GAP)];
  const x = margin + gridWidth + gap;
  const lineWidth = Math.min(widest, area.width - x);
  const rows = rowsNeeded(state, lineWidth, 1);
  // The list starts level with the first row, if it can spare the rows above.
  const y = area.y + (top + rows <= area.height ? top : 0);
  const height = Math.min(side, area.height - top);
  return {
    grid: { cell, cells: { x: margin + left, y: area.y + top, width: side * cell.width, height } },
    list: { x, y, width: area.width - x, height: Math.min(rows, area.height) },
    lineWidth,
    scrolls: height < side || rows > area.height,
  };
}

function listUnder(area: Rect, cell: Size, state: SoupView, longest: number): Body | undefined {
  const side = sizeOf(state.board).width;
  const { left, top, right } = gridMargins(cell, side);
  const width = side * cell.width;
  const spare = area.width - left - width - right;
  if (spare < 0) return undefined;
  const columns = Math.max(1, Math.floor(area.width / widestLine(state, longest)));
  const lineWidth = Math.floor(area.width / columns);
  const wanted = rowsNeeded(state, lineWidth, columns);
  const rows = Math.min(wanted, Math.max(LEAST_LIST_ROWS, area.height - top - side));
  const height = Math.min(side, area.height - top - rows);
  const gap = top + height + rows < area.height ? 1 : 0;
  return {
    grid: { cell, cells: { x: left + Math.floor(spare / 2), y: area.y + top, width, height } },
    list: { ...area, y: area.y + top + height + gap, height: rows },
    lineWidth,
    scrolls: height < side || rows < wanted,
  };
}

function widestLine(state: SoupView, longest: number): number {
  const widths = state.numbers.flatMap(({ clue, operation }) =>
    formsOf(clue ?? operation ?? '').map(widthOf),
  );
  return indentOf(state) + Math.max(longest, ...widths);
}

/** Only a list in one column has lines that wrap. */
function rowsNeeded(state: SoupView, lineWidth: number, columns: number): number {
  const width = lineWidth - indentOf(state);
  return Math.ceil(
    sum(state.numbers.map(({ clue, operation }) => rowsOfLine(clue ?? operation, width))) / columns,
  );
}

/** In whichever language takes more, so that one layout serves both. */
function rowsOfLine(question: Clue | undefined, width: number): number {
  return Math.max(...formsOf(question ?? '').map((form) => wrap(form, width).length));
}
