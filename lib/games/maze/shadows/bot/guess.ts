import type { Cell } from '../../../../core/grid';
import { BLOCKED, costsTo, entryCostsOf } from '../../costs';
import type { Flag } from '../../bot/forecast';
import { MAZE_SIZE } from '../../generate';
import { cellsWith, mirrorOf, NOWHERE, type MazeMap } from '../../geometry';
import { roleOf, type CellRole } from '../../loops/generate';
import { otherSeat } from '../../seats';
import { EXITS, STARTS } from '../generate';
import type { ShadowsView } from '../rules';

/** In steps. A cell that must be wall in a dealt maze may still be open in a drawn one. */
const LIKELY_WALL = 40;
const DARK_COSTS: Readonly<Record<CellRole, number>> = { pillar: LIKELY_WALL, door: 2, room: 1 };

/** What the hard computer supposes about the parts of the maze that it cannot see. */
export interface Guess {
  readonly entryCosts: Int16Array;
  readonly flags: readonly Flag[];
  /** Those that it has seen, and those that a dealt maze has in the dark. */
  readonly exits: readonly Cell[];
  readonly own: readonly Cell[];
  /** Where each was last seen, or else where it started. */
  readonly rivals: readonly Cell[];
  /** From those places to the nearest flag. */
  readonly rivalSteps: number;
  /** The steps that the rival has taken since it was last seen. */
  readonly headStart: number;
}

function hasDealtSize({ width, height }: MazeMap): boolean {
  return width === MAZE_SIZE.width && height === MAZE_SIZE.height;
}

/** A dark cell is taken to be like its mirror image, if that has been seen. */
function guessEntryCosts({ map, light }: ShadowsView): Int16Array {
  const costs = entryCostsOf(map);
  if (!hasDealtSize(map)) return costs;
  map.tiles.forEach((tile, cell) => {
    if (light[cell] !== 'dark' || tile !== 'floor') return;
    const image = mirrorOf(map, cell);
    if (light[image] === 'dark') costs[cell] = DARK_COSTS[roleOf(cell)];
    else if (map.tiles[image] === 'wall') costs[cell] = LIKELY_WALL;
  });
  return costs;
}

export function guessAt(view: ShadowsView): Guess {
  const { map, light, sides, turn } = view;
  const entryCosts = guessEntryCosts(view);
  const flags: Flag[] = [];
  for (const cell of cellsWith(map, 'flag')) {
    flags.push({ cell, costs: costsTo(cell, entryCosts, map.width) });
  }
  const rival = otherSeat(turn);
  const rivals = view.lastSeen[rival]
    .map((cell, piece) => (cell === NOWHERE && hasDealtSize(map) ? STARTS[rival][piece] : cell))
    .filter((cell) => cell !== NOWHERE);
  const darkExits = hasDealtSize(map) ? EXITS.filter((cell) => light[cell] === 'dark') : [];
  return {
    entryCosts,
    flags,
    exits: [...cellsWith(map, 'exit'), ...darkExits],
    own: sides[turn].pieces.map(({ cell }) => cell),
    rivals,
    rivalSteps: Math.min(
      BLOCKED,
      ...flags.flatMap(({ costs }) => rivals.map((cell) => costs[cell])),
    ),
    headStart: (view.steps - view.newsAt) / 2,
  };
}
