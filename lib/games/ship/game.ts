import { both } from '../../text/phrase';
import type { Game } from '../game';

export const SHIP: Game = {
  keyword: both('ship', 'nave'),
  title: both('Space Sweeper', 'Nave Recolectora'),
  tagline: both('Sweep up the debris. It never brakes.', 'Recoge desechos en una nave sin frenos.'),
  saveFile: 'Nave.txt',
};
