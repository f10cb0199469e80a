import { columnOf, rowOf, type Cell, type Size } from '../../core/grid';
import { joined, phrase, type Words } from '../../text/phrase';
import { shorten } from '../../text/width';
import { MESSAGE_ROW, type Notice } from '../../ui/chrome';
import type { Frame, Rect, Span } from '../../ui/frame';
import { Backdrop, Look, type Style } from '../../ui/style';
import type { BoardView } from '../board';
import { FIELD_SIZE } from './generate';
import { LOOKS } from './text';

/** A cell is two columns wide, so that a ship looks equally fast in every direction. */
const CELL_WIDTH = 2;
/** Stars are this many cells apart: a prime, so that they fall in no visible pattern of columns. */
const STAR_SPACING = 53;
const RESULT = { y: 3, width: 38, height: 17 };

/** The part of the screen that a field of up to this size has. */
export function stageFor({ width, height }: Size): Rect {
  return { x: 0, y: 1, width: width * CELL_WIDTH, height };
}

export const FULL_STAGE = stageFor(FIELD_SIZE);

/** On a tint, so that a label is not taken for a gap in the wall. */
export function plate(words: Words, style: Style): Span[] {
  return [[phrase` ${words} `, style | Backdrop.guide]];
}

/** Draws the cells of a field, in the middle of its stage. */
export class Canvas {
  readonly area: Rect;

  constructor(
    private readonly frame: Frame,
    private readonly size: Size,
    private readonly stage = FULL_STAGE,
  ) {
    const [width, height] = [size.width * CELL_WIDTH, size.height];
    const y = stage.y + Math.floor((stage.height - height) / 2);
    this.area = { x: stage.x + (stage.width - width) / 2, y, width, height };
  }

  placeOf(cell: Cell): { x: number; y: number } {
    const { area, size } = this;
    return { x: area.x + columnOf(size, cell) * CELL_WIDTH, y: area.y + rowOf(size, cell) };
  }

  put(cell: Cell, [glyphs, style]: Span): void {
    const { x, y } = this.placeOf(cell);
    this.frame.put(x, y, glyphs, style);
  }

  stars(level: number): void {
    const cells = this.size.width * this.size.height;
    for (let cell = level % STAR_SPACING; cell < cells; cell += STAR_SPACING) {
      this.put(cell, LOOKS.star);
    }
  }

  /** In four strokes and not cell by cell: a server draws thousands of these a second. */
  border([glyphs, style]: Span): void {
    const { frame } = this;
    const { x, y, width, height } = this.area;
    frame.fill({ x, y, width, height: 1 }, glyphs, style);
    frame.fill({ x, y: y + height - 1, width, height: 1 }, glyphs, style);
    frame.fill({ x, y, width: CELL_WIDTH, height }, glyphs, style);
    frame.fill({ x: x + width - CELL_WIDTH, y, width: CELL_WIDTH, height }, glyphs, style);
  }

  /** The field takes all but two rows, so the name and badges are set into its top wall. */
  nameplates({ names, badges }: BoardView): void {
    const { frame, stage } = this;
    if (names[0] !== '') frame.spans(stage.x + 4, stage.y, plate(names[0], Look.strong));
    if (badges.length === 0) return;
    frame.right(stage.x + stage.width - 4, stage.y, plate(joined(badges, ' · '), Look.warning));
  }

  /** In the bottom wall. */
  message(notice: Notice | undefined): void {
    const { frame, stage } = this;
    if (!notice) return;
    const text = shorten(frame.say(notice.text), frame.width - 2);
    const spans = plate(text, notice.tone === 'text' ? Look.strong : Look[notice.tone]);
    frame.centre(MESSAGE_ROW, spans, stage.x, Math.max(stage.width, frame.measure(spans)));
  }
}

/** Inside the walls, on the half of the field where the flight did not end. */
export function resultBeside(size: Size, end: Cell): Rect {
  const middle = FULL_STAGE.width / 2;
  const endedLeft = columnOf(size, end) < size.width / 2;
  return { ...RESULT, x: endedLeft ? middle : middle - RESULT.width };
}

export function resultOver(stage: Rect): Rect {
  return { ...RESULT, x: stage.x + (stage.width - RESULT.width) / 2 };
}
