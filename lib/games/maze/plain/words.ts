import { columnOf, rowOf, type Cell, type Direction, type Size } from '../../../core/grid';
import {
  both,
  capitalised,
  counted,
  joined,
  phrase,
  sentence,
  type Phrase,
  type Words,
} from '../../../text/phrase';
import type { Tile } from '../geometry';

/** As they are typed. */
export const WAYS: Readonly<Record<Direction, Phrase>> = {
  up: both('up', 'arriba'),
  down: both('down', 'abajo'),
  left: both('left', 'izquierda'),
  right: both('right', 'derecha'),
};

/** As they follow a number or a verb. */
export const TOWARDS: Readonly<Record<Direction, Phrase>> = {
  ...WAYS,
  left: both('left', 'a la izquierda'),
  right: both('right', 'a la derecha'),
};

export const THINGS: Readonly<Partial<Record<Tile, Phrase>>> = {
  flag: both('a flag', 'una bandera'),
  exit: both('an exit', 'una salida'),
  skip: both('a lose-a-turn trap', 'una trampa de perder turno'),
  back: both('a go-back trap', 'una trampa de retroceso'),
  teleport: both('a teleport trap', 'una trampa de teletransporte'),
  double: both('a double move', 'un movimiento doble'),
};

export const WALL_THERE = both('There is a wall that way.', 'Por ahí hay una pared.');

/** Steps in a straight line. */
export interface Leg {
  readonly direction: Direction;
  readonly steps: number;
}

export function legsOf(directions: readonly Direction[]): Leg[] {
  return directions.reduce<Leg[]>((legs, direction) => {
    const last = legs.at(-1);
    return last?.direction === direction
      ? legs.with(-1, { direction, steps: last.steps + 1 })
      : [...legs, { direction, steps: 1 }];
  }, []);
}

/** "3 up, 2 left" */
export function describeLegs(legs: readonly Leg[]): Phrase {
  const parts = legs.map(({ direction, steps }) => phrase`${steps} ${TOWARDS[direction]}`);
  return joined(parts, ', ');
}

/** Where `to` lies as seen from `from`, walls or not. */
export function offsetOf(map: Size, from: Cell, to: Cell): Phrase {
  if (from === to) return both('on the same cell', 'en la misma casilla');
  const down = rowOf(map, to) - rowOf(map, from);
  const right = columnOf(map, to) - columnOf(map, from);
  const legs: Leg[] = [
    { direction: down < 0 ? 'up' : 'down', steps: Math.abs(down) },
    { direction: right < 0 ? 'left' : 'right', steps: Math.abs(right) },
  ];
  return describeLegs(legs.filter(({ steps }) => steps > 0));
}

export function rowAndColumn(map: Size, cell: Cell): Phrase {
  const [row, column] = [rowOf(map, cell) + 1, columnOf(map, cell) + 1];
  return both(`row ${row}, column ${column}`, `fila ${row}, columna ${column}`);
}

/** "a, b and c" */
export function asSentence(words: Phrase): Phrase {
  return capitalised(sentence(words));
}

export function flagCount(flags: number): Phrase {
  return counted(flags, both('flag', 'bandera'), both('flags', 'banderas'));
}

export function aimOf(flags: number): Phrase {
  return phrase`${both('The first to hold', 'Gana quien reúna')} ${flagCount(flags)}${both(' wins', '')}.`;
}

/** "Flags: you with 2, Luis with 1." A name may itself end in a number. */
export function describeScores(scores: readonly (readonly [who: Words, flags: number])[]): Phrase {
  const parts = scores.map(([who, flags]) => phrase`${who} ${both('with', 'con')} ${flags}`);
  return phrase`${both('Flags:', 'Banderas:')} ${joined(parts, ', ')}.`;
}

export function describeThreat(who: Words, steps: Phrase): Phrase {
  return phrase`${both('Careful:', 'Cuidado:')} ${who} ${both('can win by the exit in', 'puede salir y ganar en')} ${steps}.`;
}
