import { both } from '../../../text/phrase';
import type { KeyMap } from '../../../ui/key-map';
import type { Page } from '../../../ui/page';
import { flightKeys, ON_A_PHONE } from '../guide';
import { narrowed } from '../shapes';
import { SHIP_GLYPHS } from '../text';
import { STATION_POINTER, TOW_LEGEND } from '../tow/text';
import { RIVAL_TOW, shipLookOf } from './draw';

export const TOWING = both(
  'The first piece of a tow is worth 10 points, the second 20, and so on up to 100, but only once you fly through the station. With a tow you cannot reverse.',
  'La primera pieza del remolque vale 10 puntos, la segunda 20, y así hasta 100, pero solo al pasar por la estación. Con remolque no puedes dar media vuelta.',
);

export function guide(keys: KeyMap): Omit<Page, 'title'> {
  const rival = shipLookOf(2, SHIP_GLYPHS.right, false);
  const letters = keys.movementLabel;
  return {
    paragraphs: [
      both(
        'Tow debris to the station. The most points in 90 seconds wins.',
        'Remolca desechos a la estación. Gana quien sume más puntos en 90 segundos.',
      ),
      TOWING,
      both(
        'If you hit a wall, a hazard, a ship or any tow, you drop yours for anyone to take. You are back in two seconds, and for one more you pass through rivals.',
        'Si chocas con una pared, un peligro, una nave o un remolque, sueltas el tuyo y cualquiera puede llevárselo. Vuelves a los dos segundos, y durante uno más atraviesas a los rivales.',
      ),
      both(
        `With two people at one keyboard, ship 1 has ${letters} and ship 2 the arrows.`,
        `Con dos personas en un teclado, la nave 1 usa ${letters} y la 2, las flechas.`,
      ),
    ],
    legend: [
      [shipLookOf(1, SHIP_GLYPHS.right, true), both('your ship', 'tu nave')],
      ...TOW_LEGEND,
      [
        [`${RIVAL_TOW}${SHIP_GLYPHS.right}2`, rival[1]],
        both('a rival and its tow', 'un rival y su remolque'),
      ],
    ],
    keys: flightKeys(keys),
    ...ON_A_PHONE,
    // One column has room for a rival's number, but not for its heading.
    narrowed: (sample) => narrowed(sample.replace(rival[0], '2')),
    pointers: [...ON_A_PHONE.pointers, STATION_POINTER],
  };
}
