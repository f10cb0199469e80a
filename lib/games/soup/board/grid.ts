import { columnOf, rowOf, type Cell, type Size } from '../../../core/grid';
import { clamp, range } from '../../../core/lists';
import { Camera, type Shot } from '../../../ui/camera';
import type { Frame, Point, Rect } from '../../../ui/frame';
import { Backdrop, BOLD, INVERSE, Look, UNDERLINE, type Style } from '../../../ui/style';
import { runCells, sizeOf } from '../rules/geometry';
import type { SoupView } from '../rules/view';
import { INK, inkOf } from '../ui/text';

/** A narrow cell is a space and a digit. A doubled one has a line on its right and under it. */
export const CELLS = {
  narrow: { width: 2, height: 1 },
  usual: { width: 3, height: 1 },
  doubled: { width: 6, height: 2 },
} as const;

export const LIT = INK | BOLD;

export interface GridLayout {
  readonly cell: Size;
  /** Every column, and as many rows as fit. Their numbers go outside it. */
  readonly cells: Rect;
}

/** What the numbers of the rows and columns take around the cells, and the cursor's last bracket. */
export function gridMargins(cell: Size, side: number): Record<'left' | 'top' | 'right', number> {
  if (cell !== CELLS.narrow) return { left: 3, top: 1, right: 0 };
  return { left: 2, top: side < 10 ? 1 : 2, right: 1 };
}

/** The board's digits, with the numbers of their rows and columns. Its rows may scroll. */
export class Grid {
  private readonly camera = new Camera();
  /** What to keep in sight, if not the cursor. */
  private target?: Pick<Shot, 'follow' | 'margin'>;
  private cell: Size = CELLS.usual;

  constructor(private readonly size: Size) {}

  cellUnder(point: Point): Cell | undefined {
    return this.camera.cellUnder(point);
  }

  followCursor(): void {
    this.target = undefined;
  }

  /** Scrolls to some cells, unless they are all in sight. */
  show(cells: readonly Cell[]): void {
    if (cells.length === 0) return;
    const isInSight = cells.every((cell) => this.camera.placeOf(cell));
    this.target = { follow: cells[cells.length >> 1], margin: isInSight ? 0 : Infinity };
  }

  scroll(rows: number): void {
    const { y, height } = this.camera.sight;
    const row = clamp(rows < 0 ? y + rows : y + height - 1 + rows, 0, this.size.height - 1);
    this.target = { follow: row * this.size.width, margin: 0 };
  }

  /** Call it before drawing. */
  aim({ cells, cell }: GridLayout, cursor: Cell): void {
    this.cell = cell;
    this.camera.aim({
      area: cells,
      map: this.size,
      cell,
      follow: cursor,
      margin: 0,
      ...this.target,
    });
  }

  /** Hides the digits during a pause, so that nobody can search while the clock is stopped. */
  drawHidden(frame: Frame): void {
    for (const cell of range(this.size.width * this.size.height))
      this.drawCell(frame, cell, '·', Look.border);
  }

  /** The focus goes to the cursor, if that is in sight. */
  draw(frame: Frame, state: SoupView, highlights: Highlights): void {
    if (this.cell === CELLS.doubled) this.drawLines(frame, styledRuns(state, highlights));
    this.drawLabels(frame, highlights);
    const styles = cellStyles(state, highlights);
    styles.forEach((style, cell) => this.drawCell(frame, cell, state.board[cell], style));
    const bracket = (cell: Cell | undefined, [open, close]: string): Point | undefined => {
      const place = cell === undefined ? undefined : this.digitPlace(cell);
      if (cell === undefined || !place) return undefined;
      frame.put(place.x - 1, place.y, open + state.board[cell] + close, styles[cell]);
      return place;
    };
    for (const cell of range(styles.length))
      if (state.board[cell] === highlights.lit) bracket(cell, '<>');
    if (this.camera.scrolls) this.drawArrows(frame);
    bracket(highlights.anchor, '()');
    frame.focus = bracket(highlights.cursor, '[]');
  }

  private digitPlace(cell: Cell): Point | undefined {
    const place = this.camera.placeOf(cell);
    return place && { x: place.x + (this.cell === CELLS.doubled ? 2 : 1), y: place.y };
  }

  private drawCell(frame: Frame, cell: Cell, glyph: string, style: Style): void {
    const place = this.camera.placeOf(cell);
    if (!place) return;
    const text = this.cell === CELLS.doubled ? `  ${glyph}  ` : ` ${glyph}`.padEnd(this.cell.width);
    frame.put(place.x, place.y, text, style);
  }

