import { depthOf, gapBetween, type Cell, type Size } from '../../../core/grid';
import { range } from '../../../core/lists';
import { Random } from '../../../core/random';
import { inOrder, unreachableDebris, type Field } from './geometry';

/** The same in any window, so that scores compare. */
export const FIELD_SIZE: Size = { width: 40, height: 22 };
export const LAST_LEVEL = 3;

const HAZARDS = 3;
const MOST_OF_A_KIND = 25;
/** Half the side of the empty 7×7 square around the ship. */
const SHIP_CLEARANCE = 3;

const CELLS = range(FIELD_SIZE.width * FIELD_SIZE.height);
const BORDER: ReadonlySet<Cell> = new Set(CELLS.filter((cell) => depthOf(FIELD_SIZE, cell) === 0));
/** Where things are dealt: neither in the wall nor next to it. */
export const OPEN_SPACE = CELLS.filter((cell) => depthOf(FIELD_SIZE, cell) > 1);

export function debrisAt(level: number): number {
  return Math.min(2 * level + 1, MOST_OF_A_KIND);
}

function hazardsAt(level: number): number {
  return Math.min(HAZARDS + Math.max(0, level - LAST_LEVEL), MOST_OF_A_KIND);
}

export function generateField(seed: number, level: number): Field {
  const random = new Random(seed, level);
  for (;;) {
    const field = scatter(random, level);
    if (unreachableDebris(field, false).length === 0) return field;
  }
}

function scatter(random: Random, level: number): Field {
  const ship = random.pick(OPEN_SPACE);
  const place = (count: number, keepOff: readonly Cell[]): Cell[] => {
    const cells = new Set<Cell>();
    while (cells.size < count) {
      const cell = random.pick(OPEN_SPACE);
      const clear =
        gapBetween(FIELD_SIZE, cell, ship) > SHIP_CLEARANCE &&
        keepOff.every((other) => gapBetween(FIELD_SIZE, cell, other) > 1);
      if (clear) cells.add(cell);
    }
    return inOrder([...cells]);
  };
  const debris = place(debrisAt(level), []);
  return { ...FIELD_SIZE, walls: BORDER, hazards: place(hazardsAt(level), debris), debris, ship };
}
