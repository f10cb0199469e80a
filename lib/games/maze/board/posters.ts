import type { Frame, Rect, Span } from '../../../ui/frame';
import { BOLD, Ink, INVERSE, wallOf } from '../../../ui/style';
import type { ModeUi } from '../../mode-ui';
import { HEROES_WALL, PUZZLE_WALL, REACHABLE } from '../ui/heroes-text';
import { pieceGlyph, SIDE_INKS, TILE_LOOKS } from '../ui/text';
import { LIT_FLOOR, LIT_WALL, REMEMBERED_FLOOR, REMEMBERED_WALL } from './shadows';

// Each mode's picture in the menus.

const CLASSIC_POSTER = [
  '###############',
  '#a..#..F..#.t.#',
  '###.#.###.#.#.#',
  '#F.d...s#...#bE',
  '###############',
];

/** `rows` are drawn with the classic maze's symbols, and any `extra` ones. */
function posterOf(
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

export const drawClassicPoster = posterOf(CLASSIC_POSTER);

const SHADOWS_POSTER = [
  '%%%%####       ',
  '%,,,.a.#    F  ',
  '%,%%#.##       ',
  '  F #.t#  F    ',
  '    ####       ',
];

export const drawShadowsPoster = posterOf(SHADOWS_POSTER, {
  '#': LIT_WALL,
  '%': REMEMBERED_WALL,
  ',': REMEMBERED_FLOOR,
  '.': LIT_FLOOR,
  ' ': TILE_LOOKS.floor,
});

const HEROES_POSTER = [
  '###############',
  '#G***#..F..#.Y#',
  '###*##.#.#.#.##',
  '#B.*F.s..#...F#',
  '###############',
];

export const drawHeroesPoster = posterOf(HEROES_POSTER, {
  '#': HEROES_WALL,
  G: ['●G', SIDE_INKS[1] | BOLD | INVERSE],
  Y: ['■Y', SIDE_INKS[2] | BOLD],
  B: ['▲B', SIDE_INKS[3] | BOLD],
  '*': [REACHABLE[0], SIDE_INKS[1]],
});

export const drawPuzzlePoster = posterOf(
  ['#########', '#G..#F#F#', '#.#F#.#.#', '#F#...A.#', '#########'],
  { '#': PUZZLE_WALL, G: ['●G', SIDE_INKS[1] | BOLD | INVERSE], A: ['●A', SIDE_INKS[1] | BOLD] },
);

export const drawExpeditionPoster = posterOf(
  ['gggggiiiiiddddd', 'gG..g..F.id..Sd', 'g.g...ii....d.d', 'gF.gg.F..idF..d', 'gggggiiiiiddddd'],
  {
    g: wallOf(Ink.grass),
    i: wallOf(Ink.ice),
    d: wallOf(Ink.dusk),
    G: ['●G', SIDE_INKS[1] | BOLD | INVERSE],
    S: ['■G', SIDE_INKS[2] | BOLD],
  },
);
