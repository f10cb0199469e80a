import { clamp, cycle } from '../core/lists';
import type { Frame, Rect } from './frame';
import { nameOf, type Input } from './input';
import { Look } from './style';

/** Rows past these have no digit. A page key also moves by this many. */
export const NUMBERED_ROWS = 9;

export interface PlacedRow extends Rect {
  readonly index: number;
  readonly isHighlighted: boolean;
}

/** Rows with one highlighted, which keys and clicks move and choose. `rows` is called on each use. */
export class Picker<Row> {
  private top = 0;

  constructor(
    readonly rows: () => readonly Row[],
    private readonly choose?: (row: Row) => void,
    private position = 0,
  ) {}

  get index(): number {
    return this.indexIn(this.rows());
  }

  get highlighted(): Row | undefined {
    const rows = this.rows();
    return rows[this.indexIn(rows)];
  }

  highlight(index: number): void {
    this.position = index;
  }

  /** `firstDigit` is the key of the first row. */
  update(input: Input, firstDigit = 1): void {
    const rows = this.rows();
    const name = nameOf(input);
    if (name === undefined || rows.length === 0) return;
    const index = this.indexIn(rows);
    const jumps: Record<string, number | undefined> = {
      up: cycle(index - 1, rows.length),
      down: cycle(index + 1, rows.length),
      'wheel-up': Math.max(0, index - 1),
      'wheel-down': index + 1,
      pageup: Math.max(0, index - NUMBERED_ROWS),
      pagedown: index + NUMBERED_ROWS,
      home: 0,
      end: rows.length - 1,
    };
    const numbered = /^\d$/.test(name) ? Number(name) - firstDigit : -1;
    this.position = numbered in rows ? numbered : (jumps[name] ?? index);
    if (name === 'enter') this.choose?.(rows[index]);
  }

  /** Scrolls to keep the highlight in `area`, and lets each row be clicked. */
  layOut(frame: Frame, area: Rect, drawRow: (row: Row, place: PlacedRow) => void): void {
    const { x, y, width, height } = area;
    const rows = this.rows();
    const current = this.indexIn(rows);
    const lowest = Math.max(0, current - height + 1);
    this.top = clamp(this.top, lowest, Math.max(0, Math.min(current, rows.length - height)));
    rows.slice(this.top, this.top + height).forEach((row, offset) => {
      const index = this.top + offset;
      const isHighlighted = index === current;
      // Spreading `area` here would make a menu four times as slow to draw.
      const place = { x, y: y + offset, width, height: 1, index, isHighlighted };
      drawRow(row, place);
      if (isHighlighted) frame.focus = place;
      frame.onClick(place, () => {
        this.position = index;
        this.choose?.(row);
      });
    });
    if (this.top > 0) frame.put(x + width, y, '▲', Look.quiet);
    if (this.top + height < rows.length) frame.put(x + width, y + height - 1, '▼', Look.quiet);
  }

  private indexIn(rows: readonly Row[]): number {
    return clamp(this.position, 0, rows.length - 1);
  }
}
