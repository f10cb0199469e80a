import { cellAt, placeOf, type Cell } from '../../core/grid';
import type { Seat } from '../../core/rules';
import { mismatch, quoted, type ProblemList } from '../../repository/syntax/problems';
import { contentRows, wordsOf, type Row, type Section } from '../../repository/syntax/sheet';
import { fold } from '../../text/keywords';
import { both, phrase, type Language, type Phrase } from '../../text/phrase';
import { PIECE_COUNT } from './generate';
import { NOWHERE, waysFrom, type MazeMap, type Tile } from './geometry';
import { PATH_LENGTH, type MazeState, type Piece } from './rules';
import { SEATS } from './seats';

export const PIECES = both('pieces', 'fichas');
const FROM = both('from', 'desde');

export type Pieces = Readonly<Record<Seat, Piece[]>>;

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

/** The pieces that can be placed. Each of the others is reported. */
export function readPieces(section: Section, context: PieceContext): Pieces {
  const pieces: Pieces = { 1: [], 2: [] };
  const listed: Record<Seat, number> = { 1: 0, 2: 0 };
  for (const row of contentRows(section)) {
    const line = parseLine(row, context.problems);
    if (!line) continue;
    listed[line.seat]++;
    const piece = context.map && place(line, context.map, context);
    if (piece) pieces[line.seat].push(piece);
  }
  for (const seat of SEATS.filter((one) => listed[one] < 1 || listed[one] > PIECE_COUNT)) {
    const found = both(
      `${listed[seat]} pieces for player ${seat}`,
      `${listed[seat]} fichas del jugador ${seat}`,
    );
    context.problems.error(section.line, wrongCount(found, PIECE_COUNT));
  }
  return pieces;
}

interface PieceLine {
  readonly line: number;
  readonly seat: Seat;
  /** Row and column of the piece, then of each earlier cell. */
  readonly places: readonly (readonly [number, number])[];
}

function parseLine({ line, text }: Row, problems: ProblemList): PieceLine | undefined {
  const words = wordsOf(text);
  const hasPath = words.length > 3 && Object.values(FROM).includes(fold(words[3]));
  const [seat, ...numbers] = (hasPath ? words.toSpliced(3, 1) : words).map((word) =>
    /^\d{1,3}$/.test(word) ? Number(word) : NaN,
  );
  const lengths = hasPath ? [4, 2 + 2 * PATH_LENGTH] : [2];
  if ((seat === 1 || seat === 2) && lengths.includes(numbers.length) && !numbers.includes(NaN)) {
    const places = numbers.flatMap((row, at) => (at % 2 ? [] : [[row, numbers[at + 1]] as const]));
    return { line, seat, places };
  }
  const expected = both(
    'player (1 or 2), row and column, as in "1 4 6" or "1 4 6 from 4,5 4,4"',
    'jugador (1 o 2), fila y columna, como en "1 4 6" o "1 4 6 desde 4,5 4,4"',
  );
  return problems.error(line, mismatch(quoted(text), expected));
}

function whereabouts(tile: Tile | undefined): Phrase {
  if (tile === undefined) return both('is off the map', 'está fuera del mapa');
  if (tile === 'wall') return both('is in a wall', 'está en una pared');
  if (tile === 'flag') return both('is on a flag', 'está sobre una bandera');
  if (tile === 'exit') return both('is on an exit', 'está sobre una salida');
  return both('is on a trap', 'está sobre una trampa');
}

/** The cell at a row and column counted from 1, or NOWHERE. */
export function cellOfPlace(map: MazeMap, [row, column]: readonly [number, number]): Cell {
  return cellAt(map, row - 1, column - 1) ?? NOWHERE;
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

function place(
  { line, seat, places }: PieceLine,
  map: MazeMap,
  { problems, finished }: PieceContext,
): Piece | undefined {
  const [cell, ...path] = places.map((one) => cellOfPlace(map, one));
  const at = places[0].join(',');
  const piece = both(`player ${seat}'s piece at ${at}`, `la ficha del jugador ${seat} en ${at}`);
  const fault = placingFault(map, cell, finished);
  if (fault) return problems.error(line, phrase`${piece} ${fault}`);
  const leadsHere = path.every(
    (earlier, index) =>
      map.tiles[earlier] === 'floor' && waysFrom(map, path[index - 1] ?? cell).includes(earlier),
  );
  if (leadsHere) return { cell, path };
  // Someone who moves a piece by hand should not have to rewrite its "from" cells as well.
  const dropped = both(
    `the cells after "from" are not a way over plain floor to ${at}, so they are ignored`,
    `las casillas tras "desde" no son un camino por suelo libre hasta ${at}, así que se ignoran`,
  );
  problems.warn(line, dropped);
  return { cell, path: [] };
}

export function pieceLines({ map, sides }: MazeState, language: Language): string[] {
  return SEATS.flatMap((seat) =>
    sides[seat].pieces.map(({ cell, path }) => {
      const past = path.length > 0 ? [FROM[language], ...path.map((one) => placeOf(map, one))] : [];
      return [seat, placeOf(map, cell, ' '), ...past].join(' ');
    }),
  );
}
