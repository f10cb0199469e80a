import { placeOf, type Cell, type Direction } from '../../../core/grid';
import {
  drawMap,
  lineOfCell,
  MAP,
  readMap,
  type DrawnMap,
} from '../../../repository/syntax/drawn-map';
import {
  field,
  keyword,
  MAX_COUNT,
  PLAYER,
  wholeNumber,
  yesOrNo,
  type ValueType,
} from '../../../repository/syntax/fields';
import { mismatch, quoted, type ProblemList } from '../../../repository/syntax/problems';
import type { Section } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, phrase, type Language } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import { cellOn, END_OF_ROW, PLACE, rowsIn, type RowReader } from '../../row-reader';
import { afterClearing, LIVES, ticksIn, type ArcadeState, type ArcadeView } from '../rules/arcade';
import type { PickUpKind } from '../rules/arcade-deal';
import { FIELD_SIZE } from '../rules/classic-deal';
import { Ground, inOrder, type Terrain } from '../rules/geometry';
import { cellsWith, NO_SHIP, secondShip, SPEED, unreachable, warnOfNoDebris } from './classic';
import {
  DIRECTION,
  GROUND_SYMBOLS,
  layTow,
  PATH,
  pathOf,
  reachFrom,
  stationFault,
  symbolsOf,
  takenPlace,
  terrainOf,
  TICKS,
} from './tow';

// An object is drawn on the map where it can be. Comets, and whatever shares a cell, are listed.

const MOST_LISTED = 1000;

type Kind = 'ship' | 'debris' | 'mine' | 'comet' | PickUpKind;

interface MapObject {
  readonly kind: Kind;
  readonly cell: Cell;
  /** Of a mine or a comet. */
  readonly heading?: Direction;
  /** Of a comet. */
  readonly wait?: number;
}

interface ReadObject extends MapObject {
  readonly line: number;
}

const KIND = keyword<Kind>({
  ship: both('ship', 'nave'),
  debris: both('debris', 'desecho'),
  mine: both('mine', 'mina'),
  comet: both('comet', 'cometa'),
  shield: both('shield', 'escudo'),
  magnet: both('magnet', 'iman'),
  life: both('life', 'vida'),
});

const DRAWN: readonly (readonly [symbol: string, kind: Kind, heading?: Direction])[] = [
  ['@', 'ship'],
  ['*', 'debris'],
  ['^', 'mine', 'up'],
  ['v', 'mine', 'down'],
  ['<', 'mine', 'left'],
  ['>', 'mine', 'right'],
  ['O', 'shield'],
  ['U', 'magnet'],
  ['+', 'life'],
];
const OBJECT_SYMBOLS = DRAWN.map(([symbol]) => symbol.toUpperCase()).join('');

function drawnObjects(map: DrawnMap): ReadObject[] {
  return DRAWN.flatMap(([symbol, kind, heading]) =>
    cellsWith(map, symbol.toUpperCase()).map((cell) => ({
      kind,
      cell,
      heading,
      line: lineOfCell(map, cell),
    })),
  );
}

function listedObjects(section: Section, terrain: Terrain, problems: ProblemList): ReadObject[] {
  const rows = rowsIn(section, problems);
  if (rows.length > MOST_LISTED) {
    const found = both(`${rows.length} objects`, `${rows.length} objetos`);
    const most = both(`at most ${MOST_LISTED}`, `${MOST_LISTED} como máximo`);
    problems.error(section.line, mismatch(found, most));
    return [];
  }
  return rows.flatMap((row) => readObject(row, terrain) ?? []);
}

function readObject(row: RowReader, terrain: Terrain): ReadObject | undefined {
  const object = row.take({ kind: KIND, cell: cellOn(terrain) });
  if (!object) return undefined;
  const { kind, cell } = object;
  // A comet flies over anything, and a ship over all but walls.
  const highest = kind === 'comet' ? Ground.wall : kind === 'ship' ? Ground.hazard : Ground.open;
  if (terrain.ground[cell] > highest) return row.error(takenPlace(terrain, cell));

  const motion = kind === 'mine' || kind === 'comet' ? row.take({ heading: DIRECTION }) : {};
  const warning = motion && (kind === 'comet' && !row.isAtEnd ? row.take({ wait: TICKS }) : {});
  if (!warning || !row.take({ end: END_OF_ROW })) return undefined;
  return { kind, cell, line: row.line, ...motion, ...warning };
}

/** In an order that depends on nothing but the position. */
function objectsIn({ ship, debris, pickUps, mines, comets }: ArcadeView): MapObject[] {
  const byPlace = (one: MapObject, other: MapObject): number =>
    one.cell - other.cell ||
    (one.heading ?? '').localeCompare(other.heading ?? '') ||
    (one.wait ?? 0) - (other.wait ?? 0);
  const groups: MapObject[][] = [
    [{ kind: 'ship', cell: ship.cell }],
    debris.map((cell) => ({ kind: 'debris', cell })),
    [...pickUps],
    mines.map((mine) => ({ kind: 'mine', ...mine })),
    comets.map((comet) => ({ kind: 'comet', ...comet })),
  ];
  return groups.flatMap((group) => group.sort(byPlace));
}

