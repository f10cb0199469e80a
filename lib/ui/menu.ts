import { clamp, cycle } from '../core/lists';
import type { Words } from '../text/phrase';
import { padEnd, shorten, widthOf } from '../text/width';
import type { Frame, Rect } from './frame';
import { nameOf, type Input } from './input';
import { isNarrow } from './sizes';
import { Look } from './style';

export interface MenuItem {
  readonly label: Words;
  /** Shown at the right end of the row. */
  readonly value?: Words;
  /** For a first item that comes and goes. Its digit is 0, so that the others keep theirs. */
  readonly isZeroth?: boolean;
  /** What Enter or a click does. Without it they turn the value forwards. */
  choose?(): void;
  /** What Left and Right do. */
  turn?(by: 1 | -1): void;
  /** All that `turn` goes through, for plain mode to list. */
  values?(): readonly MenuItem[];
}

const NUMBERED_ITEMS = 9;

/** An item that goes round a list of values. */
export function dial<Value>(
  label: Words,
  choices: readonly (readonly [Value, Words])[],
  current: Value,
  set: (value: Value) => void,
): MenuItem {
  const index = choices.findIndex(([value]) => value === current);
  return {
    label,
    value: choices[index]?.[1] ?? String(current),
    turn: (by) => set(choices[cycle(index + by, choices.length)][0]),
    values: () => choices.map(([value, label]) => ({ label, choose: () => set(value) })),
  };
}

/** A list with one item highlighted. Its items are asked for afresh, so they are never stale. */
export class Menu<Item extends MenuItem = MenuItem> {
  private position: number;
  private top = 0;

  constructor(
    readonly items: () => readonly Item[],
    first = 0,
  ) {
    this.position = first;
  }

  get highlighted(): Item | undefined {
    const items = this.items();
    return items[this.indexIn(items)];
  }

  highlight(index: number): void {
    this.position = index;
  }

  update(input: Input): void {
    const items = this.items();
    const name = nameOf(input);
    if (name === undefined || items.length === 0) return;
    const index = this.indexIn(items);
    const jumps: Record<string, number | undefined> = {
      up: cycle(index - 1, items.length),
      down: cycle(index + 1, items.length),
      'wheel-up': Math.max(0, index - 1),
      'wheel-down': index + 1,
      pageup: Math.max(0, index - NUMBERED_ITEMS),
      pagedown: index + NUMBERED_ITEMS,
      home: 0,
      end: items.length - 1,
    };
    const numbered = /^\d$/.test(name) ? Number(name) - firstDigitOf(items) : -1;
    this.position = numbered in items ? numbered : (jumps[name] ?? index);
    if (name === 'enter') activate(items[index]);
    if (name === 'left' || name === 'right') items[index].turn?.(name === 'left' ? -1 : 1);
  }

  /** Scrolls to keep the highlight in `area`, and lets each row be clicked. */
  layOut(frame: Frame, area: Rect, drawRow: (item: Item, row: MenuRow) => void): void {
    const items = this.items();
    const current = this.indexIn(items);
    const lowest = Math.max(0, current - area.height + 1);
    this.top = clamp(this.top, lowest, Math.max(0, Math.min(current, items.length - area.height)));
    items.slice(this.top, this.top + area.height).forEach((item, offset) => {
      const index = this.top + offset;
      const row = { ...area, y: area.y + offset, height: 1 };
      drawRow(item, { ...row, index, isHighlighted: index === current });
      if (index === current) frame.focus = row;
      frame.onClick(row, () => {
        this.position = index;
        activate(item);
      });
    });
    const edge = area.x + area.width;
    if (this.top > 0) frame.put(edge, area.y, '▲', Look.quiet);
    if (this.top + area.height < items.length) {
      frame.put(edge, area.y + area.height - 1, '▼', Look.quiet);
    }
  }

  draw(frame: Frame, area: Rect): void {
    const firstDigit = firstDigitOf(this.items());
    this.layOut(frame, area, (item, { x, y, width, index, isHighlighted }) => {
      const digit = index + firstDigit;
      const marks = [isHighlighted ? '►' : ' ', digit <= NUMBERED_ITEMS ? digit : ' ', ' '];
      const lead = marks.join(isNarrow(frame) ? '' : ' ');
      const bare = item.value === undefined ? '' : frame.say(item.value);
      const value = bare && (item.turn ? ` ‹ ${bare} › ` : ` ${bare} `);
      const room = width - lead.length - widthOf(value);
      const label = frame.say(item.label);
      if (widthOf(label) > room) frame.overflowed = true;
      frame.spans(x, y, [
        [lead, isHighlighted ? Look.selected : Look.quiet],
        [padEnd(shorten(label, room), room), isHighlighted ? Look.selected : Look.text],
        [value, isHighlighted ? Look.selected : item.turn ? Look.key : Look.quiet],
      ]);
    });
  }

  private indexIn(items: readonly Item[]): number {
    return clamp(this.position, 0, items.length - 1);
  }
}

export interface MenuRow extends Rect {
  readonly index: number;
  readonly isHighlighted: boolean;
}

export function firstDigitOf(items: readonly MenuItem[]): number {
  return items.at(0)?.isZeroth ? 0 : 1;
}

export function activate(item: MenuItem): void {
  if (item.choose) item.choose();
  else item.turn?.(1);
}