  private drawLabels(frame: Frame, chosen: Highlights): void {
    const { area, sight } = this.camera;
    const { cell } = this;
    const [isNarrow, isDoubled] = [cell === CELLS.narrow, cell === CELLS.doubled];
    const label = (x: number, y: number, index: number, isChosen: boolean, after = ''): void =>
      void frame.put(
        x,
        y,
        `${index + 1}`.padStart(2) + after,
        isChosen ? Look.selected : Look.quiet,
      );
    for (const column of range(sight.width)) {
      // Side by side in narrow cells, 10, 11 and 12 would read as 101112.
      const isRaised = isNarrow && column >= 9 && column % 2 === 1;
      const x = area.x + column * cell.width + (isDoubled ? 1 : 0);
      const y = area.y - (isRaised || isDoubled ? 2 : 1);
      label(x, y, column, column === chosen.column, isNarrow ? '' : ' ');
    }
    const x = area.x - gridMargins(cell, sight.width).left - (isDoubled ? 1 : 0);
    for (const row of range(sight.height))
      label(x, area.y + row * cell.height, sight.y + row, sight.y + row === chosen.row);
  }

  /** Beside the row numbers. A tap on their upper or lower half scrolls by half of what is shown. */
  private drawArrows(frame: Frame): void {
    const { area, sight } = this.camera;
    const half = sight.height >> 1;
    const arrow = (glyph: string, y: number, from: number, rows: number): void => {
      frame.put(area.x, y, glyph, Look.key);
      frame.onClick({ x: 0, y: from, width: area.x + 1, height: half }, () => this.scroll(rows));
    };
    const end = area.y + area.height;
    if (sight.y > 0) arrow('▲', area.y, area.y, -half);
    if (sight.y + sight.height < this.size.height) arrow('▼', end - 1, end - half, half);
  }

  /** Squared paper, on which the digits of each run are joined up. */
  private drawLines(frame: Frame, runs: readonly StyledRun[]): void {
    const { size, cell } = this;
    const { x, y } = this.camera.area;
    const line = ([first, fill, between, last]: string): string =>
      first +
      Array.from({ length: size.width }, () => fill.repeat(cell.width - 1)).join(between) +
      last;
    const [rule, sides] = [line('├─┼┤'), line('│ ││')];
    frame.put(x - 1, y - 1, line('┌─┬┐'), Look.border);
    for (const row of range(size.height)) {
      const top = y + row * cell.height;
      frame.put(x - 1, top, sides, Look.border);
      frame.put(x - 1, top + 1, row < size.height - 1 ? rule : line('└─┴┘'), Look.border);
    }
    for (const [cells, style] of runs)
      cells.slice(1).forEach((to, step) => this.drawLink(frame, cells[step], to, style));
  }

  private drawLink(frame: Frame, from: Cell, to: Cell, style: Style): void {
    const down = rowOf(this.size, to) - rowOf(this.size, from);
    const right = columnOf(this.size, to) - columnOf(this.size, from);
    const place = this.digitPlace(from);
    if (!place || Math.max(Math.abs(down), Math.abs(right)) > 1) return;
    const [x, y] = [place.x + (right * this.cell.width) / 2, place.y + down];
    const link = down === 0 ? '─' : right === 0 ? '  │  ' : down === right ? ' \\ ' : ' / ';
    frame.put(x - (link.length >> 1), y, link, style & ~UNDERLINE);
  }
}

/** What the player is pointing at, by cursor or by typing, and what the last move was. */
export interface Highlights {
  readonly row?: number;
  readonly column?: number;
  readonly cursor?: Cell;
  readonly anchor?: Cell;
  /** The digit whose copies are lit. */
  readonly lit?: string;
  readonly run: readonly Cell[];
  readonly missed: readonly Cell[];
  /** A find that has left the list. */
  readonly lastFind: readonly Cell[];
}

type StyledRun = readonly [cells: readonly Cell[], style: Style];

/** The runs that stand out, each over the ones before. */
function styledRuns(state: SoupView, { lastFind, missed, run }: Highlights): StyledRun[] {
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

/** Later layers win: guides, hints, runs, then the cursor. The light inks the first two. */
function cellStyles(state: SoupView, highlights: Highlights): Style[] {
  const size = sizeOf(state.board);
  const { row, column, cursor, lit } = highlights;
  const styles: Style[] = range(state.board.length).map((cell) =>
    rowOf(size, cell) === row || columnOf(size, cell) === column ? Backdrop.guide : Look.text,
  );
  const paint = ([cells, style]: StyledRun): void => {
    for (const cell of cells) styles[cell] = style;
  };
  for (const { hinted } of state.numbers) paint([hinted, Backdrop.hinted]);
  for (const cell of lit === undefined ? [] : range(styles.length))
    styles[cell] |= state.board[cell] === lit ? LIT : Look.quiet;
  if (state.numbers.some(({ revealed }) => revealed)) styles.fill(Look.border);
  styledRuns(state, highlights).forEach(paint);
  if (cursor !== undefined) styles[cursor] = Look.selected;
  return styles;
}