/** The map's symbol for each cell, and a row for each object that the map cannot show. */
function writeObjects(
  state: ArcadeView,
  language: Language,
): { symbols: string[]; rows: string[] } {
  const symbols = symbolsOf(state.terrain);
  const rows: string[] = [];
  for (const { kind, cell, heading, wait } of objectsIn(state)) {
    const drawn = DRAWN.find((entry) => entry[1] === kind && entry[2] === heading);
    if (drawn && symbols[cell] === '.') {
      symbols[cell] = drawn[0];
      continue;
    }
    const direction = heading && DIRECTION.write(heading, language);
    const words = [KIND.write(kind, language), placeOf(state.terrain, cell), direction, wait];
    rows.push(words.filter((word) => word !== undefined).join(' '));
  }
  return { symbols, rows };
}

const LEGEND = {
  symbols: GROUND_SYMBOLS + OBJECT_SYMBOLS,
  borderSymbols: '#',
  largest: FIELD_SIZE,
};
const OBJECTS = both('objects', 'objetos');

/** Kept as text until the map has been read. */
const TYPED_PLACE: ValueType<string> = {
  expected: PLACE.expected,
  mayBeBlank: true,
  read: (text) => text,
  write: (text) => text,
};

const WAVE = field('wave', 'oleada', wholeNumber(1, 9999));
const FIRST_WAVE = field('firstwave', 'oleadainicial', wholeNumber(1, 9999));
export const LIVES_LEFT = field('lives', 'vidas', wholeNumber(0, 999));
const POINTS = field('points', 'puntos', wholeNumber(0, MAX_COUNT));
export const COMETS = field('comets', 'cometas', TICKS);
export const DRIFT = field('drift', 'deriva', yesOrNo);
const TICK = field('tick', 'avance', wholeNumber(0, MAX_COUNT));
export const HOME = field('home', 'salida', TYPED_PLACE);
const HEADING = field('heading', 'rumbo', DIRECTION);
export const TOW = field('tow', 'remolque', PATH);
const SHIELD = field('shield', 'escudo', TICKS);
const MAGNET = field('magnet', 'iman', TICKS);

interface Drawing {
  readonly terrain: Terrain;
  readonly objects: readonly ReadObject[];
  readonly cell: Cell;
  readonly home: Cell;
}

function readDrawing(sheet: SheetReader): Drawing | undefined {
  const { problems } = sheet;
  const [place, list] = [sheet.value(HOME), sheet.section(OBJECTS)];
  const section = sheet.requiredSection(MAP);
  const map = section && readMap(section, LEGEND, problems);
  if (!map) return undefined;
  const terrain = terrainOf(map);
  const objects = [...drawnObjects(map), ...(list ? listedObjects(list, terrain, problems) : [])];
  const ships = objects.filter(({ kind }) => kind === 'ship');
  if (ships.length === 0) return problems.error(section.line, NO_SHIP);
  for (const { line, cell } of ships.slice(1)) problems.error(line, secondShip(map, cell), cell);

  const { cell } = ships[0];
  const homeLine = sheet.lineOf(HOME) ?? ships[0].line;
  const onMap = cellOn(terrain);
  const home = place === undefined ? cell : onMap.read(place);
  if (home === undefined) {
    const fault = mismatch(quoted(place ?? ''), onMap.expected);
    return problems.error(homeLine, phrase`${HOME.key}: ${fault}`);
  }
  if (terrain.ground[home] > Ground.station)
    return problems.error(homeLine, takenPlace(terrain, home), home);
  const fault = stationFault(map, terrain, home);
  if (fault) problems.error(section.line, fault);
  const canReach = reachFrom(terrain, home);
  for (const piece of objects.filter(({ kind }) => kind === 'debris')) {
    if (!canReach(piece.cell)) problems.error(piece.line, unreachable(map, piece.cell), piece.cell);
  }
  return { terrain, objects, cell, home };
}

