import type { Cell } from '../../../core/grid';
import { both, phrase } from '../../../text/phrase';
import type { Span } from '../../../ui/frame';
import { Ink, Look } from '../../../ui/style';
import type { ModeUi } from '../../mode-ui';
import { duelUi } from '../duel-ui';
import type { Canvas } from '../canvas';
import { NOWHERE } from '../geometry';
import { duelKeys, PHONE_KEYS, POINTERS, posterOf } from '../guide';
import type { MazeEvent, MazeMove } from '../rules';
import type { Scenery } from '../scenery';
import { SEATS } from '../seats';
import { summary } from '../summary';
import { INK, LEGEND, pieceGlyph, TILE_LOOKS, TITLE } from '../text';
import type { ShadowsView } from './rules';

const LIT_FLOOR: Span = [' ·', Ink.yellow];
const REMEMBERED_FLOOR: Span = [' ·', Ink.faint];
const REMEMBERED_WALL: Span = ['░░', Ink.wall];

function lookOf({ map, light }: ShadowsView, cell: Cell): Span | undefined {
  const tile = map.tiles[cell];
  if (tile === 'flag') return TILE_LOOKS.flag;
  switch (light[cell]) {
    case 'lit':
      return tile === 'floor' ? LIT_FLOOR : TILE_LOOKS[tile];
    case 'remembered':
      if (tile === 'wall') return REMEMBERED_WALL;
      return tile === 'floor' ? REMEMBERED_FLOOR : [TILE_LOOKS[tile][0], Look.quiet];
    case 'dark':
      return undefined;
  }
}

function draw(canvas: Canvas, state: ShadowsView): void {
  const { light, lastSeen, sides } = state;
  // It shows how far the maze goes, where its outer wall has not been seen.
  canvas.drawOutline();
  canvas.fill((cell) => lookOf(state, cell));
  for (const seat of SEATS) {
    const hidden = lastSeen[seat].filter((_, index) => sides[seat].pieces[index].cell === NOWHERE);
    for (const cell of hidden.filter((one) => light[one] === 'remembered')) {
      canvas.put(cell, [`${pieceGlyph(seat, false, canvas.frame.ascii)}?`, Look.quiet]);
    }
  }
}

const SCENERY: Scenery<ShadowsView> = {
  title: phrase`${TITLE}, ${both('in the dark', 'a oscuras')}`,
  shortTitle: both('Shadows', 'Sombras'),
  isDark: true,
  draw,
  certainMap: ({ map, light }) => ({
    ...map,
    tiles: map.tiles.map((tile, cell) =>
      light[cell] === 'dark' && tile !== 'flag' ? 'wall' : tile,
    ),
  }),
};

const POSTER = [
  '%%%%####       ',
  '%,,,.a.#    F  ',
  '%,%%#.##       ',
  '  F #.t#  F    ',
  '    ####       ',
];

export const shadowsUi: ModeUi<ShadowsView, MazeMove, MazeEvent> = {
  ink: INK,
  ...duelUi(SCENERY),
  summary,
  guide: (keys) => ({
    paragraphs: [
      both(
        'Night has fallen on Tartaria. The first to take 10 of the 19 flags wins.',
        'Es de noche en Tartaria. Gana quien reúna 10 de las 19 banderas.',
      ),
      both(
        'A turn is one step with one of your five pieces. Flags glow, but walls, traps and your rival show only along straight lines from your pieces. What you have seen stays dimly drawn. Either exit ends the game, and whoever has more flags wins.',
        'Un turno es un paso con una de tus cinco fichas. Las banderas brillan, pero las paredes, las trampas y el rival solo se ven en línea recta desde tus fichas. Lo que ya has visto queda dibujado más tenue. Si alguien toma una de las dos salidas, gana quien tenga más banderas.',
      ),
      both(
        'The left half mirrors the right, except for the traps. So what you see on one side tells you the other, and each rival piece starts opposite one of yours. The exits are at the top and bottom centre.',
        'Salvo por las trampas, cada mitad es el reflejo de la otra: lo que ves en un lado te descubre el otro, y cada ficha rival empieza frente a una tuya. Las salidas están arriba y abajo, en el centro.',
      ),
    ],
    legend: [
      ...LEGEND,
      [REMEMBERED_WALL, both('a wall that you saw earlier', 'pared que viste antes')],
      [['?', Look.quiet], both('your rival was last seen here', 'último rastro del rival')],
    ],
    keys: duelKeys(keys),
    phoneKeys: PHONE_KEYS,
    pointers: POINTERS,
  }),
  drawPoster: posterOf(POSTER, {
    '%': REMEMBERED_WALL,
    ',': REMEMBERED_FLOOR,
    '.': LIT_FLOOR,
    ' ': TILE_LOOKS.floor,
  }),
};
