import type { Cell } from '../../../core/grid';
import { range } from '../../../core/lists';
import { cellsWith, walkingDistances, type MazeMap } from '../geometry';

/** One guess at where each teleport would leave a piece. */
export type TeleportGuess = (teleport: Cell) => Cell;

/** Keeps teleports that lie side by side from being guessed alike. */
const SCATTER = 37;

/** `count` guesses, spread evenly over the cells where a piece could land. */
export function guessTeleports(map: MazeMap, count: number): TeleportGuess[] {
  const teleports = cellsWith(map, 'teleport');
  const floor = cellsWith(map, 'floor');
  const landings: Cell[][] = [];
  for (const teleport of teleports) {
    if (landings[teleport]) continue;
    const distances = walkingDistances(map, [teleport]);
    const isInReach = (cell: Cell): boolean => distances[cell] >= 0;
    const region = floor.filter(isInReach);
    for (const other of teleports.filter(isInReach)) landings[other] = region;
  }
  return range(count).map((guess) => (teleport) => {
    const region = landings[teleport];
    const index = Math.floor((guess * region.length) / count) + teleport * SCATTER;
    return region.length > 0 ? region[index % region.length] : teleport;
  });
}
