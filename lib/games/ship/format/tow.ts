import {
  depthOf,
  DIRECTIONS,
  distancesFrom,
  placeOf,
  UNREACHABLE,
  type Cell,
  type Direction,
} from '../../../core/grid';
import { fail, ok, type Result } from '../../../core/result';
import type { DrawnMap } from '../../../repository/syntax/drawn-map';
import { keyword, wholeNumber, type ValueType } from '../../../repository/syntax/fields';
import { wordsOf } from '../../../repository/syntax/sheet';
import { both, type Phrase } from '../../../text/phrase';
import { directionOf, letterOf } from '../../format';
import type { Notation } from '../../game-record';
import { WAYS } from '../../spoken-ways';
import { Ground, isSolid, OPPOSITE, step, type Terrain } from '../rules/geometry';
import type { Ship, TowMove } from '../rules/tow';
import { cellsWith } from './classic';

// What the saves of the arcade and the arena have in common.

/** In the order of `Ground`. */
export const GROUND_SYMBOLS = '.$X#';

export const DIRECTION = keyword(WAYS);

/** How long a shield, a magnet or a wait lasts. */
export const TICKS = wholeNumber(0, 999);

function readLetters(text: string): Direction[] | undefined {
  const directions = [...text].map(directionOf);
  return directions.every((direction) => direction !== undefined) ? directions : undefined;
}

/** A tow, as the way from the ship to its last piece. */
export const PATH: ValueType<readonly Direction[]> = {
  expected: both(
    'a letter for each piece (U, D, L or R), such as LLU',
    'una letra por pieza (U, D, L o R), como LLU',
  ),
  mayBeBlank: true,
  read: (text) => readLetters(wordsOf(text).join('')),
  write: (path) => path.map(letterOf).join(''),
};

export function pathOf(terrain: Terrain, { cell, tow }: Ship): Direction[] {
  return tow.flatMap((piece, index) =>
    DIRECTIONS.filter((way) => step(terrain, index === 0 ? cell : tow[index - 1], way) === piece),
  );
}

/** A ship with a tow heads away from it, whatever `heading` says. */
export function layTow(
  terrain: Terrain,
  { cell, heading }: Pick<Ship, 'cell' | 'heading'>,
  path: readonly Direction[],
): Result<Pick<Ship, 'cell' | 'heading' | 'tow'>, Phrase> {
  const tow: Cell[] = [];
  for (const direction of path) {
    const piece = step(terrain, tow.at(-1) ?? cell, direction);
    const place = placeOf(terrain, piece);
    if (terrain.ground[piece] === Ground.wall) {
      return fail(
        both(`the tow runs into a wall at ${place}`, `el remolque da con una pared en ${place}`),
      );
    }
    if (piece === cell || tow.includes(piece)) {
      return fail(
        both(
          `the tow crosses itself at ${place}`,
          `el remolque se cruza consigo mismo en ${place}`,
        ),
      );
    }
    tow.push(piece);
  }
  return ok({ cell, tow, heading: path.length > 0 ? OPPOSITE[path[0]] : heading });
}

export function takenPlace(terrain: Terrain, cell: Cell): Phrase {
  const [place, symbol] = [placeOf(terrain, cell), GROUND_SYMBOLS[terrain.ground[cell]]];
  return both(
    `the map has "${symbol}" at ${place}, so this cannot go there`,
    `el mapa tiene "${symbol}" en ${place}, así que esto no puede ir ahí`,
  );
}

/** Whatever else is drawn on a map stands on open space. */
export function terrainOf({ width, height, symbols }: DrawnMap): Terrain {
  const ground = Uint8Array.from(symbols, (symbol) => Math.max(0, GROUND_SYMBOLS.indexOf(symbol)));
  return { width, height, ground };
}

export function symbolsOf({ ground }: Terrain): string[] {
  return Array.from(ground, (kind) => GROUND_SYMBOLS[kind]);
}

/** Tells which cells a ship can fly to from `home`. */
export function reachFrom(terrain: Terrain, home: Cell): (cell: Cell) => boolean {
  const distances = distancesFrom(terrain, [home], (cell, direction) => {
    const next = step(terrain, cell, direction);
    return depthOf(terrain, next) > 0 && !isSolid(terrain, next) ? next : undefined;
  });
  return (cell) => distances[cell] !== UNREACHABLE;
}

export function stationFault(map: DrawnMap, terrain: Terrain, home: Cell): Phrase | undefined {
  const stations = cellsWith(map, '$');
  if (stations.length === 0) {
    return both(
      'the map has no station; draw at least one $',
      'el mapa no tiene estación; dibuja al menos un $',
    );
  }
  if (stations.some(reachFrom(terrain, home))) return undefined;
  return both(
    `the ship that starts at ${placeOf(map, home)} cannot reach a station`,
    `la nave que sale de ${placeOf(map, home)} no puede llegar a ninguna estación`,
  );
}

/** A letter for each ship, then the number of ticks: `R12`, or `RLU3` for three ships. */
export const towNotation: Notation<TowMove> = {
  parse(token) {
    const [, letters, count] = /^([udlr]{1,6})(\d*)$/i.exec(token) ?? [];
    const headings = letters ? readLetters(letters) : undefined;
    return headings && { headings, ticks: Number(count || 1) };
  },
  format: ({ headings, ticks }) => `${headings.map(letterOf).join('')}${ticks}`,
  repeats: {
    count: ({ ticks }) => ticks,
    withCount: ({ headings }, ticks) => ({ headings, ticks }),
    join: ({ headings, ticks }, next) =>
      headings.every((heading, index) => heading === next.headings[index])
        ? { headings, ticks: ticks + next.ticks }
        : undefined,
  },
};
