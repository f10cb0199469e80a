import type { Cell } from '../../../core/grid';
import type { Canvas } from '../canvas';
import { LOOKS } from '../text';
import { fixturesOf, type Terrain } from './geometry';
import { STATION } from './text';

/** All that never moves, and the arrows to what is out of sight. `movers` are the other dangers. */
export function drawTerrain(
  canvas: Canvas,
  terrain: Terrain,
  debris: readonly Cell[],
  movers: () => Cell[],
): void {
  const { stations, hazards, walls } = fixturesOf(terrain);
  canvas.border(LOOKS.wall);
  canvas.pointTo(() => ({ debris, dangers: [...hazards, ...movers()], station: stations[0] }));
  for (const cell of stations) canvas.put(cell, STATION);
  for (const cell of hazards) canvas.put(cell, LOOKS.hazard);
  for (const cell of walls) canvas.put(cell, LOOKS.wall);
}
