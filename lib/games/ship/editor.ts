import { both } from '../../text/phrase';
import { Ink } from '../../ui/style';
import { NO_OR_YES, type Brush, type MapEditing, type Setting } from '../editing';
import { SPEED, WRAP } from './format';
import { FIELD_SIZE } from './generate';
import { SPEED_CHOICE } from './options';
import { LOOKS, shipLook } from './text';

export const SHIP_BRUSH: Brush = {
  symbol: '@',
  name: both('ship', 'nave'),
  look: shipLook('up'),
  isPiece: true,
  isOnly: true,
};

export const FIELD_BRUSHES: readonly Brush[] = [
  { symbol: '#', name: both('wall', 'pared'), look: LOOKS.wall, fitsBorder: true },
  { symbol: '.', name: both('space', 'espacio'), look: ['.', Ink.faint] },
  { symbol: '*', name: both('debris', 'desecho'), look: LOOKS.debris },
  { symbol: 'X', name: both('hazard', 'peligro'), look: LOOKS.hazard },
];

export const SPEED_SETTING: Setting = {
  ...SPEED_CHOICE,
  about: both('How fast the ship flies.', 'Lo rápido que vuela la nave.'),
  field: SPEED,
};

export const shipEditing: MapEditing = {
  kind: 'map',
  brushes: [...FIELD_BRUSHES, SHIP_BRUSH],
  largest: FIELD_SIZE,
  settings: [
    SPEED_SETTING,
    {
      label: both('Open border', 'Sin bordes'),
      about: both(
        'Whether the ship flies out at one side and in at the other.',
        'Si la nave sale por un lado y entra por el otro.',
      ),
      field: WRAP,
      choices: NO_OR_YES,
      usual: false,
    },
  ],
  starter: {
    map: [
      '########################',
      ...Array<string>(6).fill('#......................#'),
      '#....@............*....#',
      ...Array<string>(6).fill('#......................#'),
      '########################',
    ],
  },
  advice: both(
    'Draw one ship, and debris that it can reach.',
    'Dibuja una nave y desechos a los que pueda llegar.',
  ),
};
