import { both } from '../../../text/phrase';
import { pointerSample } from '../../../ui/camera';
import type { Frame, Rect, Span } from '../../../ui/frame';
import type { Hint } from '../../../ui/hints';
import type { KeyMap } from '../../../ui/key-map';
import type { LegendEntry, Page } from '../../../ui/page';
import { ARCADE_AIM, ARCADE_TOWING, ARENA_TOWING, CLASSIC_AIM, SCORING } from '../ui/text';
import { shipLookOf } from './arena';
import {
  COMET,
  cometLook,
  LOOKS,
  MINES,
  narrowed,
  OWN_TOW,
  PICK_UPS,
  POINTERS,
  SHIP_GLYPHS,
  shipLook,
  STATION,
} from './sprites';

/** The keys of every mode. */
function flightKeys(keys: KeyMap): Hint[] {
  return [
    [`←↑↓→ ${keys.movementLabel}`, both('launch and steer', 'despegar y girar')],
    ['8 4 6 2', both('the same, on the keypad', 'igual, con los números')],
    [keys.choose('p', 'space'), both('pause', 'pausa')],
    ['escape', both('save or leave', 'guardar o salir')],
  ];
}

/** What every mode's page adds on a phone. */
const ON_A_PHONE = {
  narrowed,
  phoneKeys: [
    ['tap', both('on a side of the ship: fly that way', 'a un lado de la nave: volar hacia allí')],
  ],
  pointers: [
    [pointerSample(...POINTERS.debris), both('debris out of sight', 'desecho fuera de la vista')],
    [pointerSample(...POINTERS.danger), both('danger out of sight', 'peligro fuera de la vista')],
  ],
} as const satisfies Partial<Page>;

export function classicGuide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      CLASSIC_AIM,
      both(
        'An arrow launches the ship, and it keeps going by itself until another arrow turns it. It can also reverse. It waits for you at the start of each level and after a pause.',
        'Presiona una flecha y la nave avanzará sola hasta que presiones otra. También puede dar media vuelta. Te espera al empezar cada nivel y después de una pausa.',
      ),
      SCORING,
    ],
    legend: [
      [shipLook('right'), both('your ship', 'tu nave')],
      [LOOKS.debris, both('debris: collect it', 'desecho: recógelo')],
      [LOOKS.hazard, both('hazard: keep clear', 'peligro: esquívalo')],
      [LOOKS.wall, both('wall: keep clear', 'pared: esquívala')],
      [LOOKS.openBorder, both('open border: fly through it', 'borde abierto: puedes cruzarlo')],
    ],
    keys: [...flightKeys(keys), ['c', both('fly on after winning', 'seguir tras ganar')]],
    ...ON_A_PHONE,
  };
}

const POSTER = [
  '  .      *    .',
  '     X       . ',
  '. --->    *    ',
  '   .        X  ',
  ' *      .      ',
];

export function drawPoster(frame: Frame, area: Rect): void {
  const looks: Record<string, Span | undefined> = {
    '.': LOOKS.star,
    '*': LOOKS.debris,
    X: LOOKS.hazard,
    '-': LOOKS.trail,
    '>': shipLook('right'),
  };
  const left = area.x + Math.floor(area.width / 2) - POSTER[0].length;
  POSTER.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const look = looks[symbol];
      if (look) frame.spans(left + x * 2, area.y + y, [look]);
    }),
  );
}

const TOW_LEGEND: readonly LegendEntry[] = [
  [OWN_TOW, both('your tow', 'tu remolque')],
  [LOOKS.debris, both('debris: collect it', 'desecho: recógelo')],
  [STATION, both('station: fly through it', 'estación: pasa por ella')],
  [LOOKS.hazard, both('hazard: keep clear', 'peligro: esquívalo')],
];

const STATION_POINTER: LegendEntry = [
  pointerSample(...POINTERS.station),
  both('the station, out of sight', 'estación fuera de la vista'),
];

export function arcadeGuide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      ARCADE_AIM,
      ARCADE_TOWING,
      both(
        'Mines patrol back and forth. A dashed line shows where a comet is about to fly. If they cross your tow, a mine takes one piece and a comet cuts it.',
        'Las minas van y vienen. Una línea de rayas avisa por dónde pasará un cometa. Si cruzan tu remolque, la mina se lleva una pieza y el cometa lo corta.',
      ),
    ],
    legend: [
      [shipLook('right'), both('your ship', 'tu nave')],
      ...TOW_LEGEND,
      [MINES.right, both('mine, and where it is going', 'mina, y hacia dónde va')],
      [COMET.warning, both('a comet is coming', 'viene un cometa')],
      [
        [`${cometLook('right')[0]}${COMET.row[0]}`, COMET.row[1]],
        both('a comet, and its path', 'un cometa y su camino'),
      ],
      [PICK_UPS.shield, both('shield, for 8 seconds', 'escudo, durante 8 segundos')],
      [PICK_UPS.magnet, both('magnet, for 12 seconds', 'imán, durante 12 segundos')],
      [PICK_UPS.life, both('extra life', 'vida extra')],
    ],
    keys: flightKeys(keys),
    ...ON_A_PHONE,
    pointers: [...ON_A_PHONE.pointers, STATION_POINTER],
  };
}

export function arenaGuide(keys: KeyMap): Omit<Page, 'title'> {
  const rival = shipLookOf(2, SHIP_GLYPHS.right, false);
  const letters = keys.movementLabel;
  return {
    paragraphs: [
      both(
        'Tow debris to the station. The most points in 90 seconds wins.',
        'Remolca desechos a la estación. Gana quien sume más puntos en 90 segundos.',
      ),
      ARENA_TOWING,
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
        [`${LOOKS.rivalTow[0]}${SHIP_GLYPHS.right}2`, rival[1]],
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
