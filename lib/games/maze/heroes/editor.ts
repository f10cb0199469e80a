import { cycle } from '../../../core/lists';
import { seatsUpTo } from '../../../core/rules';
import { wordsOf } from '../../../repository/syntax/sheet';
import { lookUp } from '../../../text/keywords';
import { both } from '../../../text/phrase';
import { BOLD } from '../../../ui/style';
import type { MapEditing, PieceList } from '../../editing';
import { GROUND_BRUSHES, mazeEditing, pieceBrush, SKIP_BRUSH } from '../editor';
import { letterOfSeat, PLAYER_LETTERS } from '../format-letters';
import { PIECES } from '../format-pieces';
import { SIDE_INKS } from '../text';
import { TEAMS } from './format-letters';
import { HERO_KINDS, MOST_PLAYERS } from './roster';
import { HERO_NAMES, letterOf } from './text';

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
      look: [`${seat}${kind ? letterOf(kind) : '?'}`, SIDE_INKS[seat] | BOLD],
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
