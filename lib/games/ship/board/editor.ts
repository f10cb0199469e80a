import { both } from '../../../text/phrase';
import { Ink } from '../../../ui/style';
import type { Brush, MapEditing, Setting } from '../../editing';
import { NO_OR_YES, numberChoices } from '../../options';
import { COMETS, DRIFT, HOME, LIVES_LEFT, TOW } from '../format/arcade';
import { SPEED, WRAP } from '../format/classic';
import { SPEED_CHOICE } from '../game';
import { LIVES } from '../rules/arcade';
import { FIELD_SIZE } from '../rules/classic-deal';
import { LOOKS, MINES, PICK_UPS, shipLook, STATION } from './sprites';

const SHIP_BRUSH: Brush = {
  symbol: '@',
  name: both('ship', 'nave'),
  look: shipLook('up'),
  isPiece: true,
  isOnly: true,
};

const FIELD_BRUSHES: readonly Brush[] = [
  { symbol: '#', name: both('wall', 'pared'), look: LOOKS.wall, fitsBorder: true },
  { symbol: '.', name: both('space', 'espacio'), look: ['.', Ink.faint] },
  { symbol: '*', name: both('debris', 'desecho'), look: LOOKS.debris },
  { symbol: 'X', name: both('hazard', 'peligro'), look: LOOKS.hazard },
];

const SPEED_SETTING: Setting = {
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

export const arcadeEditing: MapEditing = {
  ...shipEditing,
  brushes: [
    ...FIELD_BRUSHES,
    { ...SHIP_BRUSH, outdates: [HOME, TOW] },
    { symbol: '$', name: both('station', 'estación'), look: STATION },
    { symbol: '^', name: both('mine going up', 'mina que sube'), look: MINES.up },
    { symbol: 'v', name: both('mine going down', 'mina que baja'), look: MINES.down },
    { symbol: '<', name: both('mine going left', 'mina a la izq.'), look: MINES.left },
    { symbol: '>', name: both('mine going right', 'mina a la der.'), look: MINES.right },
    { symbol: 'O', name: both('shield', 'escudo'), look: PICK_UPS.shield },
    { symbol: 'U', name: both('magnet', 'imán'), look: PICK_UPS.magnet },
    { symbol: '+', name: both('extra life', 'vida extra'), look: PICK_UPS.life },
  ],
  settings: [
    SPEED_SETTING,
    {
      label: both('Lives', 'Vidas'),
      about: both('How many lives the player starts with.', 'Con cuántas vidas se empieza.'),
      field: LIVES_LEFT,
      choices: numberChoices([1, 2, 3, 4, 5]),
      usual: LIVES,
    },
    {
      label: both('Comets', 'Cometas'),
      about: both(
        'The ticks from one comet to the next.',
        'Los avances entre un cometa y el siguiente.',
      ),
      field: COMETS,
      choices: [[0, both('none', 'ninguno')], ...numberChoices([120, 90, 60, 45, 30, 20])],
      usual: 0,
    },
    {
      label: both('Drift', 'Deriva'),
      about: both('Whether the debris moves.', 'Si los desechos se mueven.'),
      field: DRIFT,
      choices: NO_OR_YES,
      usual: false,
    },
  ],
  starter: { map: shipEditing.starter.map.with(3, '#..........$...........#') },
  advice: both(
    'Draw one ship, and a station and debris that it can reach.',
    'Dibuja una nave, y una estación y desechos a los que pueda llegar.',
  ),
};
