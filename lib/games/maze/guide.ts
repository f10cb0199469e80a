import { both } from '../../text/phrase';
import { pointerSample } from '../../ui/camera';
import type { Frame, Rect, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import type { KeyMap } from '../../ui/key-map';
import type { LegendEntry, Page } from '../../ui/page';
import { BOLD, INVERSE } from '../../ui/style';
import type { ModeUi } from '../mode-ui';
import { EXIT_MARK, LEGEND, pieceGlyph, SIDE_INKS, TILE_LOOKS } from './text';

export const PHONE_KEYS: readonly Hint[] = [
  ['0', both('walk on to a junction', 'seguir hasta un cruce')],
  ['tap', both('on a piece of yours: pick it', 'en una ficha tuya: elegirla')],
];

export const POINTERS: readonly LegendEntry[] = [
  [pointerSample(TILE_LOOKS.flag[1]), both('a flag out of sight', 'bandera fuera de la vista')],
  [
    pointerSample(TILE_LOOKS.exit[1], EXIT_MARK),
    both('an exit out of sight', 'salida fuera de la vista'),
  ],
  [
    pointerSample(SIDE_INKS[2], pieceGlyph(2, true, false)),
    both('a rival out of sight', 'rival fuera de la vista'),
  ],
];

export const WALKING_KEYS: readonly Hint[] = [
  ['space', both('walk on to a junction', 'seguir hasta un cruce')],
  ['shift ←↑↓→', both('set off to a junction', 'ir hasta un cruce')],
  ['', both('or click where to go', 'o haz clic en el destino')],
];

export function guide(keys: KeyMap): Omit<Page, 'title'> {
  return {
    paragraphs: [
      both(
        'Race through a maze of Tartaria: the first to take 4 of the 7 flags wins.',
        'Compite en un laberinto de Tartaria: gana quien reúna 4 de las 7 banderas.',
      ),
      both(
        'Each side has five numbered pieces, and a turn is one step with one of them. The highlighted piece is the one that will move. Changing piece is free, so pick the one nearest to a flag.',
        'Cada jugador tiene cinco fichas numeradas, y un turno es un paso con una de ellas. La ficha resaltada es la que se moverá. Cambiar de ficha es gratis: elige la que esté más cerca de una bandera.',
      ),
      both(
        'A trap fires once and is gone; () shows where a trap took a piece from. The exit ends the game at once, and whoever has more flags wins.',
        'Cada trampa actúa una vez y desaparece; () marca de dónde sacó a una ficha. La salida termina la partida al instante, y gana quien tenga más banderas.',
      ),
    ],
    legend: LEGEND,
    keys: duelKeys(keys),
    phoneKeys: PHONE_KEYS,
    pointers: POINTERS,
  };
}

export function duelKeys(keys: KeyMap): Hint[] {
  return [
    [`←↑↓→ ${keys.movementLabel}`, both('take a step', 'dar un paso')],
    ...WALKING_KEYS,
    [
      `${keys.actionLabel(1)}, ${keys.actionLabel(2)}`,
      both('player 1, 2: next piece', 'jugador 1, 2: otra ficha'),
    ],
    ['tab, 1-5', both('pick one of your pieces', 'elegir una ficha tuya')],
    ['n', both('new maze, before a step', 'otro mapa, al empezar')],
    ['escape', both('save or leave', 'guardar o salir')],
  ];
}

const POSTER = [
  '###############',
  '#a..#..F..#.t.#',
  '###.#.###.#.#.#',
  '#F.d...s#...#bE',
  '###############',
];

/** `rows` are drawn with the classic maze's symbols, and any `extra` ones. */
export function posterOf(
  rows: readonly string[],
  extra: Readonly<Record<string, Span>> = {},
): ModeUi['drawPoster'] {
  return (frame: Frame, area: Rect): void => {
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
      ...extra,
    };
    rows.forEach((row, y) => {
      const spans = [...row].map((symbol) => looks[symbol]);
      frame.centre(area.y + y, spans, area.x, area.width);
    });
  };
}

export const drawPoster = posterOf(POSTER);
