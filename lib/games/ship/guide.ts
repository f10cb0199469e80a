import { both } from '../../text/phrase';
import { pointerSample } from '../../ui/camera';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import type { KeyMap } from '../../ui/key-map';
import type { Page } from '../../ui/page';
import { narrowed } from './shapes';
import { LOOKS, POINTERS, shipLook } from './text';

/** The keys of every mode. */
export function flightKeys(keys: KeyMap): Hint[] {
  return [
    [`←↑↓→ ${keys.movementLabel}`, both('launch and steer', 'despegar y girar')],
    ['8 4 6 2', both('the same, on the keypad', 'igual, con los números')],
    [keys.choose('p', 'space'), both('pause', 'pausa')],
    ['escape', both('save or leave', 'guardar o salir')],
  ];
}

/** What every mode's page adds on a phone. */
export const ON_A_PHONE = {
  narrowed,
  phoneKeys: [
    ['tap', both('on a side of the ship: fly that way', 'a un lado de la nave: volar hacia allí')],
  ],
  pointers: [
    [pointerSample(...POINTERS.debris), both('debris out of sight', 'desecho fuera de la vista')],
    [pointerSample(...POINTERS.danger), both('danger out of sight', 'peligro fuera de la vista')],
  ],
} as const satisfies Partial<Page>;

export const AIM = both(
  'Collect all the space debris, and touch nothing else.',
  'Recoge todos los desechos espaciales sin tocar nada más.',
);
export const SCORING = both(
  'The three levels have 3, 5 and 7 pieces of debris. Collect them all and you win (GANA). You may then fly on, through fuller and faster levels. Hit a hazard or a wall and you lose (PIERDE). Each piece scores one point.',
  'Los tres niveles tienen 3, 5 y 7 desechos. Si los recoges todos, ganas, y puedes seguir volando por niveles cada vez más llenos y rápidos. Si chocas con un peligro o una pared, pierdes. Cada desecho vale un punto.',
);

export function guide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      AIM,
      both(
        'An arrow launches the ship, and it keeps going by itself until another arrow turns it. It can also reverse. It waits for you at the start of each level and after a pause.',
        'Pulsa una flecha y la nave avanzará sola hasta que pulses otra. También puede dar media vuelta. Te espera al empezar cada nivel y después de una pausa.',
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
