import { both } from '../../text/phrase';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { KeyMap } from '../../ui/key-map';
import type { Page } from '../../ui/page';
import { BOLD, INVERSE } from '../../ui/style';
import { LEGEND, pieceGlyph, SIDE_INKS, TILE_LOOKS } from './text';

export function guide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Race your rival for the flags: the first to hold four of the seven wins.',
        'Compite por las banderas: gana quien reúna primero cuatro de las siete.',
      ),
      both(
        'Each side has five numbered pieces, and a turn is one step with one of them. The highlighted piece is the one that will move. Changing piece is free, so pick the one nearest to a flag.',
        'Cada jugador tiene cinco fichas numeradas, y un turno es un paso con una de ellas. La ficha resaltada es la que se moverá. Cambiar de ficha es gratis: elige la que esté más cerca de una bandera.',
      ),
      both(
        'A trap fires once and is gone; () shows where a trap took a piece from. The exit ends the game at once, and whoever has more flags wins.',
        'Cada trampa salta una vez y desaparece; () marca dónde estaba la ficha que movió. La salida acaba la partida al instante, y gana quien tenga más banderas.',
      ),
    ],
    legend: LEGEND,
    keys: [
      [`←↑↓→ ${keys.movementLabel}`, both('take a step', 'dar un paso')],
      [keys.actionKey(1), both("player 1's next piece", 'otra ficha del jugador 1')],
      [keys.actionKey(2), both("player 2's next piece", 'otra ficha del jugador 2')],
      ['tab, 1-5', both('pick one of your pieces', 'elegir una ficha tuya')],
      ['n', both('new maze, before a step', 'otro laberinto, al inicio')],
      ['escape', both('save or leave', 'guardar o salir')],
    ],
  };
}

const POSTER = [
  '###############',
  '#a..#..F..#.t.#',
  '###.#.###.#.#.#',
  '#F.d...s#...#bE',
  '###############',
];

export function drawPoster(frame: Frame, area: Rect): void {
  const looks: Record<string, Span> = {
    '#': TILE_LOOKS.wall,
    '.': TILE_LOOKS.floor,
    F: TILE_LOOKS.flag,
    E: TILE_LOOKS.exit,
    t: TILE_LOOKS.teleport,
    d: TILE_LOOKS.double,
    s: TILE_LOOKS.skip,
    a: [`${pieceGlyph(1, true, frame.ascii)}1`, SIDE_INKS[1] | BOLD | INVERSE],
    b: [`${pieceGlyph(2, true, frame.ascii)}1`, SIDE_INKS[2] | BOLD],
  };
  POSTER.forEach((row, y) => {
    const spans = [...row].map((symbol) => looks[symbol]);
    frame.centre(area.y + y, spans, area.x, area.width);
  });
}
