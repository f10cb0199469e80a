import type { Size } from '../../core/grid';
import type { Words } from '../../text/phrase';
import { padEnd, shorten, widthOf } from '../../text/width';
import { below, drawPanel, messageRow } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import type { Menu, MenuItem, MenuRow } from '../../ui/menu';
import { isNarrow, listSize, usualSize } from '../../ui/sizes';
import { Look } from '../../ui/style';

/** What the usual frame holds. */
const USUAL_ROWS = 13;
const LEAST_HEIGHT_WITH_MARGINS = 22;
/** As many as a message can cover. */
const NARROW_FOOT_ROWS = 3;
const LEAST_VALUE_WIDTH = 6;
const SEPARATOR = ' · ';

export interface ListRow extends MenuItem {
  /** Shown in place of the row's digit. */
  readonly rank?: number;
  /** Shown in place of the value, which then goes below the list. */
  readonly brief?: string;
}

export interface ListText {
  readonly heading: Words;
  /** In place of the rows, when there are none. */
  readonly empty?: Words;
  readonly advice?: Words;
  /** The columns left free on either side, in a wide frame. */
  readonly margin: number;
}

/** A list takes the rows of a tall window once it has a use for them. */
export function sizeForRows(window: Size, rows: number): Size {
  return rows > USUAL_ROWS ? listSize(window) : usualSize(window);
}

/** A panel of rows. If the highlighted row has no space for all of its value, that goes below. */
export function drawList(frame: Frame, menu: Menu<ListRow>, text: ListText): void {
  const { panel, padding, foot } = listLayout(frame, text.margin);
  const inside = drawPanel(frame, panel, [text.heading, Look.strong]);
  const area = { ...inside, y: inside.y + padding, height: inside.height - padding * 2 };
  let cutValue: Words | undefined;
  menu.layOut(frame, area, (item, row) => {
    if (!drawRow(frame, item, row) && row.isHighlighted) cutValue = item.value;
  });
  if (menu.items().length === 0) drawEmpty(frame, inside, text.empty ?? '');
  frame.paragraphs(foot, [cutValue ? [cutValue, Look.text] : [text.advice ?? '', Look.quiet]]);
}

function drawEmpty(frame: Frame, area: Rect, text: Words): void {
  const middle = below(area, area.y + Math.floor(area.height * 0.4));
  frame.paragraphs(middle, [[text, Look.quiet]], 'centre');
  frame.focus = middle;
}

function listLayout(frame: Size, margin: number): { panel: Rect; padding: number; foot: Rect } {
  const gap = frame.height >= LEAST_HEIGHT_WITH_MARGINS ? 1 : 0;
  const x = isNarrow(frame) ? 0 : margin;
  const height = isNarrow(frame) ? NARROW_FOOT_ROWS : 2 + gap;
  const inset = isNarrow(frame) ? 1 : x + 2;
  const foot = { x: inset, y: messageRow(frame) + 1 - height, width: frame.width - inset, height };
  const y = 1 + gap;
  return { panel: { x, y, width: frame.width - x * 2, height: foot.y - y }, padding: gap, foot };
}

/** Gives whether the whole value was shown. */
function drawRow(frame: Frame, item: ListRow, row: MenuRow): boolean {
  const { x, y, width, index, isHighlighted } = row;
  const digit = index < 9 ? String(index + 1) : ' ';
  const number = item.rank === undefined ? digit : String(item.rank).padStart(3);
  const lead = [isHighlighted ? '►' : ' ', number, ' '].join(isNarrow(frame) ? '' : ' ');
  const label = shorten(frame.say(item.label), width - lead.length);
  const whole = frame.say(item.value ?? '');
  const value = item.brief ?? firstParts(frame, whole, width - lead.length - widthOf(label) - 2);
  const end = value && ` ${value} `;
  const quiet = isHighlighted ? Look.selected : Look.quiet;
  frame.spans(x, y, [
    [lead, quiet],
    [padEnd(label, width - lead.length - widthOf(end)), isHighlighted ? Look.selected : Look.text],
    [end, quiet],
  ]);
  return value === whole;
}

/** As many of the parts of "a · b · c" as fit. */
function firstParts(frame: Frame, value: string, room: number): string {
  if (widthOf(value) <= room) return value;
  const last = value.lastIndexOf(frame.say(SEPARATOR));
  if (last > 0) return firstParts(frame, value.slice(0, last), room);
  return room < LEAST_VALUE_WIDTH ? '' : shorten(value, room);
}
