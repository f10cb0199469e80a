import { depthOf, gapBetween, type Cell, type Size } from '../../../core/grid';
import { range } from '../../../core/lists';
import { Random } from '../../../core/random';
import { inOrder, unreachableDebris, type Field } from './geometry';

/** 38×20 inside the wall. */
export const FIELD_SIZE: Size = { width: 40, height: 22 };
export const LAST_LEVEL = 3;

const HAZARDS = 3;
const MOST_OF_A_KIND = 25;
/** Half the side of the empty 7×7 square around the ship. */
const SHIP_CLEARANCE = 3;
/** The wall, and the cells next to it. */
const MARGIN = 2;
const BORDER: ReadonlySet<Cell> = new Set(
  range(FIELD_SIZE.width * FIELD_SIZE.height).filter((cell) => depthOf(FIELD_SIZE, cell) === 0),
);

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

export function anyOpenCell(random: Random): Cell {
  const [columns, rows] = [FIELD_SIZE.width - 2 * MARGIN, FIELD_SIZE.height - 2 * MARGIN];
  const index = random.between(0, columns * rows - 1);
  return (MARGIN + Math.floor(index / columns)) * FIELD_SIZE.width + MARGIN + (index % columns);
}

function scatter(random: Random, level: number): Field {
  const ship = anyOpenCell(random);
  const place = (count: number, keepOff: readonly Cell[]): Cell[] => {
    const cells = new Set<Cell>();
    while (cells.size < count) {
      const cell = anyOpenCell(random);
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
