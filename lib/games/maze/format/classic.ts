import { placeOf, type Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { MAP } from '../../../repository/syntax/drawn-map';
import { field, keyword, MAX_COUNT, pairOf, wholeNumber } from '../../../repository/syntax/fields';
import type { ProblemList } from '../../../repository/syntax/problems';
import type { Section } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, phrase, type Language } from '../../../text/phrase';
import { directionOf, letterOf, type PositionFacts, type PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import { nameFields, SKILL_KEYWORDS } from '../../players';
import { cellOfPlace, PLACE, rowsIn, type Place, type RowReader } from '../../row-reader';
import {
  PATH_LENGTH,
  SEATS,
  type MazeMove,
  type MazeState,
  type Piece,
  type Side,
} from '../rules/classic';
import { PIECE_COUNT } from '../rules/classic-deal';
import { NOWHERE, waysFrom, type MazeMap } from '../rules/geometry';
import {
  checkMaze,
  letterOfSeat,
  mazeLines,
  PIECES,
  placingFault,
  readDrawnPieces,
  readMaze,
  warnIfNoFlags,
  wrongCount,
  type DrawnMaze,
  type PieceContext,
} from './map';

const FROM = both('from', 'desde');
const SEAT = { ...wholeNumber(1, 2), expected: both('1 or 2', '1 o 2') };
const PIECE_SHAPE = both(
  'player (1 or 2), row and column, as in "1 4 6" or "1 4 6 from 4,5 4,4"',
  'jugador (1 o 2), fila y columna, como en "1 4 6" o "1 4 6 desde 4,5 4,4"',
);

type Pieces = Readonly<Record<Seat, Piece[]>>;

/** The pieces that can be placed. Each of the others is reported. */
function readPieces(section: Section, { map, finished, problems }: PieceContext): Pieces {
  const pieces: Pieces = { 1: [], 2: [] };
  const listed: Record<Seat, number> = { 1: 0, 2: 0 };
  for (const row of rowsIn(section, problems)) {
    const entry = readEntry(row);
    if (!entry) continue;
    listed[entry.seat]++;
    const piece = map && placePiece(row, entry, map, finished);
    if (piece) pieces[entry.seat].push(piece);
  }
  for (const seat of SEATS.filter((one) => listed[one] < 1 || listed[one] > PIECE_COUNT)) {
    const found = both(
      `${listed[seat]} pieces for player ${seat}`,
      `${listed[seat]} fichas del jugador ${seat}`,
    );
    problems.error(section.line, wrongCount(found, PIECE_COUNT));
  }
  return pieces;
}

interface PieceEntry {
  readonly seat: Seat;
  /** Of the piece, then of each earlier cell. */
  readonly places: readonly Place[];
}

function readEntry(row: RowReader): PieceEntry | undefined {
  const piece = row.take({ seat: SEAT, place: PLACE }, PIECE_SHAPE);
  if (!piece) return undefined;
  const places = [piece.place];
  if (row.skip(FROM)) {
    do {
      const earlier = row.take({ place: PLACE }, PIECE_SHAPE);
      if (!earlier) return undefined;
      places.push(earlier.place);
    } while (!row.isAtEnd && places.length <= PATH_LENGTH);
  }
  return row.isAtEnd ? { seat: piece.seat, places } : row.mismatch(row.text, PIECE_SHAPE);
}

function placePiece(
  row: RowReader,
  { seat, places }: PieceEntry,
  map: MazeMap,
  finished: boolean,
): Piece | undefined {
  const [cell, ...path] = places.map((place) => cellOfPlace(map, place) ?? NOWHERE);
  const at = places[0].join(',');
  const piece = both(`player ${seat}'s piece at ${at}`, `la ficha del jugador ${seat} en ${at}`);
  const fault = placingFault(map, cell, finished);
  if (fault) return row.error(phrase`${piece} ${fault}`);
  const leadsHere = path.every(
    (earlier, index) =>
      map.tiles[earlier] === 'floor' && waysFrom(map, path[index - 1] ?? cell).includes(earlier),
  );
  if (leadsHere) return { cell, path };
  // Someone who moves a piece by hand should not have to rewrite its "from" cells as well.
  row.warn(
    both(
      `the cells after "from" are not a way over plain floor to ${at}, so they are ignored`,
      `las casillas tras "desde" no son un camino por suelo libre hasta ${at}, así que se ignoran`,
    ),
  );
  return { cell, path: [] };
}

function pieceLines({ map, sides }: MazeState, language: Language): string[] {
  return SEATS.flatMap((seat) =>
    sides[seat].pieces.map(({ cell, path }) => {
      const past = path.length > 0 ? [FROM[language], ...path.map((one) => placeOf(map, one))] : [];
      return [seat, placeOf(map, cell, ' '), ...past].join(' ');
    }),
  );
}

export const OPPONENT = field(
  'opponent',
  'rival',
  keyword({ human: both('human', 'humano'), ...SKILL_KEYWORDS }),
);
export const COMPUTER = field('computer', 'computadora', SEAT);
const TURN = field('turn', 'turno', SEAT);
const STEPS = field('steps', 'pasos', wholeNumber(0, MAX_COUNT));
const FLAGS = field('flags', 'banderas', pairOf(wholeNumber(0, 9999)));
const ACTIVE = field('active', 'activas', pairOf(wholeNumber(1, PIECE_COUNT)));
const SKIPS = field('skips', 'saltos', pairOf(wholeNumber(0, 9999)));

const LEGEND = both(
  'Any rectangle from 5x5 to 21x21 with a border. # wall, . floor, F flag, E exit (in the ' +
    'border). Traps: 1 lose a turn, 2 go back, 3 teleport, 4 double move.',
  'Un rectángulo de 5x5 a 21x21 con borde. # pared, . suelo, F bandera, E salida (en el ' +
    'borde). Trampas: 1 pierde un turno, 2 retroceso, 3 teletransporte, 4 movimiento doble.',
);
const LETTERS_LEGEND = both(
  'A is a piece of player 1 and B of player 2, 1 to 5 each.',
  'A es una ficha del jugador 1 y B del 2, de 1 a 5 por jugador.',
);

function read(sheet: SheetReader, header: PositionFacts): MazeState | undefined {
  const game = {
    seed: header.seed,
    opponent: sheet.value(OPPONENT) ?? 'human',
    computer: sheet.value(COMPUTER) ?? 2,
    turn: sheet.value(TURN) ?? 1,
    steps: sheet.value(STEPS) ?? 0,
  };
  const flags = sheet.value(FLAGS) ?? [0, 0];
  const active = sheet.value(ACTIVE) ?? [1, 1];
  const skips = sheet.value(SKIPS) ?? [0, 0];
  const board = readBoard(sheet, header.result !== undefined);
  if (!board) return undefined;

  const [first, second] = SEATS.map((one, index): Side => {
    const pieces = board.pieces[one];
    if (active[index] > pieces.length && !sheet.problems.hasErrors) {
      const message = both(
        `player ${one} has no piece ${active[index]}; expected 1 to ${pieces.length}`,
        `el jugador ${one} no tiene ficha ${active[index]}; se esperaba de 1 a ${pieces.length}`,
      );
      sheet.problems.error(sheet.lineOf(ACTIVE) ?? 1, message);
    }
    return { pieces, active: active[index] - 1, flags: flags[index], skips: skips[index] };
  });
  warnIfNoFlags(sheet, board.map, flags[0] + flags[1]);
  const state = { ...game, map: board.map, sides: { 1: first, 2: second } };
  return sheet.section(PIECES) ? state : { ...state, hasDrawnPieces: true };
}

function readBoard(
  sheet: SheetReader,
  finished: boolean,
): { map: MazeMap; pieces: Pieces } | undefined {
  const { problems } = sheet;
  const section = sheet.section(PIECES);
  const drawn = readMaze(sheet, SEATS.map(letterOfSeat).join(''));
  const pieces = section
    ? readPieces(section, { map: drawn?.map, finished, problems })
    : drawn && piecesDrawnOn(drawn, problems);
  if (!drawn || !pieces) return undefined;
  const starts = SEATS.flatMap((one) => pieces[one].map(({ cell }) => cell));
  checkMaze(drawn, starts, problems);
  return { map: drawn.map, pieces };
}

function piecesDrawnOn(drawn: DrawnMaze, problems: ProblemList): Pieces | undefined {
  const sides = readDrawnPieces(drawn, PIECE_COUNT, problems)?.map((cells) =>
    cells.map((cell) => ({ cell, path: [] })),
  );
  return sides && { 1: sides[0], 2: sides[1] };
}

/** Drawn pieces are written as letters until one moves, since a letter cannot hold its path. */
function lettersOf({ sides, hasDrawnPieces, steps }: MazeState): Map<Cell, string> | undefined {
  if (!hasDrawnPieces || steps > 0) return undefined;
  return new Map(
    SEATS.flatMap((one) => sides[one].pieces.map(({ cell }) => [cell, letterOfSeat(one)] as const)),
  );
}

function write(sheet: SheetWriter, state: MazeState): void {
  const { map, sides } = state;
  sheet.group(
    both(
      'opponent: human, easy, normal or hard. computer (its side) and turn: 1 or 2.',
      'rival: humano, facil, normal o dificil. computadora (su lado) y turno: 1 o 2.',
    ),
  );
  sheet.value(OPPONENT, state.opponent);
  sheet.value(COMPUTER, state.computer);
  sheet.value(TURN, state.turn);
  sheet.value(STEPS, state.steps);
  sheet.group(
    both(
      'One number for each player. flags: how many they hold. active: the piece that will move. ' +
        'skips: how many turns they must skip.',
      'Un número por jugador. banderas: cuántas tiene. activas: la ficha que se moverá. ' +
        'saltos: cuántos turnos tiene que saltarse.',
    ),
  );
  sheet.value(FLAGS, [sides[1].flags, sides[2].flags]);
  sheet.value(ACTIVE, [sides[1].active + 1, sides[2].active + 1]);
  sheet.value(SKIPS, [sides[1].skips, sides[2].skips]);
  const letters = lettersOf(state);
  if (!letters) writePieces(sheet, state);
  sheet.section(
    MAP,
    letters ? phrase`${LEGEND} ${LETTERS_LEGEND}` : LEGEND,
    mazeLines(map, letters),
  );
}

function writePieces(sheet: SheetWriter, state: MazeState): void {
  sheet.section(
    PIECES,
    both(
      'One line for each piece, 1 to 5 per player: player, row, column. The top left corner of the map is ' +
        'row 1, column 1. What follows "from" is where it came from, and may be left out.',
      'Una línea por ficha, de 1 a 5 por jugador: jugador, fila, columna. La esquina superior ' +
        'izquierda del mapa es la fila 1, columna 1. Tras "desde" va por dónde vino; es opcional.',
    ),
    pieceLines(state, sheet.language),
  );
}

export const mazeFormat: PositionFormat<MazeState> = {
  names: nameFields(SEATS.length),
  movesLegend: both(
    'U, D, L and R are steps; 1:3 is player 1 picking piece 3.',
    'U, D, L y R son pasos; 1:3 es el jugador 1 que elige su ficha 3.',
  ),
  read,
  write,
};

export const mazeNotation: Notation<MazeMove> = {
  parse(token) {
    const pick = /^([12]):([1-5])$/.exec(token);
    if (pick) return { kind: 'pick', seat: Number(pick[1]), piece: Number(pick[2]) - 1 };
    const direction = directionOf(token);
    return direction && { kind: 'step', direction };
  },
  format: (move) =>
    move.kind === 'step' ? letterOf(move.direction) : `${move.seat}:${move.piece + 1}`,
  seatOf: (move) => (move.kind === 'pick' ? move.seat : undefined),
};
