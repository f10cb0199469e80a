import { depthOf, DIRECTIONS, neighbour, type Cell, type Direction } from '../../core/grid';
import { both } from '../../text/phrase';
import { clockTime } from '../../text/time';
import { drawHeader } from '../../ui/chrome';
import type { Frame } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { BoardView } from '../board';
import type { Canvas } from './canvas';
import type { ShipState } from './rules';
import { INK, LOOKS, shipLook, TITLE } from './text';

/** What the screen knows of a flight that the rules do not. */
export interface Motion {
  readonly heading: Direction;
  readonly trail: readonly Cell[];
  readonly flash?: Cell;
}

export function drawField(
  canvas: Canvas,
  { state, effects }: BoardView<ShipState>,
  motion: Motion,
): void {
  const { field } = state;
  if (effects) {
    canvas.stars(state.level);
    for (const cell of motion.trail) canvas.put(cell, LOOKS.trail);
    for (const direction of motion.flash === undefined ? [] : DIRECTIONS) {
      canvas.put(neighbour(field, motion.flash ?? 0, direction) ?? 0, LOOKS.spark);
    }
  }
  canvas.border(state.wrap ? LOOKS.openBorder : LOOKS.wall);
  const hasInnerWalls = field.walls.size > 2 * (field.width + field.height - 2);
  for (const cell of hasInnerWalls ? field.walls : []) {
    if (depthOf(field, cell) > 0) canvas.put(cell, LOOKS.wall);
  }
  for (const cell of field.hazards) canvas.put(cell, LOOKS.hazard);
  for (const cell of field.debris) canvas.put(cell, LOOKS.debris);
  canvas.put(field.ship, shipLook(motion.heading));
  if (state.crash) canvas.put(state.crash.cell, LOOKS.crash);
}

export function drawStatus(frame: Frame, state: ShipState, seconds: number): void {
  const { level, field, collected } = state;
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
}
