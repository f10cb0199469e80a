import {
  columnOf,
  depthOf,
  isSideways,
  rowOf,
  type Cell,
  type Direction,
} from '../../../core/grid';
import { Ground, OPPOSITE, step, type Terrain } from './geometry';

// How mines, comets and debris move. None of it is left to chance, so a player can foresee it.

const COMET_SPEED = 2;
/** Ticks between two steps of a drifting piece, and its steps before it drifts back. */
const DRIFT = { ticks: 16, steps: 4 };

export interface Mine {
  readonly cell: Cell;
  readonly heading: Direction;
}

export interface Comet extends Mine {
  /** Ticks of warning left before it flies. */
  readonly wait: number;
}

/** A mine's next step. It turns back at anything but open space, which takes it a step. */
export function patrol(terrain: Terrain, { cell, heading }: Mine): Mine {
  const next = step(terrain, cell, heading);
  const isOpen = terrain.ground[next] === Ground.open;
  return isOpen ? { cell: next, heading } : { cell, heading: OPPOSITE[heading] };
}

/** Mines step on every second tick, in odd and even lanes by turns, so that a tick changes little. */
export function isMineDue(terrain: Terrain, { cell, heading }: Mine, tick: number): boolean {
  const lane = isSideways(heading) ? rowOf(terrain, cell) : columnOf(terrain, cell);
  return ((tick + lane) & 1) === 0;
}

/** The cells that a comet has yet to cross, up to `most`. Only the border stops it. */
export function laneOf(terrain: Terrain, { cell, heading }: Mine, most = Infinity): Cell[] {
  const lane: Cell[] = [];
  let next = step(terrain, cell, heading);
  for (; lane.length < most && depthOf(terrain, next) > 0; next = step(terrain, next, heading)) {
    lane.push(next);
  }
  return lane;
}

/** A comet one tick on, unless it has left, and the cells that it burns on the way. */
export function flyComet(terrain: Terrain, comet: Comet): { next?: Comet; burnt: Cell[] } {
  if (comet.wait > 0) return { next: { ...comet, wait: comet.wait - 1 }, burnt: [] };
  const crossed = laneOf(terrain, comet, COMET_SPEED);
  const cell = crossed.at(COMET_SPEED - 1);
  return {
    next: cell === undefined ? undefined : { ...comet, cell },
    burnt: [comet.cell, ...crossed],
  };
}

/**
 * Debris sways along its row. The rows take turns, so that a tick changes little on screen.
 * No piece passes another, so they stay in order.
 */
export function drifted(terrain: Terrain, debris: readonly Cell[], tick: number): readonly Cell[] {
  const isDue = (cell: Cell): boolean => (tick + rowOf(terrain, cell)) % DRIFT.ticks === 0;
  if (!debris.some(isDue)) return debris;
  const swing = Math.floor(tick / (DRIFT.ticks * DRIFT.steps));
  return debris.map((cell, index) => {
    if (!isDue(cell)) return cell;
    const way = (swing + rowOf(terrain, cell)) % 2 === 0 ? 1 : -1;
    const next = cell + way;
    const column = columnOf(terrain, next);
    const isByBorder = column < 2 || column > terrain.width - 3;
    return isByBorder || terrain.ground[next] !== Ground.open || debris[index + way] === next
      ? cell
      : next;
  });
}
