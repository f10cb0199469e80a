import { both } from '../../text/phrase';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { KeyMap } from '../../ui/key-map';
import type { Page } from '../../ui/page';
import { LOOKS, shipLook } from './text';

export function guide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Collect all the space debris, and touch nothing else.',
        'Recoge todos los desechos espaciales sin tocar nada más.',
      ),
      both(
        'An arrow launches the ship, and it keeps going by itself until another arrow turns it. It can turn right round. It waits for you at the start of each level and after a pause.',
        'Una flecha pone la nave en marcha, y sigue avanzando sola hasta que otra flecha la gira. Puede dar media vuelta. Te espera al empezar cada nivel y después de una pausa.',
      ),
      both(
        'The three levels have 3, 5 and 7 pieces of debris. Clear them all for GANA (you win), then fly on if you dare: each level is fuller and faster. A hazard or a wall is PIERDE (you lose). Your score is the debris collected.',
        'Los tres niveles tienen 3, 5 y 7 desechos. Si los limpias, GANA, y puedes seguir volando: cada nivel trae más objetos y más velocidad. Si tocas un peligro o una pared, PIERDE. Tu puntaje son los desechos recogidos.',
      ),
    ],
    legend: [
      [shipLook('right'), both('your ship', 'tu nave')],
      [LOOKS.debris, both('debris: collect it', 'desecho: recógelo')],
      [LOOKS.hazard, both('hazard: keep clear', 'peligro: esquívalo')],
      [LOOKS.wall, both('wall: keep clear', 'pared: esquívala')],
      [LOOKS.openBorder, both('with wrap: fly through', 'sin bordes: se atraviesa')],
    ],
    keys: [
      [`←↑↓→ ${keys.movementLabel}`, both('launch and steer', 'despegar y dirigir')],
      [keys.choose('p', 'space'), both('pause', 'pausa')],
      ['c', both('fly on after GANA', 'seguir tras GANA')],
      ['escape', both('save or leave', 'guardar o salir')],
    ],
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
