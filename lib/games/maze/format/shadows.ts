import { placeOf, type Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { drawMap, readMap } from '../../../repository/syntax/drawn-map';
import { field, MAX_COUNT, pairOf, wholeNumber } from '../../../repository/syntax/fields';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, type Phrase } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import { cellOfPlace, END_OF_ROW, PLACE, rowsIn } from '../../row-reader';
import { otherSeat, SEATS, type MazeState } from '../rules/classic';
import { MAZE_SIZE, PIECE_COUNT } from '../rules/classic-deal';
import { isTrap, NOWHERE, type MazeMap } from '../rules/geometry';
import { look, type Memory, type ShadowsState } from '../rules/shadows';
import { mazeFormat } from './classic';
import { ALL_SYMBOLS, SYMBOLS, TILES } from './map';

// A classic save, and what each side remembers. Whatever is in plain sight is left out.

const UNSEEN = '?';
const SEEN_LEGEND = {
  symbols: ALL_SYMBOLS + UNSEEN,
  borderSymbols: `#E${UNSEEN}`,
  largest: MAZE_SIZE,
};

export const seenBy = (seat: Seat): Phrase => both(`seen${seat}`, `visto${seat}`);
const SIGHTINGS = both('sightings', 'avistamientos');
const SIGHTED = field('sighted', 'avistado', pairOf(wholeNumber(0, MAX_COUNT)));

const SIGHTING = {
  seat: wholeNumber(1, 2),
  piece: wholeNumber(1, PIECE_COUNT),
  place: PLACE,
  end: END_OF_ROW,
};
const SIGHTING_SHAPE = both(
  'player, piece, row and column, as in "2 1 4 6"',
  'jugador, ficha, fila y columna, como en "2 1 4 6"',
);
const NO_SUCH_SIGHTING = both(
  'there is no such piece or cell, so this line is ignored',
  'no existe esa ficha o esa casilla, así que se ignora la línea',
);

function read(sheet: SheetReader, header: PositionFacts): ShadowsState | undefined {
  const state = mazeFormat.read(sheet, header);
  const sighted = sheet.value(SIGHTED) ?? [0, 0];
  const tiles = SEATS.map((seat) => readSeen(sheet, seat, state?.map));
  const sightings = readSightings(sheet, state);
  if (!state || sheet.problems.hasErrors) return undefined;
  const [first, second] = SEATS.map((seat, index): Memory => {
    const memory = { tiles: tiles[index], rivals: sightings[otherSeat(seat)], newsAt: 0 };
    return { ...look(state, seat, memory), newsAt: Math.min(sighted[index], state.steps) };
  });
  return { ...state, memories: { 1: first, 2: second } };
}

/** Only a trap may differ from the map, so an edit to the map need not be repeated here. */
function readSeen(sheet: SheetReader, seat: Seat, map: MazeMap | undefined): Memory['tiles'] {
  const section = sheet.section(seenBy(seat));
  const drawn = section && readMap(section, SEEN_LEGEND, sheet.problems);
  if (!drawn || !map) return [];
  if (drawn.width !== map.width || drawn.height !== map.height) {
    const message = both(
      `this section is ${drawn.width}×${drawn.height} and the map is ${map.width}×${map.height}; make them the same size, or delete it`,
      `esta sección mide ${drawn.width}×${drawn.height} y el mapa ${map.width}×${map.height}; dales el mismo tamaño o bórrala`,
    );
    sheet.problems.error(section.line, message);
    return [];
  }
  return map.tiles.map((tile, cell) => {
    const symbol = drawn.symbols[cell];
    if (symbol === UNSEEN) return undefined;
    if (tile === 'floor' && isTrap(TILES[symbol])) return TILES[symbol];
    return tile === 'flag' ? 'floor' : tile;
  });
}

/** By the seat that owns the pieces. */
function readSightings(sheet: SheetReader, state: MazeState | undefined): Record<Seat, Cell[]> {
  const [first, second] = SEATS.map((seat) => state?.sides[seat].pieces.map(() => NOWHERE) ?? []);
  const sightings: Record<Seat, Cell[]> = { 1: first, 2: second };
  for (const row of rowsIn(sheet.section(SIGHTINGS), sheet.problems)) {
    const sighting = row.take(SIGHTING, SIGHTING_SHAPE);
    if (!sighting || !state) continue;
    const { seat, piece, place } = sighting;
    const cell = cellOfPlace(state.map, place);
    if (piece <= sightings[seat].length && cell !== undefined) sightings[seat][piece - 1] = cell;
    else row.warn(NO_SUCH_SIGHTING);
  }
  return sightings;
}

function write(sheet: SheetWriter, state: ShadowsState): void {
  const { map, memories } = state;
  mazeFormat.write(sheet, state);
  for (const seat of SEATS) {
    const { tiles } = memories[seat];
    if (look(state, seat).tiles.every((tile, cell) => tile === tiles[cell])) continue;
    const explanation = both(
      `The map as player ${seat} remembers it, with ? for what they have not seen. Delete the section and they forget it all.`,
      `El mapa tal como lo recuerda el jugador ${seat}, con ? en lo que no ha visto. Si borras la sección, lo olvida todo.`,
    );
    const symbolAt = (cell: Cell): string => (tiles[cell] ? SYMBOLS[tiles[cell]] : UNSEEN);
    sheet.section(seenBy(seat), explanation, drawMap(map, symbolAt));
  }
  writeSightings(sheet, state);
}

function writeSightings(sheet: SheetWriter, state: ShadowsState): void {
  const { map, memories } = state;
  const isAllInSight = SEATS.every((seat) => {
    const { rivals, newsAt } = memories[seat];
    return newsAt === 0 && look(state, seat).rivals.every((cell, index) => cell === rivals[index]);
  });
  if (isAllInSight) return;
  const lines = SEATS.flatMap((seat) =>
    memories[otherSeat(seat)].rivals.flatMap((cell, index) =>
      cell === NOWHERE ? [] : `${seat} ${index + 1} ${placeOf(map, cell, ' ')}`,
    ),
  );
  const when = both(
    'One number for each player: the step at which they last saw the rival somewhere new.',
    'Un número por jugador: el paso en el que vio por última vez a su rival en un sitio nuevo.',
  );
  sheet.group(when);
  sheet.value(SIGHTED, [memories[1].newsAt, memories[2].newsAt]);
  const where = both(
    'Where each piece was last seen by the other side: player, piece, row, column.',
    'Dónde vio el rival cada ficha por última vez: jugador, ficha, fila, columna.',
  );
  sheet.section(SIGHTINGS, where, lines);
}

export const shadowsFormat: PositionFormat<ShadowsState> = { ...mazeFormat, read, write };
