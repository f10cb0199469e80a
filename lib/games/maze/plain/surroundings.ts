import { DIRECTIONS, isSideways, type Cell, type Direction } from '../../../core/grid';
import { allOf, both, joined, phrase, type Phrase, type Words } from '../../../text/phrase';
import { describePlace, TOWARDS, WAYS } from '../../spoken-ways';
import { stepFrom, type MazeMap, type Tile } from '../geometry';
import { stepCount } from '../text';
import { asSentence } from './words';

/** Where the player stands, in the maze as they know it. */
export interface Standpoint {
  readonly map: MazeMap;
  readonly cell: Cell;
  /** With a wall wherever they cannot be sure of a way through. */
  readonly certainMap: MazeMap;
  /** What it costs to enter each tile, if not what it does in a classic maze. */
  readonly costs?: Readonly<Record<Tile, number>>;
  /** The pieces, and any flag, trap or exit. */
  thingsAt(cell: Cell): Words[];
}

const WALLED_IN = both('There are walls all round.', 'Hay paredes por todos lados.');

function openWays(map: MazeMap, cell: Cell): Direction[] {
  return DIRECTIONS.filter((way) => stepFrom(map, cell, way) !== undefined);
}

/** The cells in a straight line, up to a wall or an exit. */
function runFrom(map: MazeMap, cell: Cell, direction: Direction): Cell[] {
  const next = stepFrom(map, cell, direction);
  if (next === undefined) return [];
  return [next, ...(map.tiles[next] === 'exit' ? [] : runFrom(map, next, direction))];
}

/** "Open: up and left. A flag, 1 up." It is short enough to follow a move. */
export function glance(from: Standpoint): Phrase {
  const { map, cell } = from;
  const ways = openWays(map, cell);
  if (ways.length === 0) return WALLED_IN;
  const near = ways.flatMap((way) => {
    const [next] = runFrom(map, cell, way);
    const things = map.tiles[next] === 'floor' ? [] : from.thingsAt(next);
    return things.map((thing) =>
      asSentence(phrase`${thing}, ${describePlace([{ direction: way, steps: 1 }])}`),
    );
  });
  const open = phrase`${both('Open:', 'Caminos:')} ${allOf(ways.map((way) => WAYS[way]))}.`;
  return joined([open, ...near], ' ');
}

/** A line for each open way: how far it runs, and its turnings and what is on it, nearest first. */
export function lookAround(from: Standpoint): Phrase[] {
  const { map, cell } = from;
  const lines = openWays(map, cell).map((way) => {
    const run = runFrom(map, cell, way);
    const stops = run.flatMap((one, index) => {
      const sides = openWays(map, one).filter((side) => isSideways(side) !== isSideways(way));
      const turning = phrase`${both('a turning', 'un desvío')} ${allOf(sides.map((side) => TOWARDS[side]))}`;
      const isDeadEnd = index === run.length - 1 && map.tiles[one] !== 'exit';
      const shape =
        sides.length > 0
          ? [turning]
          : isDeadEnd
            ? [both('a dead end', 'el final del pasillo')]
            : [];
      const found = [...from.thingsAt(one), ...shape];
      return found.length > 0 ? [phrase`${both('At', 'A')} ${index + 1}, ${allOf(found)}.`] : [];
    });
    return joined([asSentence(phrase`${WAYS[way]}: ${stepCount(run.length)}`), ...stops], ' ');
  });
  return lines.length > 0 ? lines : [WALLED_IN];
}
