import { placeOf, type Cell, type Size } from '../../../core/grid';
import { range } from '../../../core/lists';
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
} from '../../../repository/syntax/fields';
import type { ProblemList } from '../../../repository/syntax/problems';
import type { Section } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both, type Phrase } from '../../../text/phrase';
import { directionOf, letterOf, type PositionFacts, type PositionFormat } from '../../format';
import type { Notation } from '../../game-record';
import { afterClearing, type ShipMove, type ShipState } from '../rules/classic';
import { FIELD_SIZE } from '../rules/classic-deal';
import { unreachableDebris, type Field } from '../rules/geometry';

const LEGEND = { symbols: '#.@*X', borderSymbols: '#', largest: FIELD_SIZE };

const LEVEL = field('level', 'nivel', wholeNumber(1, MAX_COUNT));
const FIRST_LEVEL = field('firstlevel', 'nivelinicial', wholeNumber(1, MAX_COUNT));
const COLLECTED = field('collected', 'recogidos', wholeNumber(0, MAX_COUNT));
export const SPEED = field(
  'speed',
  'velocidad',
  keyword({
    slow: both('slow', 'lenta'),
    normal: both('normal', 'normal'),
    fast: both('fast', 'rapida'),
  }),
);
export const WRAP = field('wrap', 'sinbordes', yesOrNo);

export const NO_SHIP = both(
  'the map has no ship; draw one @',
  'el mapa no tiene nave; dibuja una @',
);

export function secondShip(map: Size, cell: Cell): Phrase {
  return both(
    `a second ship at ${placeOf(map, cell)}; expected one @`,
    `hay otra nave en ${placeOf(map, cell)}; se esperaba una sola @`,
  );
}

export function unreachable(map: Size, cell: Cell): Phrase {
  return both(
    `the debris at ${placeOf(map, cell)} cannot be reached by the ship`,
    `la nave no puede llegar al desecho en ${placeOf(map, cell)}`,
  );
}

/** For a field that never had debris. Not for a level, which is refused in that case. */
export function warnOfNoDebris(sheet: SheetReader): void {
  const message = both(
    'the map has no debris (*), so there is nothing to play for',
    'el mapa no tiene desechos (*), así que no hay nada por lo que jugar',
  );
  sheet.problems.warn(sheet.section(MAP)?.line ?? 1, message);
}

export function cellsWith(map: DrawnMap, symbol: string): Cell[] {
  return range(map.symbols.length).filter((cell) => map.symbols[cell] === symbol);
}

function read(sheet: SheetReader, { seed, result, isLevel }: PositionFacts): ShipState | undefined {
  const flight = {
    seed,
    level: sheet.value(LEVEL) ?? 1,
    firstLevel: sheet.value(FIRST_LEVEL) ?? 1,
    collected: sheet.value(COLLECTED) ?? 0,
    speed: sheet.value(SPEED) ?? 'normal',
    wrap: sheet.value(WRAP) ?? false,
    // The ship stops short of what it hits, so the map cannot show a loss.
    lost: result === 'lost',
    ...(isLevel && { isOnlyField: true }),
  };
  const section = sheet.requiredSection(MAP);
  const drawn = section && readField(section, flight.wrap, sheet.problems);
  if (drawn?.debris.length === 0 && flight.collected === 0 && !isLevel) warnOfNoDebris(sheet);
  return drawn && afterClearing({ ...flight, field: drawn });
}

function readField(section: Section, wrap: boolean, problems: ProblemList): Field | undefined {
  const map = readMap(section, LEGEND, problems);
  if (!map) return undefined;
  const [ship, ...others] = cellsWith(map, '@');
  if (ship === undefined) return problems.error(section.line, NO_SHIP);
  for (const other of others) problems.error(lineOfCell(map, other), secondShip(map, other), other);
  const drawn = {
    width: map.width,
    height: map.height,
    walls: new Set(cellsWith(map, '#')),
    hazards: cellsWith(map, 'X'),
    debris: cellsWith(map, '*'),
    ship,
  };
  for (const cell of unreachableDebris(drawn, wrap)) {
    problems.error(lineOfCell(map, cell), unreachable(map, cell), cell);
  }
  return drawn;
}

function write(sheet: SheetWriter, state: ShipState): void {
  const { walls, hazards, debris, ship } = state.field;
  const symbols = new Array<string>(state.field.width * state.field.height).fill('.');
  for (const cell of walls) symbols[cell] = '#';
  for (const cell of hazards) symbols[cell] = 'X';
  for (const cell of debris) symbols[cell] = '*';
  symbols[ship] = '@';

  const goal = state.isOnlyField ? both('this field', 'este campo') : both('level 3', 'el nivel 3');
  sheet.group(
    both(
      `Clearing ${goal.en} wins. speed: slow, normal or fast. wrap: yes or no.`,
      `Se gana al limpiar ${goal.es}. velocidad: lenta, normal o rapida. sinbordes: si o no.`,
    ),
  );
  sheet.value(LEVEL, state.level);
  sheet.value(FIRST_LEVEL, state.firstLevel);
  sheet.value(COLLECTED, state.collected);
  sheet.value(SPEED, state.speed);
  sheet.value(WRAP, state.wrap);
  sheet.section(
    MAP,
    both(
      'Any rectangle from 5x5 to 40x22 with a border. # wall, . space, @ the ship, * debris, X hazard.',
      'Un rectángulo de 5x5 a 40x22 con borde. # pared, . espacio, @ la nave, * desecho, X peligro.',
    ),
    drawMap(state.field, (cell) => symbols[cell]),
  );
}

export const shipFormat: PositionFormat<ShipState> = {
  names: [PLAYER],
  movesLegend: both(
    'R12 is 12 ticks to the right; + is flying on after winning.',
    'R12 son 12 avances a la derecha; + es seguir volando tras ganar.',
  ),
  read,
  write,
};

export const shipNotation: Notation<ShipMove> = {
  parse(token) {
    if (token === '+') return { kind: 'fly-on' };
    const direction = directionOf(token[0]);
    // A count too large to hold exactly still parses. The rules refuse it, as any impossible move.
    const ticks = /^.\d*$/.test(token) ? Number(token.slice(1) || 1) : undefined;
    return direction && ticks !== undefined ? { kind: 'fly', direction, ticks } : undefined;
  },
  format: (move) => (move.kind === 'fly' ? `${letterOf(move.direction)}${move.ticks}` : '+'),
  repeats: {
    count: (move) => (move.kind === 'fly' ? move.ticks : 1),
    withCount: (move, ticks) => (move.kind === 'fly' ? { ...move, ticks } : move),
    join: (last, next) =>
      last.kind === 'fly' &&
      next.kind === 'fly' &&
      last.direction === next.direction &&
      Number.isSafeInteger(last.ticks + next.ticks)
        ? { ...last, ticks: last.ticks + next.ticks }
        : undefined,
  },
};
