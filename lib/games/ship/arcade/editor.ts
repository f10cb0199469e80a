import { both } from '../../../text/phrase';
import { NO_OR_YES, numberChoices, type MapEditing } from '../../editing';
import { FIELD_BRUSHES, SHIP_BRUSH, shipEditing, SPEED_SETTING } from '../editor';
import { STATION } from '../tow/text';
import { COMETS, DRIFT, HOME, LIVES_LEFT, TOW } from './format';
import { LIVES } from './rules';
import { MINES, PICK_UPS } from './text';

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
