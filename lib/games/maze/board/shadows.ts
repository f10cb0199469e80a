import { blocksApart, type Cell } from '../../../core/grid';
import { both, phrase } from '../../../text/phrase';
import type { Span } from '../../../ui/frame';
import { silhouette } from '../../../ui/sprite';
import { Ink, Look, wallOf } from '../../../ui/style';
import { SEATS } from '../rules/classic';
import { NOWHERE } from '../rules/geometry';
import type { ShadowsView } from '../rules/shadows';
import { LEGEND, pieceGlyph, TILE_LOOKS, TITLE } from '../ui/text';
import type { Canvas, Scenery } from './canvas';

/** Lamplight by its distance from the nearest piece. It is warm, and what is remembered is cold. */
const LIGHTS: readonly { reach: number; wall: Span; floor: Span }[] = [
  { reach: 2, wall: wallOf(Ink.lamp), floor: [' •', Ink.yellow] },
  { reach: 4, wall: wallOf(Ink.glow), floor: [' ·', Ink.yellow] },
  { reach: Infinity, wall: wallOf(Ink.stone), floor: [' ·', Ink.glow] },
];

export const [{ wall: LIT_WALL }, { floor: LIT_FLOOR }] = LIGHTS;
export const REMEMBERED_FLOOR: Span = [' ·', Ink.faint];
export const REMEMBERED_WALL: Span = ['░░', Ink.wall];

function lookOf({ map, light }: ShadowsView, lamps: readonly Cell[], cell: Cell): Span | undefined {
  const tile = map.tiles[cell];
  if (tile === 'flag') return TILE_LOOKS.flag;
  if (light[cell] === 'dark') return undefined;
  const [glyphs, , sprite] = TILE_LOOKS[tile];
  if (light[cell] === 'remembered') {
    if (sprite) return [glyphs, Look.quiet, silhouette(sprite)];
    return tile === 'wall' ? REMEMBERED_WALL : REMEMBERED_FLOOR;
  }
  if (tile !== 'wall' && tile !== 'floor') return TILE_LOOKS[tile];
  const distance = Math.min(...lamps.map((lamp) => blocksApart(map, lamp, cell)));
  return LIGHTS.find(({ reach }) => distance <= reach)?.[tile];
}

function draw(canvas: Canvas, state: ShadowsView): void {
  const { light, lastSeen, sides } = state;
  // It shows how far the maze goes, where its outer wall has not been seen.
  canvas.drawOutline();
  // A rival's active piece is a secret, so the sides that show theirs are the viewer's.
  const own = SEATS.filter((seat) => sides[seat].active !== NOWHERE);
  const lamps = own.flatMap((seat) => sides[seat].pieces.map(({ cell }) => cell));
  canvas.fill((cell) => lookOf(state, lamps, cell));
  for (const seat of SEATS) {
    const hidden = lastSeen[seat].filter((_, index) => sides[seat].pieces[index].cell === NOWHERE);
    for (const cell of hidden.filter((one) => light[one] === 'remembered')) {
      canvas.put(cell, [`${pieceGlyph(seat, false, canvas.frame.ascii)}?`, Look.quiet]);
    }
  }
}

export const DARK: Scenery<ShadowsView> = {
  title: phrase`${TITLE}, ${both('in the dark', 'a oscuras')}`,
  shortTitle: both('Shadows', 'Sombras'),
  legend: [
    ...LEGEND,
    [REMEMBERED_WALL, both('a wall that you saw earlier', 'pared que viste antes')],
    [[' ?', Look.quiet], both('your rival was last seen here', 'último rastro del rival')],
  ],
  draw,
};
