import type { Size } from '../../core/grid';
import { range, sum } from '../../core/lists';
import { wrap } from '../../text/width';
import { messageRow } from '../../ui/chrome';
import type { Rect } from '../../ui/frame';
import { isLarge, isNarrow } from '../../ui/sizes';
import { SIDE, sizeOf } from './geometry';
import { CELLS, type GridLayout } from './grid';
import { promptRows } from './prompt';
import { hasClues } from './rules';
import type { SoupView } from './view';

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
  const columns = side > SIDE || hasClues(state) ? side : SIDE;
  const board = { x: 0, y: 1, width: left + columns * cell.width + right, height };
  const [bottom, end] = [board.y + height, messageRow(frame) + 1];
  if (isNarrow(frame) || end - bottom < promptRows(frame)) return undefined;

  const cells = {
    x: left + Math.floor(((columns - side) * cell.width) / 2),
    y: board.y + Math.ceil((height - side * cell.height) / 2) + cell.height - 1,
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
    prompt: { x: 1, y: bottom, width: frame.width - 2, height: end - bottom },
    result: { ...beside, y: top, height: resultEnd - top },
  };
}

/** Each line has a row, and clues share out the rest, a row each in turn. */
function shareRows(
  { numbers }: SoupView,
  panelWidth: number,
  rows: number,
): Pick<PanelLayout, 'lineHeights' | 'cutsClues'> {
  const width = panelWidth - `│►${numbers.length}) │`.length;
  const wanted = numbers.map(({ clue = '' }) => wrap(clue, width).length);
  const lineHeights = numbers.map(() => 1);
  for (const turn of range(numbers.length * (MOST_CLUE_ROWS - 1))) {
    const index = turn % numbers.length;
    if (lineHeights[index] < wanted[index] && sum(lineHeights) < rows) lineHeights[index]++;
  }
  return { lineHeights, cutsClues: sum(lineHeights) < sum(wanted) };
}
