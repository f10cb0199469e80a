import { depthOf, placeOf, UNREACHABLE, type Cell } from '../../core/grid';
import {
  drawMap,
  lineOfCell,
  MAP,
  readMap,
  type DrawnMap,
} from '../../repository/syntax/drawn-map';
import type { ProblemList } from '../../repository/syntax/problems';
import type { SheetReader } from '../../repository/syntax/sheet-reader';
import { both } from '../../text/phrase';
import { MAZE_SIZE } from './generate';
import { cellsWith, walkingDistances, type MazeMap, type Tile } from './geometry';

export const SYMBOLS: Readonly<Record<Tile, string>> = {
  wall: '#',
  floor: '.',
  flag: 'F',
  exit: 'E',
  skip: '1',
  back: '2',
  teleport: '3',
  double: '4',
};
export const TILES = Object.fromEntries(
  Object.entries(SYMBOLS).map(([tile, symbol]) => [symbol, tile as Tile]),
);
export const ALL_SYMBOLS = Object.values(SYMBOLS).join('');

export interface DrawnMaze {
  readonly map: MazeMap;
  readonly source: DrawnMap;
}

export function readMaze(sheet: SheetReader, symbols = ALL_SYMBOLS): DrawnMaze | undefined {
  const section = sheet.requiredSection(MAP);
  const legend = { symbols, borderSymbols: '#E', largest: MAZE_SIZE };
  const source = section && readMap(section, legend, sheet.problems);
  if (!source) return undefined;
  const tiles = [...source.symbols].map((symbol) => TILES[symbol]);
  return { map: { width: source.width, height: source.height, tiles }, source };
}

/** Reports each exit that is not in the border, and each flag out of reach of all `pieces`. */
export function checkMaze(
  { map, source }: DrawnMaze,
  pieces: readonly Cell[],
  problems: ProblemList,
): void {
  for (const exit of cellsWith(map, 'exit').filter((cell) => depthOf(map, cell) > 0)) {
    const message = both(
      `the exit at ${placeOf(map, exit)} is not in the border`,
      `la salida en ${placeOf(map, exit)} no está en el borde`,
    );
    problems.error(lineOfCell(source, exit), message);
  }
  if (pieces.length === 0) return;
  const distances = walkingDistances(map, [...new Set(pieces)]);
  for (const flag of cellsWith(map, 'flag').filter((cell) => distances[cell] === UNREACHABLE)) {
    const message = both(
      `the flag at ${placeOf(map, flag)} cannot be reached by any piece`,
      `ninguna ficha puede llegar a la bandera en ${placeOf(map, flag)}`,
    );
    problems.error(lineOfCell(source, flag), message);
  }
}

/** A map may be bare once its flags have been taken, but not if there never were any. */
export function warnIfNoFlags(sheet: SheetReader, map: MazeMap, flagsHeld: number): void {
  if (flagsHeld > 0 || map.tiles.includes('flag')) return;
  const message = both(
    'the map has no flags (F), so there is nothing to play for',
    'el mapa no tiene banderas (F), así que no hay nada por lo que jugar',
  );
  sheet.problems.warn(sheet.section(MAP)?.line ?? 1, message);
}

export function mazeLines(map: MazeMap): string[] {
  return drawMap(map, (cell) => SYMBOLS[map.tiles[cell]]);
}
