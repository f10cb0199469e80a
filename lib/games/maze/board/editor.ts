import { cycle } from '../../../core/lists';
import { seatsUpTo, type Seat } from '../../../core/rules';
import { wordsOf } from '../../../repository/syntax/sheet';
import { lookUp } from '../../../text/keywords';
import { both, type Phrase } from '../../../text/phrase';
import { BOLD, Ink } from '../../../ui/style';
import type { Brush, MapEditing, PieceList, Setting } from '../../editing';
import { OPPONENT } from '../format/classic';
import { HERO_NAMES, initialOf } from '../format/hero-names';
import { TEAMS } from '../format/heroes';
import { letterOfSeat, PIECES, PLAYER_LETTERS, SYMBOLS } from '../format/map';
import { seenBy } from '../format/shadows';
import { OPPONENT_OPTION } from '../game';
import { SEATS } from '../rules/classic';
import { MAZE_SIZE } from '../rules/classic-deal';
import type { Tile } from '../rules/geometry';
import { HERO_KINDS, MOST_PLAYERS } from '../rules/heroes-state';
import { SIDE_INKS, TILE_LOOKS } from '../ui/text';

function tileBrush(tile: Tile, name: Phrase): Brush {
  const look = tile === 'floor' ? (['.', Ink.faint] as const) : TILE_LOOKS[tile];
  return { symbol: SYMBOLS[tile], name, look, fitsBorder: tile === 'wall' || tile === 'exit' };
}

function pieceBrush(seat: Seat): Brush {
  const symbol = letterOfSeat(seat);
  const name = both(`player ${seat}`, `jugador ${seat}`);
  return { symbol, name, look: [symbol, SIDE_INKS[seat] | BOLD], isPiece: true };
}

const GROUND_BRUSHES = [
  tileBrush('wall', both('wall', 'pared')),
  tileBrush('floor', both('floor', 'suelo')),
  tileBrush('flag', both('flag', 'bandera')),
  tileBrush('exit', both('exit', 'salida')),
];

const SKIP_BRUSH = tileBrush('skip', both('lose a turn', 'pierde un turno'));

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

export const shadowsEditing: MapEditing = { ...mazeEditing, overlays: SEATS.map(seenBy) };

const TEAM_WIDTH = 40;

const heroList: PieceList = {
  section: PIECES,
  read(line) {
    const [first, name = '', row, column] = wordsOf(line);
    const [seat, kind] = [Number(first), lookUp(HERO_NAMES, name)];
    if (!seatsUpTo(MOST_PLAYERS).includes(seat)) return undefined;
    return {
      symbol: letterOfSeat(seat),
      place: [Number(row), Number(column)],
      look: [`${seat}${kind ? initialOf(kind) : '?'}`, SIDE_INKS[seat] | BOLD],
    };
  },
  /** Painting over a hero turns it into the next one. */
  write(symbol, place, language, over = '') {
    const [, name = '', , , ...counters] = wordsOf(over);
    const index = HERO_KINDS.findIndex((kind) => kind === lookUp(HERO_NAMES, name));
    const kind = HERO_KINDS[cycle(index + 1, HERO_KINDS.length)];
    return [
      PLAYER_LETTERS.indexOf(symbol) + 1,
      HERO_NAMES[kind][language],
      ...place,
      ...counters,
    ].join(' ');
  },
};

export const heroesEditing: MapEditing = {
  ...mazeEditing,
  brushes: [
    ...GROUND_BRUSHES,
    ...seatsUpTo(MOST_PLAYERS).map(pieceBrush),
    { ...SKIP_BRUSH, name: both('trap', 'trampa') },
  ],
  pieces: heroList,
  typedKeys: TEAMS.map((field, index) => ({
    label: both(`Team ${index + 1}`, `Equipo ${index + 1}`),
    about: both(
      `Which hero each ${letterOfSeat(index + 1)} is, from the top left.`,
      `Qué héroe es cada ${letterOfSeat(index + 1)}, desde arriba a la izquierda.`,
    ),
    field,
    width: TEAM_WIDTH,
  })),
  starter: {
    map: mazeEditing.starter.map.map((row) => row.replace(/[AB]/, '.')),
    pieces: ['1 Yeti 2 2', '2 Yeti 10 14'],
  },
  advice: both(
    'Give each player 1 to 3 heroes. Paint a hero again to turn it into the next kind.',
    'Dale a cada jugador de 1 a 3 héroes. Vuelve a pintar un héroe para cambiarlo por el siguiente.',
  ),
};

export const puzzleEditing: MapEditing = {
  ...heroesEditing,
  brushes: heroesEditing.brushes.filter(({ symbol }) => !'ECD'.includes(symbol)),
  typedKeys: heroesEditing.typedKeys?.slice(0, SEATS.length),
  settings: [],
  starter: {
    map: [
      '#########',
      '#...#..F#',
      '#.#.#.#.#',
      '#.#F..#.#',
      '#.#####.#',
      '#F......#',
      '#########',
    ],
    pieces: ['1 Giant 2 2', '1 Acrobat 4 8'],
  },
  advice: both(
    'Give player 1 up to 3 heroes. Those of player 2 stand still. Paint a hero again to change its kind. The menu can prove the par.',
    'Dale al jugador 1 hasta 3 héroes. Los del jugador 2 no se mueven. Vuelve a pintar un héroe para cambiarlo. El menú puede demostrar el par.',
  ),
};
