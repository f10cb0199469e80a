import { DIRECTIONS, type Direction } from '../../core/grid';
import { SHIP_GLYPHS } from './text';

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
