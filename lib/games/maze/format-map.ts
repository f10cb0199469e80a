import { depthOf, placeOf, UNREACHABLE, type Cell } from '../../core/grid';
import {
  drawMap,
  lineOfCell,
  MAP,
  readMap,
  type DrawnMap,
} from '../../repository/syntax/drawn-map';
import { ProblemList } from '../../repository/syntax/problems';
import type { SheetReader } from '../../repository/syntax/sheet-reader';
import { both } from '../../text/phrase';
import { cellsOfLetters } from './format-letters';
import { PIECES } from './format-pieces';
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

/** `letters` are those of the mode's players. They are map symbols only in a file with no [pieces]. */
export function readMaze(
  sheet: SheetReader,
  letters: string,
  symbols = ALL_SYMBOLS,
): DrawnMaze | undefined {
  const list = sheet.section(PIECES);
  const section = sheet.requiredSection(MAP);
  if (!section) return undefined;
  const readWith = (more: string, problems = new ProblemList([])): DrawnMap | undefined =>
    readMap(
      section,
      { symbols: symbols + more, borderSymbols: '#E', largest: MAZE_SIZE },
      problems,
    );

  // With [pieces], letters are looked for only if the map cannot be read without them. Otherwise
  // a comment such as "# bad" would be taken for a row with the pieces B, A and D.
  const lettered = list && !readWith('') ? readWith(letters) : undefined;
  const [letter] = lettered ? cellsOfLetters(lettered, letters) : [];
  if (list && lettered && letter !== undefined) {
    const [name, at] = [lettered.symbols[letter], placeOf(lettered, letter)];
    const message = both(
      `the piece ${name} is drawn at ${at}, but line ${list.line} has [pieces]; either draw the pieces or list them`,
      `la ficha ${name} está dibujada en ${at}, pero en la línea ${list.line} hay [fichas]; dibuja las fichas o ponlas en la lista, no las dos cosas`,
    );
    return sheet.problems.error(lineOfCell(lettered, letter), message);
  }

  const source = readWith(list ? '' : letters, sheet.problems);
  if (!source) return undefined;
  const tiles = [...source.symbols].map((one) => (letters.includes(one) ? 'floor' : TILES[one]));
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
    problems.error(lineOfCell(source, exit), message, exit);
  }
  if (pieces.length === 0) return;
  const distances = walkingDistances(map, [...new Set(pieces)]);
  for (const flag of cellsWith(map, 'flag').filter((cell) => distances[cell] === UNREACHABLE)) {
    const message = both(
      `the flag at ${placeOf(map, flag)} cannot be reached by any piece`,
      `ninguna ficha puede llegar a la bandera en ${placeOf(map, flag)}`,
    );
    problems.error(lineOfCell(source, flag), message, flag);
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

export function mazeLines(map: MazeMap, letters?: ReadonlyMap<Cell, string>): string[] {
  return drawMap(map, (cell) => letters?.get(cell) ?? SYMBOLS[map.tiles[cell]]);
}
