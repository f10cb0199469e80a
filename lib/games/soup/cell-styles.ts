import { columnOf, rowOf, type Cell } from '../../core/grid';
import { range } from '../../core/lists';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../ui/style';
import { runCells, sizeOf } from './geometry';
import { inkOf } from './text';
import type { SoupView } from './view';

/** What the player is pointing at, by cursor or by typing, and what the last move was. */
export interface Highlights {
  readonly row?: number;
  readonly column?: number;
  readonly cursor?: Cell;
  readonly anchor?: Cell;
  readonly run: readonly Cell[];
  readonly missed: readonly Cell[];
  /** A find that has left the list. */
  readonly lastFind: readonly Cell[];
}

export type StyledRun = readonly [cells: readonly Cell[], style: Style];

/** The runs that stand out, each over the ones before. */
export function styledRuns(state: SoupView, { lastFind, missed, run }: Highlights): StyledRun[] {
  const numbers = state.numbers.flatMap(({ digits = '', found, revealed }, index): StyledRun[] => {
    const place = found ?? revealed;
    const style = inkOf(index) | BOLD | (found ? INVERSE : UNDERLINE);
    return place ? [[runCells(sizeOf(state.board), place, digits.length), style]] : [];
  });
  return [
    [lastFind, Look.good | INVERSE],
    [missed, Look.bad | UNDERLINE],
    ...numbers,
    [run, Backdrop.marked | BOLD],
  ];
}

/** Later layers win: guides, hints, runs, then the cursor. */
export function cellStyles(state: SoupView, highlights: Highlights): Style[] {
  const size = sizeOf(state.board);
  const { row, column, cursor } = highlights;
  const styles: Style[] = range(state.board.length).map((cell) =>
    rowOf(size, cell) === row || columnOf(size, cell) === column ? Backdrop.guide : Look.text,
  );
  const paint = ([cells, style]: StyledRun): void => {
    for (const cell of cells) styles[cell] = style;
  };
  for (const { hinted } of state.numbers) paint([hinted, Backdrop.hinted]);
  if (state.numbers.some(({ revealed }) => revealed)) styles.fill(Look.border);
  styledRuns(state, highlights).forEach(paint);
  if (cursor !== undefined) styles[cursor] = Look.selected;
  return styles;
}
