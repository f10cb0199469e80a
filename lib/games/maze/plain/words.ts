import { columnOf, rowOf, type Cell, type Direction, type Size } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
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
import type { BoardView } from '../../board';
import { describePlace, legsBetween, type Leg } from '../../spoken-ways';
import type { Tile } from '../geometry';
import { whoseTurn } from '../text';

export const THINGS: Readonly<Partial<Record<Tile, Phrase>>> = {
  flag: both('a flag', 'una bandera'),
  exit: both('an exit', 'una salida'),
  skip: both('a lose-a-turn trap', 'una trampa de perder turno'),
  back: both('a go-back trap', 'una trampa de retroceso'),
  teleport: both('a teleport trap', 'una trampa de teletransporte'),
  double: both('a double move', 'un movimiento doble'),
};

export const WALL_THERE = both('There is a wall that way.', 'Por ahí hay una pared.');

export function legsOf(directions: readonly Direction[]): Leg[] {
  return directions.reduce<Leg[]>((legs, direction) => {
    const last = legs.at(-1);
    return last?.direction === direction
      ? legs.with(-1, { direction, steps: last.steps + 1 })
      : [...legs, { direction, steps: 1 }];
  }, []);
}

/** Where `to` lies as seen from `from`, walls or not. */
export function offsetOf(map: Size, from: Cell, to: Cell): Phrase {
  if (from === to) return both('on the same cell', 'en la misma casilla');
  return describePlace(legsBetween(map, from, to));
}

export function rowAndColumn(map: Size, cell: Cell): Phrase {
  const [row, column] = [rowOf(map, cell) + 1, columnOf(map, cell) + 1];
  return both(`row ${row}, column ${column}`, `fila ${row}, columna ${column}`);
}

export function asSentence(words: Phrase): Phrase {
  return capitalised(sentence(words));
}

export const YOUR_TURN = both('Your turn.', 'Te toca.');

/** Someone who plays one side alone is "you". */
export function describeWhoseTurn(view: BoardView<{ readonly turn: Seat }>): Phrase {
  const { seats, state } = view;
  return seats.length === 1 && seats[0] === state.turn ? YOUR_TURN : whoseTurn(view);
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
