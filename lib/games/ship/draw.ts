import { depthOf, DIRECTIONS, neighbour, type Cell, type Direction } from '../../core/grid';
import { both } from '../../text/phrase';
import { clockTime } from '../../text/time';
import type { Span } from '../../ui/frame';
import { Look } from '../../ui/style';
import type { BoardView } from '../board';
import type { Canvas } from './canvas';
import type { ShipState } from './rules';
import { LOOKS, shipLook } from './text';

/** What the screen knows of a flight that the rules do not. */
export interface Motion {
  readonly heading: Direction;
  readonly trail: readonly Cell[];
  readonly flash?: Cell;
}

export function drawLevel(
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
  canvas.pointTo(() => ({ debris: field.debris, dangers: field.hazards }));
  const hasInnerWalls = field.walls.size > 2 * (field.width + field.height - 2);
  for (const cell of hasInnerWalls ? field.walls : []) {
    if (depthOf(field, cell) > 0) canvas.put(cell, LOOKS.wall);
  }
  for (const cell of field.hazards) canvas.put(cell, LOOKS.hazard);
  for (const cell of field.debris) canvas.put(cell, LOOKS.debris);
  canvas.put(field.ship, shipLook(motion.heading));
  if (state.crash) canvas.put(state.crash.cell, LOOKS.crash);
}

const LEVEL: Span = [both('Level ', 'Nivel '), Look.quiet];
const DEBRIS_LEFT: Span = [both('Debris left ', 'Desechos '), Look.quiet];
const COLLECTED: Span = [both('Collected ', 'Recogidos '), Look.quiet];

export function figuresOf(state: ShipState, seconds: number, isBrief: boolean): Span[] {
  const gap = isBrief ? '  ' : '   ';
  return [
    LEVEL,
    [state.level + gap, Look.strong],
    isBrief ? LOOKS.debris : DEBRIS_LEFT,
    [state.field.debris.length + gap, LOOKS.debris[1]],
    COLLECTED,
    [state.collected + gap, Look.strong],
    [clockTime(seconds), Look.quiet],
  ];
}
