import { clamp } from '../core/lists';
import { both } from '../text/phrase';
import type { Frame, Rect, Span } from './frame';
import { nameOf, type Input } from './input';
import { Look } from './style';

export const MORE_KEY = 'm';

export interface TextRow {
  readonly spans: readonly Span[];
  readonly onClick?: () => void;
}

export function textRows(frame: Frame, paragraphs: readonly Span[], width: number): TextRow[] {
  return paragraphs.flatMap(([words, style]) =>
    frame.wrap(words, width).map((line): TextRow => ({ spans: [[line, style]] })),
  );
}

/** Rows of text in an area that may be too short for them. Its last row then offers more. */
export class Scroller {
  private top = 0;
  private lastTop = 0;
  private page = 1;

  /** Handles only the keys for "more", leaving the rest to a menu. Returns whether it used the input. */
  turnPage(input: Input): boolean {
    const isMine = this.lastTop > 0 && [MORE_KEY, 'space'].includes(nameOf(input) ?? '');
    if (isMine) this.showMore();
    return isMine;
  }

  update(input: Input): void {
    const steps: Record<string, number | undefined> = {
      up: -1,
      down: 1,
      'wheel-up': -1,
      'wheel-down': 1,
      pageup: -this.page,
      pagedown: this.page,
    };
    if (!this.turnPage(input))
      this.top = clamp(this.top + (steps[nameOf(input) ?? ''] ?? 0), 0, this.lastTop);
  }

  /** The focus goes to the first row on show. Gives the row after the last. */
  draw(frame: Frame, area: Rect, rows: readonly TextRow[]): number {
    const fits = rows.length <= area.height;
    this.page = fits ? rows.length : area.height - 1;
    if (!fits && this.page < 1) frame.overflowed = true;
    this.lastTop = rows.length - this.page;
    this.top = Math.min(this.top, this.lastTop);
    rows.slice(this.top, this.top + this.page).forEach(({ spans, onClick }, offset) => {
      const y = area.y + offset;
      if (frame.spans(area.x, y, spans) > area.x + area.width) frame.overflowed = true;
      if (onClick) frame.onClick({ ...area, y, height: 1 }, onClick);
    });
    frame.focus = { x: area.x, y: area.y };
    if (fits) return area.y + rows.length;

    const y = area.y + this.page;
    const isAtEnd = this.top === this.lastTop;
    frame.right(area.x + area.width, y, [
      [`${isAtEnd ? '▲' : '▼'} ${MORE_KEY} `, Look.key],
      [isAtEnd ? both('to the top', 'al principio') : both('more', 'más'), Look.quiet],
    ]);
    frame.onClick({ ...area, y, height: 1 }, () => this.showMore());
    return y + 1;
  }

  private showMore(): void {
    this.top = this.top === this.lastTop ? 0 : Math.min(this.top + this.page, this.lastTop);
  }
}
