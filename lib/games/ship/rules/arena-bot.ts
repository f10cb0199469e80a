import { DIRECTIONS, type Direction } from '../../../core/grid';
import { Random } from '../../../core/random';
import type { Seat } from '../../../core/rules';
import type { ArenaView, Skill } from './arena';
import { Pathfinder } from './pathfinder';
import { isSolid, step } from './geometry';

export interface Habits {
  /** The length of tow that it takes to the station. */
  readonly tow: number;
  /** On how many ticks in a hundred it is late, and flies straight on unless a wall is next. */
  readonly lapses: number;
  /** Whether it keeps out of the cells that a rival could enter next. */
  readonly isWary: boolean;
}

export const HABITS: Readonly<Record<Skill, Habits>> = {
  easy: { tow: 2, lapses: 85, isWary: false },
  normal: { tow: 6, lapses: 35, isWary: false },
  hard: { tow: 12, lapses: 15, isWary: true },
};

/** With this many ticks left, any tow is taken to the station. */
const LAST_CALL = 35;

/** Where a computer steers. It follows from the view alone, so a saved game plays on the same. */
export function pilot(view: ArenaView, seat: Seat, habits = HABITS[view.opponent]): Direction {
  const { terrain, ships, debris, ticksLeft } = view;
  const ship = ships[seat - 1];
  if (ship.wait > 0) return ship.heading;
  const isLate = new Random(ship.cell, ticksLeft).between(0, 99) < habits.lapses;
  if (isLate && !isSolid(terrain, step(terrain, ship.cell, ship.heading))) return ship.heading;

  const pathfinder = new Pathfinder(terrain, debris);
  for (const other of ships) {
    if (other.wait > 0) continue;
    for (const cell of other.tow) pathfinder.block(cell);
    if (other === ship) continue;
    pathfinder.block(other.cell);
    if (!habits.isWary) continue;
    for (const direction of DIRECTIONS) pathfinder.avoid(step(terrain, other.cell, direction));
  }
  const enough = ticksLeft <= LAST_CALL ? 1 : habits.tow;
  return pathfinder.headingTo(ship.tow.length >= enough ? 'station' : 'debris', ship);
}
