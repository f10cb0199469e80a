import type { Words } from '../text/phrase';
import { shorten } from '../text/width';
import { SCREEN, type Frame, type Rect, type Span } from './frame';
import { BOLD, INVERSE, Look, type Style } from './style';

/** The row above the keys, where the game and the program talk to the player. */
export const MESSAGE_ROW = SCREEN.height - 2;

export interface Notice {
  readonly text: Words;
  readonly tone: 'text' | 'good' | 'bad' | 'warning';
}

/** As much of `words` as fits in `area`. It is for text of any length, such as a path. */
export function drawExcerpt(frame: Frame, area: Rect, [words, style]: Span): void {
  const lines = frame.wrap(words, area.width);
  const rest = lines.splice(area.height - 1).join(' ');
  [...lines, shorten(rest, area.width)].forEach((line, row) =>
    frame.put(area.x, area.y + row, line, style),
  );
}

export function drawNotice(frame: Frame, area: Rect, { text, tone }: Notice): void {
  drawExcerpt(frame, area, [text, Look[tone]]);
}

export function drawMessage(frame: Frame, notice: Notice | undefined): void {
  if (notice)
    drawNotice(frame, { x: 1, y: MESSAGE_ROW, width: frame.width - 2, height: 1 }, notice);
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
  frame.fill(area, '│', border);
  frame.fill({ ...area, x: x + 1, width: width - 2 }, '─', border);
  frame.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, ' ');
  frame.put(x, y, '╭', border);
  frame.put(right, y, '╮', border);
  frame.put(x, bottom, '╰', border);
  frame.put(right, bottom, '╯', border);
  if (title) frame.put(x + 2, y, ` ${shorten(frame.say(title[0]), width - 6)} `, title[1]);
  return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
}

/** A box of this size in the middle of the screen, above the keys. */
export function centred(width: number, height: number): Rect {
  const x = Math.floor((SCREEN.width - width) / 2);
  return { x, y: Math.max(0, Math.floor((SCREEN.height - 1 - height) / 2)), width, height };
}

/** `area` from row `y` down. */
export function below(area: Rect, y: number): Rect {
  return { ...area, y, height: area.y + area.height - y };
}
