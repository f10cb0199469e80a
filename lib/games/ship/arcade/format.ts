import { placeOf, type Cell } from '../../../core/grid';
import { drawMap, MAP, readMap } from '../../../repository/syntax/drawn-map';
import {
  field,
  MAX_COUNT,
  PLAYER,
  wholeNumber,
  yesOrNo,
  type ValueType,
} from '../../../repository/syntax/fields';
import { wordsOf } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, phrase } from '../../../text/phrase';
import type { PositionFacts, PositionFormat } from '../../format';
import { NO_SHIP, secondShip, SPEED, unreachable, warnOfNoDebris } from '../format';
import { FIELD_SIZE } from '../generate';
import {
  DIRECTION,
  GROUND_SYMBOLS,
  layTow,
  PATH,
  pathOf,
  reachFrom,
  readCell,
  stationFault,
  takenPlace,
  terrainOf,
  TICKS,
} from '../tow/format';
import { Ground, inOrder, type Terrain } from '../tow/geometry';
import {
  drawnObjects,
  listedObjects,
  OBJECT_SYMBOLS,
  writeObjects,
  type ReadObject,
} from './format-objects';
import { afterClearing, LIVES, ticksIn, type ArcadeState } from './rules';

const LEGEND = {
  symbols: GROUND_SYMBOLS + OBJECT_SYMBOLS,
  borderSymbols: '#',
  largest: FIELD_SIZE,
};
const OBJECTS = both('objects', 'objetos');

/** It can be checked only against the map. */
const PLACE: ValueType<string> = {
  expected: both('a row and a column', 'fila y columna'),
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
export const HOME = field('home', 'salida', PLACE);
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
  const home = readCell(terrain, wordsOf(place ?? placeOf(map, cell)));
  if (!home.ok) return problems.error(homeLine, phrase`${HOME.key}: ${home.error}`);
  if (terrain.ground[home.value] > Ground.station) {
    return problems.error(homeLine, takenPlace(terrain, home.value), home.value);
  }
  const fault = stationFault(map, terrain, home.value);
  if (fault) problems.error(section.line, fault);
  const canReach = reachFrom(terrain, home.value);
  for (const piece of objects.filter(({ kind }) => kind === 'debris')) {
    if (!canReach(piece.cell)) problems.error(piece.line, unreachable(map, piece.cell), piece.cell);
  }
  return { terrain, objects, cell, home: home.value };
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
