import {
  columnOf,
  DIRECTIONS,
  gapBetween,
  rowOf,
  type Cell,
  type Direction,
} from '../../../core/grid';
import { clamp, range } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Mine } from './arcade-hazards';
import { FIELD_SIZE, OPEN_SPACE } from './classic-deal';
import { Ground, inOrder, openTerrain, type Terrain } from './geometry';

export type PickUpKind = 'shield' | 'magnet' | 'life';

interface PickUp {
  readonly cell: Cell;
  readonly kind: PickUpKind;
}

/** What a wave is dealt, or a level is drawn with. */
export interface Wave {
  readonly terrain: Terrain;
  readonly debris: readonly Cell[];
  readonly mines: readonly Mine[];
  readonly pickUps: readonly PickUp[];
  /** Ticks from one comet to the next, or 0 for none. */
  readonly cometEvery: number;
  readonly drift: boolean;
}

/** The middle of the field. */
export const HOME: Cell = 10 * FIELD_SIZE.width + 20;

const HOME_CLEARANCE = 3;
const WAVES_A_LIFE = 5;
/** A comet comes this near to the ship's row or column, in cells. */
const COMET_SPREAD = 2;

const debrisIn = (wave: number): number => Math.min(10 + 2 * wave, 24);
const hazardsIn = (wave: number): number => Math.min(wave - 1, 8);
const minesIn = (wave: number): number => Math.min(3 + Math.ceil(wave / 2), 12);
const cometGapIn = (wave: number): number => Math.max(20, 44 - 3 * wave);

export function generateWave(seed: number, wave: number): Wave {
  const random = new Random(seed, wave);
  const taken: Cell[] = [];
  // Nothing touches anything else, so nothing can be shut in; and the ship has a clear run each way.
  const place = (): Cell => {
    for (;;) {
      const cell = random.pick(OPEN_SPACE);
      const isClear =
        gapBetween(FIELD_SIZE, cell, HOME) > HOME_CLEARANCE &&
        rowOf(FIELD_SIZE, cell) !== rowOf(FIELD_SIZE, HOME) &&
        columnOf(FIELD_SIZE, cell) !== columnOf(FIELD_SIZE, HOME) &&
        taken.every((other) => gapBetween(FIELD_SIZE, cell, other) > 1);
      if (!isClear) continue;
      taken.push(cell);
      return cell;
    }
  };
  const { width } = FIELD_SIZE;
  const station = random.pick([5, 15]) * width + random.between(8, 30);
  taken.push(station, station + 1, station + width, station + width + 1);
  const terrain = openTerrain(FIELD_SIZE, station);
  for (const cell of range(hazardsIn(wave)).map(place)) terrain.ground[cell] = Ground.hazard;
  const kinds: PickUpKind[] = [random.pick(['shield', 'magnet'])];
  if (wave % WAVES_A_LIFE === 0) kinds.push('life');
  return {
    terrain,
    debris: inOrder(range(debrisIn(wave)).map(place)),
    mines: range(minesIn(wave)).map(() => ({ cell: place(), heading: random.pick(DIRECTIONS) })),
    pickUps: kinds.map((kind) => ({ cell: place(), kind })),
    cometEvery: cometGapIn(wave),
    drift: true,
  };
}

/** A place on the border from which a comet will pass near `target`, and its heading. */
export function aimComet(terrain: Terrain, target: Cell, random: Random): Mine {
  const { width, height } = terrain;
  const heading = random.pick(DIRECTIONS);
  const miss = random.between(-COMET_SPREAD, COMET_SPREAD);
  const row = clamp(rowOf(terrain, target) + miss, 1, height - 2);
  const column = clamp(columnOf(terrain, target) + miss, 1, width - 2);
  const starts: Record<Direction, Cell> = {
    down: column,
    up: (height - 1) * width + column,
    right: row * width,
    left: row * width + width - 1,
  };
  return { cell: starts[heading], heading };
}
