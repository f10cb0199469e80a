import { DIRECTIONS, type Direction } from '../../../core/grid';
import type { Sprite } from '../../../ui/frame';
import { repainted, sprites, turned } from '../../../ui/sprite';
import { BOLD, Ink, INVERSE, UNDERLINE, WALL, wallOf, type Style } from '../../../ui/style';
import type { PickUpKind } from '../rules/arcade-deal';

export const INK = Ink.cyan;

/** A thing's glyphs at the usual size, its style and its sprite. `SHAPES` has its other sizes in text. */
export type Tile = readonly [glyphs: string, style: Style, sprite?: Sprite];

/** Those that fly point up. N is a place for the seat's number. */
const FLYING = sprites(
  ['ship', 'numbered', 'mine', 'comet', 'station', 'ghost'],
  `
  .ww.  .##.  r..r  .ww.  ..gg  .##.
  .##.  .##.  rwwr  oyyo  .ggw  .##.
  ####  #N##  rrrr  .oo.  ggw.  #..#
  #oo#  #..#  .rr.  .o..  gw.y  #..#`,
);

const ART = sprites(
  ['debris', 'tow', 'rivalTow', 'hazard', 'wreck', 'pad', 'warning', 'shield', 'magnet', 'life'],
  `
  .yy.  .##.  ####  r..r  r.or  gggg  .oo.  vvvv  w..w  p..p
  ywyy  ####  #..#  .rr.  oyy.  gwwg  .oo.  vwwv  v..v  pppp
  yyyy  ####  #..#  .rr.  .yyo  gwwg  ....  vvvv  v..v  pppp
  .yy.  .##.  ####  r..r  ro.r  gggg  .oo.  .vv.  .vv.  .pp.`,
);

const [SHIP, NUMBERED, MINE_ART, COMET_ART, QUARTER, GHOST] = Object.values(FLYING).map(turned);

const PALETTES = [Ink.wall, Ink.sea, Ink.rust, Ink.dusk, Ink.ice];
const WAVES_A_PALETTE = 3;

export function paletteOf(wave: number): { wall: Tile; star: Tile } {
  const ink = PALETTES[Math.floor((wave - 1) / WAVES_A_PALETTE) % PALETTES.length];
  return { wall: wallOf(ink), star: ['.', ink] };
}

export const SHIP_GLYPHS: Readonly<Record<Direction, string>> = {
  up: '▲',
  down: '▼',
  left: '◄',
  right: '►',
};

/** Inverse, so that it is the first thing that the eye finds. */
export function shipLook(heading: Direction): Tile {
  return [`${SHIP_GLYPHS[heading]} `, INK | INVERSE, SHIP[heading]];
}

export function shieldedLook(heading: Direction): Tile {
  return [`${SHIP_GLYPHS[heading]}O`, Ink.violet | INVERSE, SHIP[heading]];
}

const GHOST_GLYPHS: Readonly<Record<Direction, string>> = {
  up: '△&',
  down: '▽&',
  left: '◁&',
  right: '▷&',
};

/** Hollow, and with a mark that nothing else has, so that it is told apart without colour too. */
export function ghostLook(heading: Direction): Tile {
  return [GHOST_GLYPHS[heading], Ink.dim, GHOST[heading]];
}

/** In the arena, only the viewer's own ship has a white nose and a flame. */
export function arenaSprite(heading: Direction, seat: number, isOwn: boolean): Sprite {
  return isOwn ? SHIP[heading] : repainted(NUMBERED[heading], 'N', String(seat));
}

export const LOOKS = {
  wall: WALL,
  openBorder: ['::', Ink.wall],
  debris: ['◆', Ink.yellow | BOLD, ART.debris],
  /** Fills both columns, to cover what is under it. One style is also fewer bytes to send. */
  looseDebris: ['◆ ', Ink.yellow, ART.debris],
  hazard: ['XX', Ink.red | BOLD, ART.hazard],
  crash: ['**', Ink.red | BOLD | INVERSE, ART.wreck],
  /** Not `**`, which in ASCII would look like the debris that a crash drops in the arena. */
  wreck: ['%%', Ink.red, ART.wreck],
  rivalTow: ['[]', Ink.plain, ART.rivalTow],
  trail: ['•', Ink.blue],
  star: ['.', Ink.faint],
} as const satisfies Record<string, Tile>;

/** The arrow on an edge towards something out of sight. */
export type Pointer = readonly [ink: Style, mark: string];

export const POINTERS = {
  debris: [Ink.yellow, ''],
  station: [Ink.green, '$'],
  danger: [Ink.red, 'X'],
} as const satisfies Record<string, Pointer>;

