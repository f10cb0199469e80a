import { DIRECTIONS, type Direction } from '../../../core/grid';
import { BOLD, Ink, INVERSE, UNDERLINE, WALL, type Style } from '../../../ui/style';
import type { PickUpKind } from '../rules/arcade-deal';

export const INK = Ink.cyan;

/** A thing's glyphs at the usual size, and its style. `SHAPES` has the other sizes. */
export type Sprite = readonly [glyphs: string, style: Style];

export const SHIP_GLYPHS: Readonly<Record<Direction, string>> = {
  up: '▲',
  down: '▼',
  left: '◄',
  right: '►',
};

/** Inverse, so that it is the first thing that the eye finds. */
export function shipLook(heading: Direction): Sprite {
  return [`${SHIP_GLYPHS[heading]} `, INK | INVERSE];
}

export const LOOKS = {
  wall: WALL,
  openBorder: ['::', Ink.wall],
  debris: ['◆', Ink.yellow | BOLD],
  /** Fills both columns, to cover what is under it. One style is also fewer bytes to send. */
  looseDebris: ['◆ ', Ink.yellow | BOLD],
  hazard: ['XX', Ink.red | BOLD],
  crash: ['**', Ink.red | BOLD | INVERSE],
  trail: ['•', Ink.blue],
  spark: ['+', Ink.yellow],
  star: ['.', Ink.faint],
} as const satisfies Record<string, Sprite>;

/** The arrow on an edge towards something out of sight. */
export type Pointer = readonly [ink: Style, mark: string];

export const POINTERS = {
  debris: [Ink.yellow, ''],
  station: [Ink.green, '$'],
  danger: [Ink.red, 'X'],
} as const satisfies Record<string, Pointer>;

export const STATION: Sprite = ['$$', Ink.green | BOLD];
export const OWN_TOW: Sprite = ['()', INK | BOLD];

const MINE = Ink.red | BOLD;
const PICK_UP = Ink.violet | BOLD | UNDERLINE;

/** A hazard with an arrow: it is as deadly, and it moves. */
export const MINES: Readonly<Record<Direction, Sprite>> = {
  up: ['X↑', MINE],
  down: ['X↓', MINE],
  left: ['←X', MINE],
  right: ['X→', MINE],
};

export const COMET = {
  warning: ['!!', Ink.orange | BOLD],
  flying: ['@@', Ink.orange | BOLD],
  row: ['--', Ink.orange],
  column: ['|', Ink.orange],
} as const satisfies Record<string, Sprite>;

export const PICK_UPS: Readonly<Record<PickUpKind, Sprite>> = {
  shield: ['O', PICK_UP],
  magnet: ['U', PICK_UP],
  life: ['+1', PICK_UP],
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
  return [...' O123456'].map((mark) => {
    const [top, bottom] = HULLS[heading].map((row) => row.replaceAll('#', mark.trim() || '='));
    return [arrow + mark, [arrow, top, bottom]];
  });
}

/** By the glyphs that each thing has at the usual size. */
const SHAPES = new Map<string, Shape>([
  ...DIRECTIONS.flatMap(shipShapes),
  ['▒▒', ['▒', '▒▒▒▒', '▒▒▒▒']],
  ['◆', ['◆', ' /\\ ', ' \\/ ']],
  ['◆ ', ['◆', ' /\\ ', ' \\/ ']],
  ['XX', ['X', '\\\\//', '//\\\\']],
  ['**', ['*', '\\**/', '/**\\']],
  ['%%', ['%', '% % ', ' % %']],
  ['•', ['•', ' •', '  •']],
  ['+', ['+', ' +', '  +']],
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
