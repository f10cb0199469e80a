import type { Size } from '../core/grid';
import type { Words } from '../text/phrase';
import { shorten } from '../text/width';
import type { Frame, Rect, Span } from './frame';
import { hintRows } from './hints';
import { isNarrow } from './sizes';
import { BOLD, INVERSE, Look, type Style } from './style';

const NARROW_MESSAGE_ROWS = 3;
/** The columns that a panel's border and margins take. */
export const PANEL_INSET = 4;
/** The rows of a game's picture in the menus. */
export const POSTER_HEIGHT = 5;

/** The row above the keys, where the game and the program talk to the player. */
export function messageRow(frame: Size): number {
  return frame.height - hintRows(frame) - 1;
}

/** In a narrow frame a long message grows upwards. */
export function messageArea(frame: Frame, words?: Words): Rect {
  const width = frame.width - 2;
  const rows = words && isNarrow(frame) ? frame.wrap(words, width).length : 1;
  const height = Math.min(rows, NARROW_MESSAGE_ROWS);
  return { x: 1, y: messageRow(frame) + 1 - height, width, height };
}

/** The area between the top line and the message. */
export function bodyOf(frame: Frame, notice?: Notice): Rect {
  return { x: 0, y: 1, width: frame.width, height: messageArea(frame, notice?.text).y - 1 };
}

export interface Notice {
  readonly text: Words;
  readonly tone: 'text' | 'good' | 'bad' | 'warning';
}

/** As much of `words` as fits in `area`. It is for text of any length, such as a path. */
export function excerptOf(frame: Frame, area: Size, words: Words): string[] {
  const lines = frame.wrap(words, area.width);
  const rest = lines.splice(area.height - 1).join(' ');
  return [...lines, shorten(rest, area.width)];
}

export function drawExcerpt(frame: Frame, area: Rect, [words, style]: Span): void {
  excerptOf(frame, area, words).forEach((line, row) =>
    frame.put(area.x, area.y + row, line, style),
  );
}

export function drawNotice(frame: Frame, area: Rect, { text, tone }: Notice): void {
  drawExcerpt(frame, area, [text, Look[tone]]);
}

export function drawMessage(frame: Frame, notice: Notice | undefined): void {
  if (!notice) return;
  const area = messageArea(frame, notice.text);
  if (isNarrow(frame)) frame.cover({ ...area, x: 0, width: frame.width });
  drawNotice(frame, area, notice);
}

/** The top line: a title as a tab, what is special about this screen, and figures on the right. */
export function drawHeader(
  frame: Frame,
  [title, ink]: Span,
  badges: readonly Words[] = [],
  figures: readonly Span[] = [],
): void {
  const x = frame.put(1, 0, ` ${frame.say(title).toUpperCase()} `, ink | BOLD | INVERSE) + 1;
  const room = frame.right(frame.width - 1, 0, figures) - x - 1;
  if (room < -2) frame.overflowed = true;
  const text = badges.map((badge) => frame.say(badge)).join(' · ');
  if (room > 0) frame.put(x, 0, shorten(text, room), Look.warning);
}

/** Clears and borders `area`, and gives the space left for text. */
export function drawPanel(
  frame: Frame,
  area: Rect,
  title?: Span,
  border: Style = Look.border,
): Rect {
  const { x, y, width, height } = area;
  const [right, bottom] = [x + width - 1, y + height - 1];
  frame.cover(area);
  frame.fill(area, '│', border);
  frame.fill({ ...area, x: x + 1, width: width - 2 }, '─', border);
  frame.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, ' ');
  frame.put(x, y, '╭', border);
  frame.put(right, y, '╮', border);
  frame.put(x, bottom, '╰', border);
  frame.put(right, bottom, '╯', border);
  if (title) frame.put(x + 2, y, ` ${shorten(frame.say(title[0]), width - 6)} `, title[1]);
  return { x: x + 2, y: y + 1, width: width - PANEL_INSET, height: height - 2 };
}

/** A box in the middle of the frame, above the keys. It is of this size, or as near as fits. */
export function centredIn(frame: Size, mostWidth: number, mostHeight: number): Rect {
  const rows = messageRow(frame) + 1;
  const [width, height] = [Math.min(mostWidth, frame.width), Math.min(mostHeight, rows)];
  const [x, y] = [Math.floor((frame.width - width) / 2), Math.floor((rows - height) / 2)];
  return { x, y, width, height };
}

/** `area` from row `y` down. */
export function below(area: Rect, y: number): Rect {
  return { ...area, y, height: area.y + area.height - y };
}
