import { depthOf, placeOf, UNREACHABLE, type Cell } from '../../../core/grid';
import { seatsUpTo, type Seat } from '../../../core/rules';
import {
  drawMap,
  lineOfCell,
  MAP,
  readMap,
  type DrawnMap,
} from '../../../repository/syntax/drawn-map';
import { mismatch, ProblemList } from '../../../repository/syntax/problems';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import { both, phrase, type Phrase } from '../../../text/phrase';
import { MAZE_SIZE } from '../rules/classic-deal';
import { cellsWith, walkingDistances, waysFrom, type MazeMap, type Tile } from '../rules/geometry';

export const PIECES = both('pieces', 'fichas');

export interface PieceContext {
  /** Undefined while the map has errors: only each line's own form can then be checked. */
  readonly map?: MazeMap;
  /** Only in a finished game may a piece stand on an exit. */
  readonly finished: boolean;
  readonly problems: ProblemList;
}

/** The message for a player who has no piece, or more than `most`. */
export function wrongCount(found: Phrase, most: number): Phrase {
  return mismatch(found, both(`1 to ${most}`, `de 1 a ${most}`));
}

function whereabouts(tile: Tile | undefined): Phrase {
  if (tile === undefined) return both('is off the map', 'está fuera del mapa');
  if (tile === 'wall') return both('is in a wall', 'está en una pared');
  if (tile === 'flag') return both('is on a flag', 'está sobre una bandera');
  if (tile === 'exit') return both('is on an exit', 'está sobre una salida');
  return both('is on a trap', 'está sobre una trampa');
}

/** Why a piece cannot be at `cell`, if it cannot. It follows the piece's name in a message. */
export function placingFault(map: MazeMap, cell: Cell, finished: boolean): Phrase | undefined {
  const tile: Tile | undefined = map.tiles[cell];
  if (tile !== 'floor' && !(tile === 'exit' && finished)) {
    const advice = both('it must be on plain floor', 'debe estar en suelo libre');
    return phrase`${whereabouts(tile)}; ${advice}`;
  }
  if (waysFrom(map, cell).length > 0) return undefined;
  return both('is walled in, with no step to take', 'no tiene por dónde dar un paso');
}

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
      {
        symbols: symbols + more,
        borderSymbols: symbols.includes('E') ? '#E' : '#',
        largest: MAZE_SIZE,
      },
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

// Pieces that are drawn on the map, in place of being listed in [pieces].

/** By seat, from seat 1. */
export const PLAYER_LETTERS = 'ABCD';

export const letterOfSeat = (seat: Seat): string => PLAYER_LETTERS[seat - 1];

const NO_PIECES = both(
  'the [pieces] section is missing; add it, or draw the pieces on the map: A for player 1 and B for player 2',
  'falta la sección [fichas]; añádela o dibuja las fichas en el mapa: A para el jugador 1 y B para el 2',
);

/** In reading order. */
function cellsOfLetters({ symbols }: DrawnMap, letters: string): Cell[] {
  return [...symbols].flatMap((symbol, cell) => (letters.includes(symbol) ? cell : []));
}

/**
 * The cells of each seat's pieces, from seat 1 to that of the highest letter, and at least to seat 2.
 * A player may have 1 to `most`, or a rival none unless it `needsRivals`.
 */
export function readDrawnPieces(
  { map, source }: DrawnMaze,
  most: number,
  problems: ProblemList,
  needsRivals = true,
): Cell[][] | undefined {
  const highest = [...PLAYER_LETTERS].findLastIndex((one) => source.symbols.includes(one)) + 1;
  if (highest === 0) return problems.error(source.lines[0], NO_PIECES);
  const isCount = ({ length }: Cell[], seat: Seat): boolean =>
    length <= most && (length > 0 || (seat > 1 && !needsRivals));
  const sides = seatsUpTo(Math.max(2, highest)).map((seat) => {
    const letter = letterOfSeat(seat);
    const cells = cellsOfLetters(source, letter);
    if (!isCount(cells, seat)) {
      const found = both(
        `${cells.length} pieces for player ${seat} (${letter} on the map)`,
        `${cells.length} fichas del jugador ${seat} (${letter} en el mapa)`,
      );
      // The first piece too many, or the top of the map.
      const line = lineOfCell(source, cells.at(most) ?? 0);
      problems.error(line, wrongCount(found, most), cells.at(most));
    }
    for (const cell of cells) {
      const fault = placingFault(map, cell, false);
      const at = placeOf(map, cell);
      const piece = both(`the piece ${letter} at ${at}`, `la ficha ${letter} en ${at}`);
      if (fault) problems.error(lineOfCell(source, cell), phrase`${piece} ${fault}`, cell);
    }
    return cells;
  });
  return sides.every((cells, index) => isCount(cells, index + 1)) ? sides : undefined;
}
