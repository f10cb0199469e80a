import { both } from '../../../text/phrase';
import type { KeyMap } from '../../../ui/key-map';
import type { Page } from '../../../ui/page';
import { flightKeys, ON_A_PHONE } from '../guide';
import { STATION_POINTER, TOW_LEGEND } from '../tow/text';
import { COMET, MINES, PICK_UPS } from './text';

export const AIM = both(
  'Tow the debris to the station. You have three lives, and waves never end.',
  'Remolca los desechos a la estación. Tienes tres vidas y oleadas sin fin.',
);
export const TOWING = both(
  'The first piece of a tow is worth 10 points, the second 20, and so on up to 100, but only once you fly through the station. With a tow you cannot reverse, and flying into it is a crash. A crash costs a life and the tow.',
  'La primera pieza del remolque vale 10 puntos, la segunda 20, y así hasta 100, pero solo al pasar por la estación. Con remolque no puedes dar media vuelta ni cruzarlo. Si chocas, pierdes una vida y el remolque.',
);

export function guide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      AIM,
      TOWING,
      both(
        'Mines patrol back and forth. A dashed line shows where a comet is about to fly. If they cross your tow, a mine takes one piece and a comet cuts it.',
        'Las minas van y vienen. Una línea de rayas avisa por dónde pasará un cometa. Si cruzan tu remolque, la mina se lleva una pieza y el cometa lo corta.',
      ),
    ],
    legend: [
      ...TOW_LEGEND,
      [MINES.right, both('mine, and where it is going', 'mina, y hacia dónde va')],
      [COMET.warning, both('a comet is coming', 'viene un cometa')],
      [PICK_UPS.shield, both('shield, for 8 seconds', 'escudo, durante 8 segundos')],
      [PICK_UPS.magnet, both('magnet, for 12 seconds', 'imán, durante 12 segundos')],
      [PICK_UPS.life, both('extra life', 'vida extra')],
    ],
    keys: flightKeys(keys),
    ...ON_A_PHONE,
    pointers: [...ON_A_PHONE.pointers, STATION_POINTER],
  };
}
