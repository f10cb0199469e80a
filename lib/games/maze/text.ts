import type { Seat } from '../../core/rules';
import { both, type Phrase } from '../../text/phrase';
import type { Span } from '../../ui/frame';
import type { LegendEntry } from '../../ui/page';
import { BOLD, Ink, INVERSE, WALL, type Style } from '../../ui/style';
import type { Tile } from './geometry';
import type { MazeEvent } from './rules';
import { MAZE } from './game';

export const TITLE = MAZE.title;
export const INK = Ink.violet;

export const SIDE_INKS: Readonly<Record<Seat, Style>> = { 1: Ink.cyan, 2: Ink.orange };

/** Round for player 1 and square for player 2; filled when it is the active piece. */
export function pieceGlyph(seat: Seat, isActive: boolean, ascii: boolean): string {
  return (ascii ? 'aAbB' : '○●□■')[(seat - 1) * 2 + (isActive ? 1 : 0)];
}

export const TILE_LOOKS: Readonly<Record<Tile, Span>> = {
  wall: WALL,
  floor: ['  ', Ink.plain],
  flag: ['|►', Ink.yellow | BOLD],
  exit: ['[]', Ink.green | BOLD | INVERSE],
  skip: ['Zz', Ink.red],
  back: ['««', Ink.pink],
  teleport: ['@@', Ink.violet],
  double: ['»»', Ink.green],
};

export const LEGEND: readonly LegendEntry[] = [
  [TILE_LOOKS.flag, both('flag', 'bandera')],
  [TILE_LOOKS.exit, both('exit: ends the game', 'salida: acaba la partida')],
  [TILE_LOOKS.skip, both('lose a turn', 'pierdes un turno')],
  [TILE_LOOKS.back, both('go back two steps', 'retrocedes dos pasos')],
  [TILE_LOOKS.teleport, both('teleport', 'teletransporte')],
  [TILE_LOOKS.double, both('double move', 'movimiento doble')],
];

/** What a side did, to follow its name or its mark. Steps and picks speak for themselves. */
export const HAPPENINGS: Readonly<Partial<Record<MazeEvent['kind'], Phrase>>> = {
  flag: both('takes a flag', 'recoge una bandera'),
  exit: both('leaves by the exit', 'sale del laberinto'),
  skip: both('loses a turn', 'pierde un turno'),
  back: both('is sent back', 'retrocede'),
  teleport: both('is teleported', 'se teletransporta'),
  double: both('gets a double move', 'tiene movimiento doble'),
  skipped: both('sits this turn out', 'se queda sin este turno'),
  'skips-cancel': both('evens the lost turns', 'iguala los turnos perdidos'),
};

export const BUMP = both('A wall. It is still your turn.', 'Hay una pared. Sigue siendo tu turno.');

export function exitWarning(lead: number): Phrase {
  return lead === 0
    ? both(
        'The exit ends the game, and with equal flags it is a draw.',
        'La salida acaba la partida, y con las mismas banderas es un empate.',
      )
    : both(
        'The exit ends the game, and with fewer flags you lose.',
        'La salida acaba la partida, y con menos banderas pierdes.',
      );
}
