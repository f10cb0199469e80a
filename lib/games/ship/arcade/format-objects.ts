import { placeOf, type Cell, type Direction } from '../../../core/grid';
import { fail, ok, type Result } from '../../../core/result';
import { lineOfCell, type DrawnMap } from '../../../repository/syntax/drawn-map';
import { keyword } from '../../../repository/syntax/fields';
import { mismatch, quoted, type ProblemList } from '../../../repository/syntax/problems';
import { contentRows, wordsOf, type Section } from '../../../repository/syntax/sheet';
import { both, phrase, type Language, type Phrase } from '../../../text/phrase';
import { cellsWith } from '../format';
import { DIRECTION, readCell, symbolsOf, takenPlace, TICKS } from '../tow/format';
import { Ground, type Terrain } from '../tow/geometry';
import type { PickUpKind } from './generate';
import type { ArcadeView } from './rules';

// An object is drawn on the map where it can be. Comets, and whatever shares a cell, are listed.

const MOST_LISTED = 1000;

type Kind = 'ship' | 'debris' | 'mine' | 'comet' | PickUpKind;

export interface MapObject {
  readonly kind: Kind;
  readonly cell: Cell;
  /** Of a mine or a comet. */
  readonly heading?: Direction;
  /** Of a comet. */
  readonly wait?: number;
}

export interface ReadObject extends MapObject {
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
export const OBJECT_SYMBOLS = DRAWN.map(([symbol]) => symbol.toUpperCase()).join('');

export function drawnObjects(map: DrawnMap): ReadObject[] {
  return DRAWN.flatMap(([symbol, kind, heading]) =>
    cellsWith(map, symbol.toUpperCase()).map((cell) => ({
      kind,
      cell,
      heading,
      line: lineOfCell(map, cell),
    })),
  );
}

export function listedObjects(
  section: Section,
  terrain: Terrain,
  problems: ProblemList,
): ReadObject[] {
  const rows = contentRows(section);
  if (rows.length > MOST_LISTED) {
    const found = both(`${rows.length} objects`, `${rows.length} objetos`);
    const most = both(`at most ${MOST_LISTED}`, `${MOST_LISTED} como máximo`);
    problems.error(section.line, mismatch(found, most));
    return [];
  }
  return rows.flatMap(({ line, text }) => {
    const object = readRow(wordsOf(text), terrain);
    return object.ok ? { ...object.value, line } : (problems.error(line, object.error) ?? []);
  });
}

function readRow([name = '', ...words]: string[], terrain: Terrain): Result<MapObject, Phrase> {
  const kind = KIND.read(name);
  if (!kind) return fail(mismatch(quoted(name), KIND.expected));
  const place = readCell(terrain, words.splice(0, 2));
  if (!place.ok) return place;
  const cell = place.value;
  // A comet flies over anything, and a ship over all but walls.
  const highest = kind === 'comet' ? Ground.wall : kind === 'ship' ? Ground.hazard : Ground.open;
  if (terrain.ground[cell] > highest) return fail(takenPlace(terrain, cell));

  const found = (word: string): Phrase =>
    word ? phrase`${quoted(word)}` : both('nothing', 'un valor vacío');
  let object: MapObject = { kind, cell };
  if (kind === 'mine' || kind === 'comet') {
    const word = words.shift() ?? '';
    object = { ...object, heading: DIRECTION.read(word) };
    if (!object.heading) return fail(mismatch(found(word), DIRECTION.expected));
  }
  if (kind === 'comet' && words.length > 0) {
    const word = words.shift() ?? '';
    object = { ...object, wait: TICKS.read(word) };
    if (object.wait === undefined) return fail(mismatch(found(word), TICKS.expected));
  }
  if (words.length === 0) return ok(object);
  return fail(mismatch(found(words[0]), both('the end of the line', 'el final de la línea')));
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
export function writeObjects(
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
