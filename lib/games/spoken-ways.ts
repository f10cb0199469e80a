import { columnOf, rowOf, type Cell, type Direction, type Size } from '../core/grid';
import { both, counted, joined, phrase, type Phrase } from '../text/phrase';

// Plain mode's words for directions and places on a grid.

/** As they are typed. */
export const WAYS: Readonly<Record<Direction, Phrase>> = {
  up: both('up', 'arriba'),
  down: both('down', 'abajo'),
  left: both('left', 'izquierda'),
  right: both('right', 'derecha'),
};

/** As they follow a number or a verb. */
export const TOWARDS: Readonly<Record<Direction, Phrase>> = {
  ...WAYS,
  left: both('left', 'a la izquierda'),
  right: both('right', 'a la derecha'),
};

/** Steps in a straight line. */
export interface Leg {
  readonly direction: Direction;
  readonly steps: number;
}

/** "3 up, 2 left" */
export function describeLegs(legs: readonly Leg[]): Phrase {
  const parts = legs.map(({ direction, steps }) => phrase`${steps} ${TOWARDS[direction]}`);
  return joined(parts, ', ');
}

/** Where something lies. By itself, "a flag, 2 left" would be heard as a count of flags. */
export function describePlace(legs: readonly Leg[]): Phrase {
  const [{ direction, steps }] = legs;
  const usual = describeLegs(legs);
  return direction === 'left' ? both(`${steps} to the left`, usual.es) : usual;
}

/** From one cell to another, rows first, whatever is in the way. */
export function legsBetween(map: Size, from: Cell, to: Cell): Leg[] {
  const down = rowOf(map, to) - rowOf(map, from);
  const right = columnOf(map, to) - columnOf(map, from);
  const legs: Leg[] = [
    { direction: down < 0 ? 'up' : 'down', steps: Math.abs(down) },
    { direction: right < 0 ? 'left' : 'right', steps: Math.abs(right) },
  ];
  return legs.filter(({ steps }) => steps > 0);
}

export function stepCount(steps: number): Phrase {
  return counted(steps, both('step', 'paso'), both('steps', 'pasos'));
}

export function turnCount(turns: number): Phrase {
  return counted(turns, both('turn', 'turno'), both('turns', 'turnos'));
}
