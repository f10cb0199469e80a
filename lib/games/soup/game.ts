import { both } from '../../text/phrase';
import type { Game } from '../game';

export const SOUP: Game = {
  keyword: both('soup', 'sopa'),
  title: both('Number Soup', 'Sopa de Números'),
  tagline: both('Seven numbers in a sea of digits.', 'Siete números en un mar de cifras.'),
  saveFile: 'Juego.txt',
};
