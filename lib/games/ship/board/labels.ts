import { joined, phrase, type Words } from '../../../text/phrase';
import { shorten } from '../../../text/width';
import { drawHeader, drawNotice, messageArea, type Notice } from '../../../ui/chrome';
import type { Frame, Span } from '../../../ui/frame';
import { isNarrow } from '../../../ui/sizes';
import { Backdrop, Look, type Style } from '../../../ui/style';
import type { BoardView } from '../../board';
import { SHIP } from '../game';
import type { Layout } from './layout';
import { ghostLook, INK } from './sprites';

// The text around a field. The field takes all but two rows, so some of it is set into the walls.

/** In the top wall, clear of the longest name. */
const TIMERS_COLUMN = 28;
const SHORTEST_NAME = 4;
const GHOST_WIDTH = 22;

/** On a tint, so that a label is not taken for a gap in the wall. */
function plate(text: string, style: Style): Span[] {
  return [[` ${text} `, style | Backdrop.guide]];
}

/** Tinted, and with a space at each end unless the figures bring their own. */
function inWall(frame: Frame, figures: readonly Span[]): Span[] {
  const margin: Span[] = frame.say(figures[0][0]).startsWith(' ') ? [] : [[' ', Look.text]];
  return [...margin, ...figures, ...margin].map(([words, style]) => [
    words,
    style | Backdrop.guide,
  ]);
}

/** A narrow frame has no room for the title. */
export function drawFigures(frame: Frame, { fit }: Layout, figures: readonly Span[]): void {
  const spans = fit === 'tight' ? inWall(frame, figures) : figures;
  if (isNarrow(frame)) frame.centre(0, spans);
  else drawHeader(frame, [SHIP.title, INK], [], spans);
}

function lookOf({ tone }: Notice): Style {
  return tone === 'text' ? Look.strong : Look[tone];
}

/**
 * Badges, timers, and the name or the race with a ghost: in the top wall if that is free, or else
 * wherever a message would be.
 */
export function drawPlates(
  frame: Frame,
  { stage, fit, messageY }: Layout,
  { names, badges, ghost }: Pick<BoardView, 'names' | 'badges' | 'ghost'>,
  timers?: Words,
): void {
  const y = fit === 'roomy' ? stage.y : messageY;
  const inset = isNarrow(frame) ? 1 : 4;
  let start = stage.x + inset;
  if (ghost) {
    // Until the first split, it shows what the ghost looks like.
    const legend = phrase`${ghostLook('right')[0]} ${ghost.name}`;
    const notice = ghost.standing ?? { text: legend, tone: 'text' };
    const text = shorten(frame.say(notice.text), Math.min(GHOST_WIDTH, stage.width >> 1));
    start = frame.spans(start, y, plate(text, lookOf(notice)));
  }
  const clock = timers ? plate(frame.say(timers), Look.strong) : [];
  const clockWidth = frame.measure(clock);
  let end = stage.x + stage.width - inset;
  if (badges.length > 0) {
    const text = shorten(frame.say(joined(badges, ' · ')), end - start - clockWidth - 2);
    end = frame.right(end, y, plate(text, Look.warning));
  }
  if (timers)
    end = frame.right(
      Math.min(end, Math.max(start, stage.x + TIMERS_COLUMN) + clockWidth),
      y,
      clock,
    );
  const [name, room] = [frame.say(names[0]), end - start - 2];
  if (ghost || name === '' || room < SHORTEST_NAME) return;
  frame.spans(start, y, plate(shorten(name, room), Look.strong));
}

/** In the bottom wall, or under the field. */
export function drawFlightMessage(frame: Frame, { stage, messageY }: Layout, notice: Notice): void {
  const area = { ...messageArea(frame, notice.text), y: messageY };
  if (area.height > 1) {
    frame.cover({ ...area, x: 0, width: frame.width });
    return drawNotice(frame, area, notice);
  }
  const text = shorten(frame.say(notice.text), area.width);
  const spans = plate(text, lookOf(notice));
  const width = frame.measure(spans);
  frame.spans(Math.max(0, stage.x + Math.floor((stage.width - width) / 2)), messageY, spans);
}
