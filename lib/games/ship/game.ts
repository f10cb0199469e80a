import { both } from '../../text/phrase';
import type { Game } from '../game';

export const SHIP: Game = {
  keyword: both('ship', 'nave'),
  title: both('Space Sweeper', 'Nave Recolectora'),
  tagline: both(
    'Collect debris in a ship with no brakes.',
    'Recoge desechos en una nave sin frenos.',
  ),
  saveFile: 'Nave.txt',
};
