import { cycle } from '../core/lists';
import type { Words } from '../text/phrase';
import { padEnd, shorten, widthOf } from '../text/width';
import type { Frame, Rect } from './frame';
import { nameOf, type Input } from './input';
import { NUMBERED_ROWS, Picker } from './picker';
import { isNarrow } from './sizes';
import { Look } from './style';

export interface MenuItem {
  readonly label: Words;
  /** For a narrow frame. */
  readonly shortLabel?: Words;
  /** Shown at the right end of the row. */
  readonly value?: Words;
  /** For a first item that comes and goes. Its digit is 0, so that the others keep theirs. */
  readonly isZeroth?: boolean;
  /** What Enter or a click does. Without it they turn the value forwards. */
  choose?(): void;
  /** What Left and Right do. */
  turn?(by: 1 | -1): void;
  /** The values that `turn` cycles through, for plain mode to list. */
  values?(): readonly MenuItem[];
}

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

/** Numbered items, each with a label and perhaps a value. */
export class Menu<Item extends MenuItem = MenuItem> extends Picker<Item> {
  constructor(items: () => readonly Item[], first = 0) {
    super(items, activate, first);
  }

  override update(input: Input): void {
    const name = nameOf(input);
    super.update(input, firstDigitOf(this.rows()));
    if (name === 'left' || name === 'right') this.highlighted?.turn?.(name === 'left' ? -1 : 1);
  }

  draw(frame: Frame, area: Rect): void {
    const firstDigit = firstDigitOf(this.rows());
    this.layOut(frame, area, (item, { x, y, width, index, isHighlighted }) => {
      const digit = index + firstDigit;
      const lead = leadOf(frame, isHighlighted ? '►' : ' ', digit <= NUMBERED_ROWS ? digit : ' ');
      const { label, value } = fitItem(frame, item, width);
      const room = width - lead.length - widthOf(value);
      if (widthOf(label) > room) frame.overflowed = true;
      frame.spans(x, y, [
        [lead, isHighlighted ? Look.selected : Look.quiet],
        [padEnd(shorten(label, room), room), isHighlighted ? Look.selected : Look.text],
        [value, isHighlighted ? Look.selected : item.turn ? Look.key : Look.quiet],
      ]);
    });
  }
}

function leadOf(frame: Frame, pointer: string, digit: number | string): string {
  return [pointer, digit, ' '].join(isNarrow(frame) ? '' : ' ');
}

/** An item's texts in a row of this width. The value gets what the label leaves. */
export function fitItem(
  frame: Frame,
  item: MenuItem,
  width: number,
): { label: string; value: string; isCut: boolean } {
  const label = frame.say((isNarrow(frame) && item.shortLabel) || item.label);
  const whole = frame.say(item.value ?? '');
  const [open, close] = item.turn ? [' ‹ ', ' › '] : [' ', ' '];
  const shown = shorten(whole, width - widthOf(leadOf(frame, ' ', ' ') + label + open + close));
  return { label, value: whole && open + shown + close, isCut: whole !== '' && shown !== whole };
}

export function firstDigitOf(items: readonly MenuItem[]): number {
  return items.at(0)?.isZeroth ? 0 : 1;
}

export function activate(item: MenuItem): void {
  if (item.choose) item.choose();
  else item.turn?.(1);
}
