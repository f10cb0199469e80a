import {
  columnOf,
  depthOf,
  DIRECTIONS,
  neighbour,
  rowOf,
  type Cell,
  type Direction,
} from '../../core/grid';
import { both, joined, phrase, type Words } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { shorten } from '../../text/width';
import { drawHeader, MESSAGE_ROW, type Notice } from '../../ui/chrome';
import type { Frame, Span } from '../../ui/frame';
import { Backdrop, Look, type Style } from '../../ui/style';
import type { BoardView } from '../board';
import { FIELD_SIZE } from './generate';
import type { Field } from './geometry';
import type { ShipState } from './rules';
import { INK, LOOKS, shipLook, TITLE } from './text';

/** Stars are this many cells apart: a prime, so that they fall in no visible pattern of columns. */
const STAR_SPACING = 53;

/** What the screen knows of a flight that the rules do not. */
export interface Motion {
  readonly heading: Direction;

  readonly trail: readonly Cell[];
  readonly flash?: Cell;
}

/** A cell is two columns wide, so that the ship looks equally fast in every direction. */
export function screenColumnOf(field: Field, cell: Cell): number {
  return FIELD_SIZE.width - field.width + columnOf(field, cell) * 2;
}

/** In four strokes and not cell by cell: a server draws thousands of these a second. */
function drawBorder(frame: Frame, field: Field, y: number, [glyphs, style]: Span): void {
  const [x, width, height] = [screenColumnOf(field, 0), field.width * 2, field.height];
  frame.fill({ x, y, width, height: 1 }, glyphs, style);
  frame.fill({ x, y: y + height - 1, width, height: 1 }, glyphs, style);
  frame.fill({ x, y, width: 2, height }, glyphs, style);
  frame.fill({ x: x + width - 2, y, width: 2, height }, glyphs, style);
}

export function drawField(
  frame: Frame,
  { state, effects }: BoardView<ShipState>,
  motion: Motion,
): void {
  const { field } = state;
  const top = 1 + Math.floor((FIELD_SIZE.height - field.height) / 2);
  const put = (cell: Cell, look: Span): void =>
    void frame.put(screenColumnOf(field, cell), top + rowOf(field, cell), look[0], look[1]);

  if (effects) {
    const cells = field.width * field.height;
    for (let cell = state.level % STAR_SPACING; cell < cells; cell += STAR_SPACING)
      put(cell, LOOKS.star);
    for (const cell of motion.trail) put(cell, LOOKS.trail);
    for (const direction of motion.flash === undefined ? [] : DIRECTIONS) {
      put(neighbour(field, motion.flash ?? 0, direction) ?? 0, LOOKS.spark);
    }
  }
  drawBorder(frame, field, top, state.wrap ? LOOKS.openBorder : LOOKS.wall);
  const hasInnerWalls = field.walls.size > 2 * (field.width + field.height - 2);
  for (const cell of hasInnerWalls ? field.walls : []) {
    if (depthOf(field, cell) > 0) put(cell, LOOKS.wall);
  }
  for (const cell of field.hazards) put(cell, LOOKS.hazard);
  for (const cell of field.debris) put(cell, LOOKS.debris);
  put(field.ship, shipLook(motion.heading));
  if (state.crash) put(state.crash.cell, LOOKS.crash);
}

/** The field takes all but two rows, so badges and messages are set into its walls. */
export function drawStatus(
  frame: Frame,
  view: BoardView<ShipState>,
  seconds: number,
  notice?: Notice,
): void {
  const { level, field, collected } = view.state;
  drawHeader(
    frame,
    [TITLE, INK],
    [],
    [
      [both('Level ', 'Nivel '), Look.quiet],
      [`${level}   `, Look.strong],
      [both('Debris left ', 'Desechos '), Look.quiet],
      [`${field.debris.length}   `, LOOKS.debris[1]],
      [both('Collected ', 'Recogidos '), Look.quiet],
      [`${collected}   `, Look.strong],
      [clockTime(seconds), Look.quiet],
    ],
  );
  // On a tint, so that a label is not taken for a gap in the wall.
  const plate = (words: Words, style: Style): Span[] => [
    [phrase` ${words} `, style | Backdrop.guide],
  ];
  if (view.names[0] !== '') frame.spans(4, 1, plate(view.names[0], Look.strong));
  if (view.badges.length > 0) {
    frame.right(frame.width - 4, 1, plate(joined(view.badges, ' · '), Look.warning));
  }
  if (!notice) return;
  const text = shorten(frame.say(notice.text), frame.width - 2);
  frame.centre(MESSAGE_ROW, plate(text, notice.tone === 'text' ? Look.strong : Look[notice.tone]));
}
