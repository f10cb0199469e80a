import type { Words } from '../../text/phrase';
import { padEnd, shorten, widthOf } from '../../text/width';
import { below, type Notice } from '../../ui/chrome';
import type { Frame, Rect } from '../../ui/frame';
import { drawListPanel, padded, rowWidthIn } from '../../ui/list-panel';
import type { Menu, MenuItem, MenuRow } from '../../ui/menu';
import { isNarrow } from '../../ui/sizes';
import { Look } from '../../ui/style';

const FOOT_ROWS = 2;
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
  readonly notice?: Notice;
}

/** A panel of rows. If the highlighted row has no space for all of its value, that goes below. */
export function drawList(frame: Frame, menu: Menu<ListRow>, text: ListText): void {
  const { heading, empty = '', advice = '', notice } = text;
  const item = menu.highlighted;
  const value = item && frame.say(item.value ?? '');
  const isCut = item && partsOf(frame, item, rowWidthIn(frame), ' ').value !== value;
  const area = drawListPanel(frame, {
    title: [heading, Look.strong],
    foot: [isCut && value ? [value, Look.text] : [advice, Look.quiet]],
    footRows: FOOT_ROWS,
    notice,
  });
  const { length } = menu.items();
  menu.layOut(frame, padded(area, length), (item, row) => drawRow(frame, item, row));
  if (length === 0) drawEmpty(frame, area, empty);
}

function drawEmpty(frame: Frame, area: Rect, text: Words): void {
  const middle = below(area, area.y + Math.floor(area.height * 0.4));
  frame.paragraphs(middle, [[text, Look.quiet]], 'centre');
  frame.focus = middle;
}

/** A row's texts, cut to its width. */
function partsOf(
  frame: Frame,
  item: ListRow,
  width: number,
  digit: string,
  pointer = ' ',
): { lead: string; label: string; value: string } {
  const number = item.rank === undefined ? digit : String(item.rank).padStart(3);
  const lead = [pointer, number, ' '].join(isNarrow(frame) ? '' : ' ');
  const label = shorten(frame.say(item.label), width - lead.length);
  const room = width - lead.length - widthOf(label) - 2;
  return { lead, label, value: item.brief ?? firstParts(frame, frame.say(item.value ?? ''), room) };
}

function drawRow(frame: Frame, item: ListRow, row: MenuRow): void {
  const { x, y, width, index, isHighlighted } = row;
  const digit = index < 9 ? String(index + 1) : ' ';
  const { lead, label, value } = partsOf(frame, item, width, digit, isHighlighted ? '►' : ' ');
  const end = value && ` ${value} `;
  const quiet = isHighlighted ? Look.selected : Look.quiet;
  frame.spans(x, y, [
    [lead, quiet],
    [padEnd(label, width - lead.length - widthOf(end)), isHighlighted ? Look.selected : Look.text],
    [end, quiet],
  ]);
}

/** As many of the parts of "a · b · c" as fit. */
function firstParts(frame: Frame, value: string, room: number): string {
  if (widthOf(value) <= room) return value;
  const last = value.lastIndexOf(frame.say(SEPARATOR));
  if (last > 0) return firstParts(frame, value.slice(0, last), room);
  return room < LEAST_VALUE_WIDTH ? '' : shorten(value, room);
}
