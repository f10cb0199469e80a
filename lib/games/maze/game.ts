import { both } from '../../text/phrase';
import type { Game } from '../game';

export const MAZE: Game = {
  keyword: both('maze', 'laberinto'),
  title: both('Maze of Shadows', 'Laberinto de las Sombras'),
  tagline: both(
    'Race for the flags. Mind the traps.',
    'Compite por las banderas y evita las trampas.',
  ),
  saveFile: 'Laberinto.txt',
  actionKeys: [
    both("player 1's next piece", 'otra ficha del jugador 1'),
    both("player 2's next piece", 'otra ficha del jugador 2'),
  ],
};