function read(sheet: SheetReader, { seed, isLevel }: PositionFacts): ArcadeState | undefined {
  const flight = {
    seed,
    speed: sheet.value(SPEED) ?? 'normal',
    wave: sheet.value(WAVE) ?? 1,
    firstWave: sheet.value(FIRST_WAVE) ?? 1,
    lives: sheet.value(LIVES_LEFT) ?? LIVES,
    cometEvery: sheet.value(COMETS) ?? 0,
    drift: sheet.value(DRIFT) ?? false,
    tick: sheet.value(TICK) ?? 0,
    magnet: sheet.value(MAGNET) ?? 0,
    ...(isLevel && { isOnlyWave: true }),
  };
  const points = sheet.value(POINTS) ?? 0;
  const shield = sheet.value(SHIELD) ?? ticksIn('launchShield', flight);
  const [heading = 'up', path = []] = [sheet.value(HEADING), sheet.value(TOW)];
  const drawing = readDrawing(sheet);
  if (!drawing) return undefined;
  const { terrain, objects, cell, home } = drawing;
  const towing = layTow(terrain, { cell, heading }, path);
  if (!towing.ok) return sheet.problems.error(sheet.lineOf(TOW) ?? 1, towing.error);

  const all = (kind: ReadObject['kind']): ReadObject[] =>
    objects.filter((one) => one.kind === kind);
  const isBare = all('debris').length === 0 && path.length === 0 && points === 0;
  if (isBare && !isLevel) warnOfNoDebris(sheet);
  const warning = ticksIn('warning', flight);
  return afterClearing({
    ...flight,
    terrain,
    ship: { ...towing.value, home, shield, points },
    debris: inOrder([...new Set(all('debris').map((piece) => piece.cell))]),
    mines: all('mine').map((mine) => ({ cell: mine.cell, heading: mine.heading ?? 'up' })),
    comets: all('comet').map((comet) => ({
      cell: comet.cell,
      heading: comet.heading ?? 'up',
      wait: comet.wait ?? warning,
    })),
    pickUps: (['shield', 'magnet', 'life'] as const).flatMap((kind) =>
      all(kind).map((pickUp) => ({ cell: pickUp.cell, kind })),
    ),
  });
}

function write(sheet: SheetWriter, state: ArcadeState): void {
  const { terrain, ship } = state;
  sheet.group(
    both(
      'The game ends when no lives are left. speed: slow, normal or fast.',
      'La partida termina cuando no quedan vidas. velocidad: lenta, normal o rapida.',
    ),
  );
  sheet.value(WAVE, state.wave);
  sheet.value(FIRST_WAVE, state.firstWave);
  sheet.value(LIVES_LEFT, state.lives);
  sheet.value(POINTS, ship.points);
  sheet.value(SPEED, state.speed);
  sheet.group(
    both(
      'This wave. The ship flies one cell a tick. comets: the ticks from one to the next, or 0 for none. drift: whether debris moves. tick: how many have passed.',
      'Esta oleada. La nave recorre una casilla por avance. cometas: los avances entre uno y otro, o 0 para que no haya. deriva: si los desechos se mueven. avance: cuántos van.',
    ),
  );
  sheet.value(COMETS, state.cometEvery);
  sheet.value(DRIFT, state.drift);
  sheet.value(TICK, state.tick);
  sheet.group(
    both(
      'The ship. home: the row and column where it starts again. tow: the way from the ship to its last piece, such as LLU (left, left, up). shield and magnet: the ticks left.',
      'La nave. salida: la fila y la columna donde reaparece. remolque: el camino de la nave a su última pieza, con U (arriba), D (abajo), L (izquierda) y R (derecha). escudo e iman: los avances que les quedan.',
    ),
  );
  sheet.value(HOME, placeOf(terrain, ship.home));
  sheet.value(HEADING, ship.heading);
  sheet.value(TOW, ship.tow.length > 0 ? pathOf(terrain, ship) : undefined);
  sheet.value(SHIELD, ship.shield);
  sheet.value(MAGNET, state.magnet);

  const { symbols, rows } = writeObjects(state, sheet.language);
  sheet.section(
    MAP,
    both(
      'Any rectangle from 5x5 to 40x22 with a border. # wall, . space, @ the ship, $ station, * debris, X hazard, ^ v < > a mine going that way, O shield, U magnet, + extra life.',
      'Un rectángulo de 5x5 a 40x22 con borde. # pared, . espacio, @ la nave, $ estación, * desecho, X peligro, ^ v < > una mina que va hacia ese lado, O escudo, U imán, + vida extra.',
    ),
    drawMap(terrain, (cell) => symbols[cell]),
  );
  if (rows.length === 0) return;
  sheet.section(
    OBJECTS,
    both(
      'Comets, and whatever shares a cell with something on the map: what it is, its row and column, its direction if it moves, and for a comet the ticks of warning left.',
      'Los cometas y lo que comparte casilla con algo del mapa: qué es, su fila y su columna, su dirección si se mueve y, si es un cometa, los avances de aviso que quedan.',
    ),
    rows,
  );
}

export const arcadeFormat: PositionFormat<ArcadeState> = {
  names: [PLAYER],
  movesLegend: both('R12 is 12 ticks to the right.', 'R12 son 12 avances a la derecha.'),
  read,
  write,
};
