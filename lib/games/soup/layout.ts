import type { Size } from '../../core/grid';
import { range, sum } from '../../core/lists';
import { wrap } from '../../text/width';
import { MESSAGE_ROW } from '../../ui/chrome';
import { SCREEN, type Rect } from '../../ui/frame';
import { SIDE, sizeOf } from './geometry';
import { hasClues } from './rules';
import type { SoupView } from './view';

export const CELL_WIDTH = 3;
/** The board's panel around its cells: borders, row numbers and margins. */
const MARGINS = { wide: 8, narrow: 5 };
const HEIGHTS = { classic: 18, large: 19 };
/** The score and its gauge, with their border. */
const LEAST_FIGURES = 4;
/** The result needs every row from here down, and covers the end of a longer list. */
const LOWEST_RESULT = 10;
const MOST_CLUE_ROWS = 4;

/** Where each part of the screen goes. It stays the same for a whole game. */
export interface Layout {
  readonly size: Size;
  readonly board: Rect;
  readonly firstCell: { readonly x: number; readonly y: number };
  readonly list: Rect;
  /** The rows that each line of the list takes. */
  readonly lineHeights: readonly number[];
  /** Whether some clue has fewer rows than it needs. */
  readonly cutsClues: boolean;
  readonly figures: Rect;
  readonly result: Rect;
  readonly entryRow: number;
}

export function layoutOf(state: SoupView): Layout {
  const size = sizeOf(state.board);
  const isLarge = size.width > SIDE;
  // A small board sits in the middle of the classic panel, unless clues can use the room.
  const columns = isLarge || hasClues(state) ? size.width : SIDE;
  const board = {
    x: 0,
    y: 1,
    width: columns * CELL_WIDTH + (isLarge ? MARGINS.narrow : MARGINS.wide),
    height: isLarge ? HEIGHTS.large : HEIGHTS.classic,
  };
  // The largest board has its column numbers on the border.
  const firstCell = {
    x: (isLarge ? 4 : 5) + Math.floor(((columns - size.width) * CELL_WIDTH) / 2),
    y: board.y + Math.ceil((board.height - size.height) / 2),
  };
  const side = { x: board.width, width: SCREEN.width - board.width };
  const lines = shareRows(state, side.width, board.height - LEAST_FIGURES - 2);
  const list = { ...side, y: board.y, height: sum(lines.lineHeights) + 2 };
  const figures = { ...side, y: list.y + list.height, height: board.height - list.height };
  const top = Math.min(figures.y, LOWEST_RESULT);
  const result = { ...side, y: top, height: MESSAGE_ROW + 1 - top };
  return {
    size,
    board,
    firstCell,
    list,
    ...lines,
    figures,
    result,
    entryRow: board.y + board.height,
  };
}

/** Each line has a row, and clues share out the rest, a row each in turn. */
function shareRows(
  { numbers }: SoupView,
  panelWidth: number,
  rows: number,
): Pick<Layout, 'lineHeights' | 'cutsClues'> {
  const width = panelWidth - `│►${numbers.length}) │`.length;
  const wanted = numbers.map(({ clue = '' }) => wrap(clue, width).length);
  const lineHeights = numbers.map(() => 1);
  for (const turn of range(numbers.length * (MOST_CLUE_ROWS - 1))) {
    const index = turn % numbers.length;
    if (lineHeights[index] < wanted[index] && sum(lineHeights) < rows) lineHeights[index]++;
  }
  return { lineHeights, cutsClues: sum(lineHeights) < sum(wanted) };
}