export const STATION: Tile = ['$$', Ink.green | BOLD, ART.pad];
export const OWN_TOW: Tile = ['()', INK, ART.tow];

/** Four cells in a square make one round station. `has` tells where it goes on from this cell. */
export function stationLook(has: (direction: Direction) => boolean): Tile {
  if (has('left') === has('right') || has('up') === has('down')) return STATION;
  const turn = has('down') ? (has('right') ? 'up' : 'right') : has('left') ? 'down' : 'left';
  return [STATION[0], STATION[1], QUARTER[turn]];
}

const MINE = Ink.red;
const PICK_UP = Ink.violet | BOLD | UNDERLINE;

/** A hazard with an arrow: it is as deadly, and it moves. */
export const MINES: Readonly<Record<Direction, Tile>> = {
  up: ['X↑', MINE, MINE_ART.up],
  down: ['X↓', MINE, MINE_ART.down],
  left: ['←X', MINE, MINE_ART.left],
  right: ['X→', MINE, MINE_ART.right],
};

export const COMET = {
  warning: ['!!', Ink.orange | BOLD, ART.warning],
  row: ['--', Ink.orange],
  column: ['|', Ink.orange],
} as const satisfies Record<string, Tile>;

export function cometLook(heading: Direction): Tile {
  return ['@@', Ink.orange | BOLD, COMET_ART[heading]];
}

export const PICK_UPS: Readonly<Record<PickUpKind, Tile>> = {
  shield: ['O', PICK_UP, ART.shield],
  magnet: ['U', PICK_UP, ART.magnet],
  life: ['+1', PICK_UP, ART.life],
};

/** A thing in a narrow cell, and the two rows of it in a large one. */
type Shape = readonly [narrow: string, top: string, bottom: string];

/** `#` is filled with what follows a ship's arrow: a shield or a seat's number. */
const HULLS: Readonly<Record<Direction, readonly [string, string]>> = {
  up: [' /\\ ', '/##\\'],
  down: ['\\##/', ' \\/ '],
  left: [' /##', ' \\##'],
  right: ['##\\ ', '##/ '],
};

function shipShapes(heading: Direction): [string, Shape][] {
  const arrow = SHIP_GLYPHS[heading];
  const shape = (narrow: string, filling: string): Shape => {
    const [top, bottom] = HULLS[heading].map((row) => row.replaceAll('#', filling));
    return [narrow, top, bottom];
  };
  return [
    ...[...' O123456'].map((mark): [string, Shape] => [
      arrow + mark,
      shape(arrow, mark.trim() || '='),
    ]),
    [GHOST_GLYPHS[heading], shape('&', '&')],
  ];
}

/** By the glyphs that each thing has at the usual size. */
const SHAPES = new Map<string, Shape>([
  ...DIRECTIONS.flatMap(shipShapes),
  ['◆', ['◆', ' /\\ ', ' \\/ ']],
  ['◆ ', ['◆', ' /\\ ', ' \\/ ']],
  ['XX', ['X', '\\\\//', '//\\\\']],
  ['**', ['*', '\\**/', '/**\\']],
  ['%%', ['%', '% % ', ' % %']],
  ['•', ['•', ' •', '  •']],
  ['.', ['.', ' .', '']],
  ['$$', ['$', '$$$$', '$$$$']],
  ['()', ['o', '╭──╮', '╰──╯']],
  ['[]', ['=', '[==]', '[==]']],
  ['X↑', ['↑', '\\↑↑/', '/↑↑\\']],
  ['X↓', ['↓', '\\↓↓/', '/↓↓\\']],
  ['←X', ['←', '\\←←/', '/←←\\']],
  ['X→', ['→', '\\→→/', '/→→\\']],
  ['!!', ['!', '!!!!', '!!!!']],
  ['@@', ['@', '/@@\\', '\\@@/']],
  ['--', ['-', '----', '----']],
  ['|', ['|', '|  |', '|  |']],
  ['O', ['O', '/OO\\', '\\OO/']],
  ['U', ['U', '|  |', '\\UU/']],
  ['+1', ['+', '/+1\\', '\\  /']],
]);

/** A legend's sample in narrow cells. It may be several things in a row. */
export function narrowed(sample: string): string {
  return sample.replace(/..?/g, (glyphs) => shapeOf(glyphs)[0]);
}

/** One character, such as a rival's number, needs no entry. */
export function shapeOf(glyphs: string): Shape {
  return SHAPES.get(glyphs) ?? [glyphs[0], glyphs, ''];
}
