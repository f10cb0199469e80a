import { placeOf, type Cell } from '../../../core/grid';
import { seatsUpTo, type Seat } from '../../../core/rules';
import {
  drawMap,
  lineOfCell,
  MAP,
  readMap,
  type DrawnMap,
} from '../../../repository/syntax/drawn-map';
import { field, keyword, MAX_COUNT, wholeNumber } from '../../../repository/syntax/fields';
import type { ProblemList } from '../../../repository/syntax/problems';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, phrase } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import { nameFields, SKILL_KEYWORDS } from '../../players';
import { cellOn, rowsIn, type RowReader } from '../../row-reader';
import {
  MATCH_TICKS,
  waitingAt,
  type ArenaShip,
  type ArenaState,
  type Skill,
} from '../rules/arena';
import { ARENA_SIZE, MOST_SHIPS } from '../rules/arena-deal';
import { isSolid, type Terrain } from '../rules/geometry';
import { cellsWith } from './classic';
import {
  DIRECTION,
  GROUND_SYMBOLS,
  layTow,
  PATH,
  pathOf,
  stationFault,
  symbolsOf,
  takenPlace,
  terrainOf,
  TICKS,
} from './tow';

const SEATS = seatsUpTo(MOST_SHIPS);
const LEGEND = {
  symbols: `${GROUND_SYMBOLS}*${SEATS.join('')}`,
  borderSymbols: '#',
  largest: ARENA_SIZE,
};
const SHIPS = both('ships', 'naves');

const PEOPLE = field('people', 'personas', wholeNumber(1, MOST_SHIPS));
export const OPPONENT = field('opponent', 'rival', keyword<Skill>(SKILL_KEYWORDS));
const TICKS_LEFT = field('ticksleft', 'avancesrestantes', wholeNumber(0, 9999));
const POINTS = wholeNumber(0, MAX_COUNT);

const ROW_SHAPE = both(
  "the ship's number, its row and column, its heading, its points, its ticks of waiting and of shield, and its tow if it has one",
  'el número de la nave, su fila y su columna, su rumbo, sus puntos, sus avances de espera y de escudo y, si lo tiene, su remolque',
);

/** By seat. There are as many ships as the highest number on the map, and at least two. */
function readHomes(map: DrawnMap, line: number, problems: ProblemList): Cell[] | undefined {
  const marks = SEATS.map((seat) => cellsWith(map, String(seat)));
  const ships = Math.max(2, marks.findLastIndex((cells) => cells.length > 0) + 1);
  const homes = marks.slice(0, ships).flatMap((cells, index) => {
    const seat = index + 1;
    for (const cell of cells.slice(1)) {
      const message = both(
        `a second ${seat} at ${placeOf(map, cell)}; each ship starts in one place`,
        `hay otro ${seat} en ${placeOf(map, cell)}; cada nave sale de un solo lugar`,
      );
      problems.error(lineOfCell(map, cell), message);
    }
    const missing = both(
      `the map has no ${seat}; draw it where ship ${seat} starts`,
      `el mapa no tiene un ${seat}; dibújalo donde sale la nave ${seat}`,
    );
    return cells.at(0) ?? problems.error(line, missing) ?? [];
  });
  return homes.length === ships ? homes : undefined;
}

/** A row of `[ships]`, after its number. */
function readShip(row: RowReader, terrain: Terrain, home: Cell): ArenaShip | undefined {
  const values = row.take({
    cell: cellOn(terrain),
    heading: DIRECTION,
    points: { ...POINTS, usual: 0 },
    wait: { ...TICKS, usual: 0 },
    shield: { ...TICKS, usual: 0 },
    path: { ...PATH, words: Infinity, usual: [] },
  });
  if (!values) return undefined;
  const { path, ...ship } = values;
  if (isSolid(terrain, ship.cell)) return row.error(takenPlace(terrain, ship.cell));
  const towing = row.check(layTow(terrain, ship, path));
  return towing && { ...ship, ...towing, home };
}

