import type { Direction } from '../../core/grid';
import { contains, type Point, type Rect } from '../../ui/frame';

/** A row is about as high as two columns are wide. */
const ROW_IN_COLUMNS = 2;

/** From the middle of `ship` to the middle of the tapped character, as the eye measures it. */
function offsetOf(ship: Rect, { x, y }: Point): Point {
  return {
    x: x - ship.x - (ship.width - 1) / 2,
    y: (y - ship.y - (ship.height - 1) / 2) * ROW_IN_COLUMNS,
  };
}

/** The side of a ship that was tapped, or nothing for a tap on the ship itself. */
export function sideOf(ship: Rect, tap: Point): Direction | undefined {
  if (contains(ship, tap)) return undefined;
  const { x, y } = offsetOf(ship, tap);
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** The index of the ship that a tap is meant for. */
export function nearestTo(tap: Point, ships: readonly Rect[]): number {
  const gaps = ships.map((ship) => offsetOf(ship, tap)).map(({ x, y }) => Math.hypot(x, y));
  return gaps.indexOf(Math.min(...gaps));
}
