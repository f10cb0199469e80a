import type { Cell } from '../../../core/grid';
import { both, phrase } from '../../../text/phrase';
import type { Span } from '../../../ui/frame';
import { Ink, Look } from '../../../ui/style';
import { SEATS } from '../rules/classic';
import { NOWHERE } from '../rules/geometry';
import type { ShadowsView } from '../rules/shadows';
import { pieceGlyph, TILE_LOOKS, TITLE } from '../ui/text';
import type { Canvas, Scenery } from './canvas';

export const LIT_FLOOR: Span = [' ·', Ink.yellow];
export const REMEMBERED_FLOOR: Span = [' ·', Ink.faint];
export const REMEMBERED_WALL: Span = ['░░', Ink.wall];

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

export const DARK: Scenery<ShadowsView> = {
  title: phrase`${TITLE}, ${both('in the dark', 'a oscuras')}`,
  shortTitle: both('Shadows', 'Sombras'),
  draw,
};
