import type { Size } from '../core/grid';
import { clamp } from '../core/lists';
import { shorten } from '../text/width';
import { bodyOf, drawMessage, drawPanel, type Notice } from './chrome';
import type { Frame, Rect, Span } from './frame';
import { textRows } from './scroller';
import { isNarrow, isShort, listSize, USUAL } from './sizes';

/** Of a usual frame, the rows that are not the list's items. */
const OTHER_ROWS = 12;
const LEAST_PANEL = 5;
/** A change of size redraws everything, so a list that people come to and go from grows by steps. */
const GROWTH = 6;

/** A list's frame. In a wide window it grows as its items need. */
export function sizeForList(window: Size, items: number): Size {
  const size = listSize(window);
  if (isNarrow(size)) return size;
  const steps = Math.max(0, Math.ceil((items + OTHER_ROWS - USUAL.height) / GROWTH));
  return { ...size, height: Math.min(size.height, USUAL.height + steps * GROWTH) };
}

interface ListPanel {
  readonly title: Span;
  /** About the highlighted item, under the panel. */
  readonly foot: readonly Span[];
  /** The rows kept for it, so that the panel seldom changes size. */
  readonly footRows: number;
  readonly notice?: Notice;
}

/** The columns that a list's rows have. */
export function rowWidthIn(frame: Size): number {
  return frame.width - 4;
}

/** Draws all that is round a list, and gives the space for its rows. */
export function drawListPanel(frame: Frame, { title, foot, footRows, notice }: ListPanel): Rect {
  const body = bodyOf(frame, notice);
  const margin = isNarrow(frame) ? 1 : 2;
  const width = frame.width - 2 * margin;
  const rows = textRows(frame, foot, width);
  const [top, end] = [isShort(frame) ? body.y : body.y + 1, body.y + body.height];
  const kept = clamp(rows.length, footRows, end - top - LEAST_PANEL);
  rows.slice(0, kept).forEach(({ spans: [[line, style]] }, row) => {
    const isCut = row === kept - 1 && rows.length > kept;
    const text = isCut ? shorten(`${frame.say(line)}…`, width) : line;
    frame.put(margin, end - kept + row, text, style);
  });
  drawMessage(frame, notice);
  return drawPanel(frame, { ...body, y: top, height: end - top - kept }, title);
}

/** `area` less a blank row above and below, if the items leave room for them. */
export function padded(area: Rect, items: number): Rect {
  const isRoomy = area.height >= Math.min(items + 2, USUAL.height / 2);
  return isRoomy ? { ...area, y: area.y + 1, height: area.height - 2 } : area;
}
