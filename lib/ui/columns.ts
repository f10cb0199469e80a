import { sum } from '../core/lists';
import { phrase, say, type Words } from '../text/phrase';
import { inert, padEnd, shorten, widthOf } from '../text/width';
import type { Frame, Point } from './frame';
import type { MenuItem } from './menu';
import { NUMBERED_ROWS, type PlacedRow } from './picker';
import { isNarrow } from './sizes';
import { Look, type Style } from './style';

/** One column of a list, on a screen, in plain mode or on the command line. */
export interface Column<Row> {
  readonly title?: Words;
  readonly text: (row: Row, index: number) => Words | number;
  /** The room kept for it. One column has none: it names the row, and takes what is left. */
  readonly width?: number;
  /** A right-aligned cell may also use the room that earlier cells leave. */
  readonly align?: 'right';
  /** Shows the column only in wide, or only in narrow, frames. */
  readonly only?: 'wide' | 'narrow';
  readonly look?: (row: Row, index: number) => Style;
}

/** The digit key that selects each row. */
export const DIGIT: Column<unknown> = {
  text: (_, index) => (index < NUMBERED_ROWS ? index + 1 : ''),
  width: 1,
  look: () => Look.quiet,
};

/** For rows that are like a menu's. */
export function labelAndValue<Row>(
  itemOf: (row: Row) => Pick<MenuItem, 'label' | 'value'>,
  valueWidth = 0,
): Column<Row>[] {
  return [
    DIGIT,
    { text: (row) => itemOf(row).label },
    {
      text: (row) => itemOf(row).value ?? '',
      width: valueWidth,
      align: 'right',
      look: () => Look.quiet,
    },
  ];
}

export function cellOf<Row>(column: Column<Row>, row: Row, index: number): Words {
  const text = column.text(row, index);
  return typeof text === 'number' ? String(text) : text;
}

/** Each cell after its column's title. Empty ones are left out. */
export function titledCells<Row>(
  columns: readonly Column<Row>[],
  row: Row,
  index: number,
): Words[] {
  return columns.flatMap((column) => {
    const cell = cellOf(column, row, index);
    if (say(cell, 'en') === '') return [];
    return column.title ? phrase`${column.title} ${cell}` : cell;
  });
}

const POINTER = '► ';
const SEPARATOR = ' · ';
/** A cell that would be cut shorter than this is left out. */
const LEAST_CUT = 6;

interface PlacedCell {
  readonly x: number;
  readonly text: string;
  readonly isCut: boolean;
}

/** Columns as they fit in one frame. */
export class Table<Row> {
  readonly hasTitles: boolean;
  private readonly shown: readonly Column<Row>[];
  private readonly widths: readonly number[];
  private readonly gap: number;

  constructor(
    private readonly frame: Frame,
    private readonly columns: readonly Column<Row>[],
    width: number,
  ) {
    const narrow = isNarrow(frame);
    this.gap = narrow ? 1 : 2;
    this.shown = columns.filter(({ only }) => only !== (narrow ? 'wide' : 'narrow'));
    this.hasTitles = this.shown.some(({ title }) => title);
    const kept = sum(this.shown.map((column) => (column.width ?? 0) + this.gap));
    const rest = width - POINTER.length - (narrow ? 0 : 1) - kept + this.gap;
    this.widths = this.shown.map((column) => column.width ?? rest);
  }

  drawTitles({ x, y }: Point): void {
    for (const cell of this.place(this.shown.map(({ title = '' }) => title)))
      this.frame.put(x + cell.x, y, cell.text, Look.quiet);
  }

  drawRow(row: Row, { x, y, width, index, isHighlighted }: PlacedRow): void {
    if (isHighlighted) this.frame.put(x, y, padEnd(POINTER, width), Look.selected);
    this.cellsOf(row, index).forEach((cell, at) => {
      const look = isHighlighted ? Look.selected : this.shown[at].look?.(row, index);
      this.frame.put(x + cell.x, y, cell.text, look);
    });
  }

  /** What a row has no room for, to be shown under the list. */
  leftOut(row: Row, index: number): Words[] {
    const cells = this.cellsOf(row, index);
    const missing = this.columns.filter((column) =>
      this.shown.includes(column)
        ? cells[this.shown.indexOf(column)].isCut
        : column.only === 'wide',
    );
    return titledCells(missing, row, index);
  }

  private cellsOf(row: Row, index: number): PlacedCell[] {
    return this.place(this.shown.map((column) => cellOf(column, row, index)));
  }

  private place(cells: readonly Words[]): PlacedCell[] {
    const { frame, shown, widths, gap } = this;
    const texts = cells.map((cell) => inert(frame.say(cell)));
    let start = POINTER.length;
    /** The first x that no earlier cell has filled. */
    let free = start;
    return texts.map((whole, at) => {
      const isRight = shown[at].align === 'right';
      let end = start + widths[at];
      // A left-aligned cell may run on into empty cells.
      for (let next = at + 1; !isRight && texts[next] === ''; next++) end += gap + widths[next];
      const text = this.fitted(whole, end - (isRight ? free : start));
      const x = isRight ? end - widthOf(text) : start;
      if (text !== '') free = x + widthOf(text) + gap;
      start += widths[at] + gap;
      return { x, text, isCut: text !== whole };
    });
  }

  /** As many of the parts of "a · b · c" as fit. */
  private fitted(text: string, room: number): string {
    if (widthOf(text) <= room) return text;
    const last = text.lastIndexOf(this.frame.say(SEPARATOR));
    if (last > 0) return this.fitted(text.slice(0, last), room);
    return room < LEAST_CUT ? '' : shorten(text, room);
  }
}