/** A ship with no row waits at its start. */
function readShips(rows: RowReader[], terrain: Terrain, homes: readonly Cell[]): ArenaShip[] {
  const ships = homes.map((home) => waitingAt(terrain, home, 0));
  const number = {
    ...wholeNumber(1, homes.length),
    expected: phrase`${both("a ship's number,", 'el número de una nave,')} 1–${homes.length}`,
  };
  const listed = new Set<Seat>();
  for (const row of rows) {
    const { seat } = row.take({ seat: number }) ?? {};
    if (seat === undefined) continue;
    if (listed.has(seat))
      row.error(both(`ship ${seat} is listed twice`, `la nave ${seat} aparece dos veces`));
    else ships[seat - 1] = readShip(row, terrain, homes[seat - 1]) ?? ships[seat - 1];
    listed.add(seat);
  }
  return ships;
}

function read(sheet: SheetReader, { seed }: PositionFacts): ArenaState | undefined {
  const { problems } = sheet;
  const match = {
    seed,
    people: sheet.value(PEOPLE) ?? 1,
    opponent: sheet.value(OPPONENT) ?? 'normal',
    ticksLeft: sheet.value(TICKS_LEFT) ?? MATCH_TICKS,
  };
  const [list, section] = [sheet.section(SHIPS), sheet.requiredSection(MAP)];
  const map = section && readMap(section, LEGEND, problems);
  const homes = map && readHomes(map, section.line, problems);
  if (!homes) return undefined;
  const terrain = terrainOf(map);
  const fault = homes.map((home) => stationFault(map, terrain, home)).find(Boolean);
  if (fault) problems.error(section.line, fault);
  if (match.people > homes.length) {
    const message = both(
      `there are ${match.people} people, but the map has only ${homes.length} ships`,
      `hay ${match.people} personas, pero el mapa solo tiene ${homes.length} naves`,
    );
    problems.error(sheet.lineOf(PEOPLE) ?? 1, message);
  }
  const ships = readShips(rowsIn(list, problems), terrain, homes);
  return { ...match, terrain, ships, debris: cellsWith(map, '*') };
}

function write(sheet: SheetWriter, state: ArenaState): void {
  const { terrain, ships } = state;
  sheet.group(
    both(
      'People fly the first ships, and the computer the rest. opponent: easy, normal or hard. There are ten ticks in a second.',
      'Las personas pilotan las primeras naves y la computadora, las demás. rival: facil, normal o dificil. Hay diez avances por segundo.',
    ),
  );
  sheet.value(PEOPLE, state.people);
  sheet.value(OPPONENT, state.opponent);
  sheet.value(TICKS_LEFT, state.ticksLeft);

  const symbols = symbolsOf(terrain);
  for (const cell of state.debris) symbols[cell] = '*';
  ships.forEach(({ home }, index) => (symbols[home] = String(index + 1)));
  sheet.section(
    MAP,
    both(
      'Any rectangle from 5x5 to 28x22 with a border. # wall, . space, $ station, * debris, X hazard, 1 to 6 where each ship starts.',
      'Un rectángulo de 5x5 a 28x22 con borde. # pared, . espacio, $ estación, * desecho, X peligro, de 1 a 6 la salida de cada nave.',
    ),
    drawMap(terrain, (cell) => symbols[cell]),
  );
  const rows = ships.map((ship, index) => {
    const heading = DIRECTION.write(ship.heading, sheet.language);
    const counts = [POINTS.write(ship.points, sheet.language), ship.wait, ship.shield];
    const tow = PATH.write(pathOf(terrain, ship), sheet.language);
    return [index + 1, placeOf(terrain, ship.cell), heading, ...counts, tow].join(' ').trimEnd();
  });
  sheet.section(
    SHIPS,
    both(
      `Each row has ${ROW_SHAPE.en}: the way to its last piece, such as LLU (left, left, up). A ship with no row waits at its start.`,
      `Cada línea tiene ${ROW_SHAPE.es}: el camino hasta su última pieza, con U (arriba), D (abajo), L (izquierda) y R (derecha). Una nave sin línea espera en su salida.`,
    ),
    rows,
  );
}

export const arenaFormat: PositionFormat<ArenaState> = {
  names: nameFields(MOST_SHIPS),
  movesLegend: both(
    'RU3 is 3 ticks in which ship 1 steers right and ship 2 up.',
    'RU3 son 3 avances en los que la nave 1 va a la derecha y la 2, hacia arriba.',
  ),
  read,
  write,
};
