import { columnOf, rowOf, type Cell, type Size } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both, phrase, type Phrase, type Words } from '../../../text/phrase';
import type { Notice } from '../../../ui/chrome';
import type { Span } from '../../../ui/frame';
import type { Hint } from '../../../ui/hints';
import type { LegendEntry } from '../../../ui/page';
import { BOLD, Ink, INVERSE, WALL, type Style } from '../../../ui/style';
import type { BoardView } from '../../board';
import { MAZE } from '../game';
import type { MazeEvent } from '../rules/classic';
import type { Tile } from '../rules/geometry';
import { ART } from './sprites';

export const TITLE = MAZE.title;
export const NEWS = both('News from Tartaria', 'Noticias de Tartaria');
export const WALK_ON: Hint = ['space', both('walk on', 'seguir')];
/** 0 is for phones. Every keyboard has digits, and no setting can rebind them. */
export const WALK_ON_KEYS = ['space', '0'];
export const INK = Ink.violet;

export const SIDE_INKS: Readonly<Record<Seat, Style>> = {
  1: Ink.cyan,
  2: Ink.orange,
  3: Ink.green,
  4: Ink.pink,
};

/** Round for player 1 and square for player 2; filled when it is the active piece. */
export function pieceGlyph(seat: Seat, isActive: boolean, ascii: boolean): string {
  return (ascii ? 'aAbB' : '○●□■')[(seat - 1) * 2 + (isActive ? 1 : 0)];
}

export const TILE_LOOKS: Readonly<Record<Tile, Span>> = {
  wall: WALL,
  floor: ['  ', Ink.plain],
  flag: ['|►', Ink.yellow | BOLD, ART.flag],
  exit: ['[]', Ink.green | BOLD | INVERSE, ART.exit],
  skip: ['Zz', Ink.red, ART.skip],
  back: ['««', Ink.pink, ART.back],
  teleport: ['@@', Ink.violet, ART.teleport],
  double: ['»»', Ink.green, ART.double],
};

/** Beside the arrow that points to an exit out of sight. */
export const EXIT_MARK = ']';

export const LEGEND: readonly LegendEntry[] = [
  [TILE_LOOKS.flag, both('flag', 'bandera')],
  [TILE_LOOKS.exit, both('exit: ends the game', 'salida: fin de la partida')],
  [TILE_LOOKS.skip, both('lose a turn', 'pierdes un turno')],
  [TILE_LOOKS.back, both('go back two steps', 'retrocedes dos pasos')],
  [TILE_LOOKS.teleport, both('teleport', 'teletransporte')],
  [TILE_LOOKS.double, both('double move', 'movimiento doble')],
];

/** What a side did, to follow its name or its mark. Steps and picks are not announced. */
export const EVENT_TEXTS: Readonly<Partial<Record<MazeEvent['kind'], Phrase>>> = {
  flag: both('takes a flag', 'recoge una bandera'),
  exit: both('leaves by the exit', 'sale del laberinto'),
  skip: both('loses a turn', 'pierde un turno'),
  back: both('is sent back', 'retrocede'),
  teleport: both('is teleported', 'se teletransporta'),
  double: both('gets a double move', 'tiene movimiento doble'),
  skipped: both('sits this turn out', 'se salta este turno'),
  'skips-cancel': both('and the rival skip no turn', 'y su rival no pierden turno'),
};

export function rowAndColumn(map: Size, cell: Cell): Phrase {
  const [row, column] = [rowOf(map, cell) + 1, columnOf(map, cell) + 1];
  return both(`row ${row}, column ${column}`, `fila ${row}, columna ${column}`);
}

export const BUMP = both('A wall. It is still your turn.', 'Hay una pared. Sigue siendo tu turno.');

export function exitWarning(lead: number): Phrase {
  return lead === 0
    ? both(
        'The exit ends the game. You have as many flags as your rival, so it would be a draw.',
        'Al salir termina la partida. Tienes tantas banderas como tu rival, así que empatarías.',
      )
    : both(
        'The exit ends the game. You have fewer flags than your rival, so you would lose.',
        'Al salir termina la partida. Tienes menos banderas que tu rival, así que perderías.',
      );
}

export const NO_WAY_ON = both(
  'This is a junction or a dead end. Choose which way to go.',
  'Estás en un cruce o en un callejón sin salida. Elige por dónde seguir.',
);
export const NO_WAY_THERE = both(
  'There is no way to that cell.',
  'No hay camino hasta esa casilla.',
);

/** A seat with no name of its own is called by a phrase, which in Spanish takes an article. */
function inSpanishSentence(name: Words): string {
  if (typeof name === 'string') return name;
  return name.es.replace(/^Computadora/, 'la computadora').replace(/^Jugador/, 'el jugador');
}

export function turnOf(name: Words): Phrase {
  return both(
    phrase`${name} to move`.en,
    `Turno de ${inSpanishSentence(name)}`.replace(/^Turno de el (?=jugador \d$)/, 'Turno del '),
  );
}

export const YOUR_TURN = both('Your turn.', 'Te toca.');

export function whoseTurn({ state, names }: BoardView<{ readonly turn: Seat }>): Phrase {
  return phrase`${turnOf(names[state.turn - 1])}.`;
}

export function notYourTurn(turn: Phrase): Notice {
  return {
    text: phrase`${both('Not your turn.', 'No es tu turno.')} ${turn}`,
    tone: 'warning',
  };
}

export function winnerIs(name: Words): Phrase {
  return both(phrase`${name} wins!`.en, `¡Gana ${inSpanishSentence(name)}!`);
}
