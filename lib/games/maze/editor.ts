import type { Seat } from '../../core/rules';
import { wordsOf } from '../../repository/syntax/sheet';
import { both, type Phrase } from '../../text/phrase';
import { BOLD, Ink } from '../../ui/style';
import type { Brush, MapEditing, Setting } from '../editing';
import { OPPONENT } from './format';
import { letterOfSeat, PLAYER_LETTERS } from './format-letters';
import { SYMBOLS } from './format-map';
import { PIECES } from './format-pieces';
import { MAZE_SIZE } from './generate';
import type { Tile } from './geometry';
import { OPPONENT_OPTION } from './options';
import { SEATS } from './seats';
import { SIDE_INKS, TILE_LOOKS } from './text';

function tileBrush(tile: Tile, name: Phrase): Brush {
  const look = tile === 'floor' ? (['.', Ink.faint] as const) : TILE_LOOKS[tile];
  return { symbol: SYMBOLS[tile], name, look, fitsBorder: tile === 'wall' || tile === 'exit' };
}

export function pieceBrush(seat: Seat): Brush {
  const symbol = letterOfSeat(seat);
  const name = both(`player ${seat}`, `jugador ${seat}`);
  return { symbol, name, look: [symbol, SIDE_INKS[seat] | BOLD], isPiece: true };
}

export const GROUND_BRUSHES = [
  tileBrush('wall', both('wall', 'pared')),
  tileBrush('floor', both('floor', 'suelo')),
  tileBrush('flag', both('flag', 'bandera')),
  tileBrush('exit', both('exit', 'salida')),
];

export const SKIP_BRUSH = tileBrush('skip', both('lose a turn', 'pierde un turno'));

const OPPONENT_SETTING: Setting = {
  ...OPPONENT_OPTION,
  about: both('Who plays against player 1.', 'Quién juega contra el jugador 1.'),
  field: OPPONENT,
  atFirst: 'easy',
};

export const mazeEditing: MapEditing = {
  kind: 'map',
  brushes: [
    ...GROUND_BRUSHES,
    ...SEATS.map(pieceBrush),
    SKIP_BRUSH,
    tileBrush('back', both('go back', 'retroceso')),
    tileBrush('teleport', both('teleport', 'teletransporte')),
    tileBrush('double', both('double move', 'movimiento doble')),
  ],
  largest: MAZE_SIZE,
  pieces: {
    section: PIECES,
    read(line) {
      const [seat, row, column] = wordsOf(line).map(Number);
      return SEATS.includes(seat)
        ? { symbol: letterOfSeat(seat), place: [row, column] }
        : undefined;
    },
    write: (symbol, place, _language, over) =>
      over ?? [PLAYER_LETTERS.indexOf(symbol) + 1, ...place].join(' '),
  },
  settings: [OPPONENT_SETTING],
  starter: {
    map: [
      '###############',
      '#A............#',
      ...Array<string>(3).fill('#.............#'),
      '#......F......#',
      ...Array<string>(3).fill('#.............#'),
      '#............B#',
      '###############',
    ],
  },
  advice: both(
    'Give each player 1 to 5 pieces, and draw flags that they can reach. An exit goes in the border.',
    'Dale a cada jugador de 1 a 5 fichas y dibuja banderas a su alcance. La salida va en el borde.',
  ),
};
