import { isSideways, type Cell, type Direction, type Size } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import {
  allOf,
  both,
  capitalised,
  joined,
  phrase,
  sentence,
  type Phrase,
  type Words,
} from '../../../text/phrase';
import { flagCount } from '../format/hero-names';
import type { BoardView } from '../../board';
import { describePlace, legsBetween, stepCount, TOWARDS, WAYS, type Leg } from '../../spoken-ways';
import {
  BLOCKED,
  cellsWith,
  cheapest,
  costsTo,
  directionTo,
  entryCostsOf,
  isTrap,
  nextOnWay,
  openWays,
  stepFrom,
  type MazeMap,
  type Tile,
} from '../rules/geometry';
import { whoseTurn, YOUR_TURN } from '../ui/text';

export const THINGS: Readonly<Partial<Record<Tile, Phrase>>> = {
  flag: both('a flag', 'una bandera'),
  exit: both('an exit', 'una salida'),
  skip: both('a lose-a-turn trap', 'una trampa de perder turno'),
  back: both('a go-back trap', 'una trampa de retroceso'),
  teleport: both('a teleport trap', 'una trampa de teletransporte'),
  double: both('a double move', 'un movimiento doble'),
};

export const WALL_THERE = both('There is a wall that way.', 'Por ahí hay una pared.');

export function legsOf(directions: readonly Direction[]): Leg[] {
  return directions.reduce<Leg[]>((legs, direction) => {
    const last = legs.at(-1);
    return last?.direction === direction
      ? legs.with(-1, { direction, steps: last.steps + 1 })
      : [...legs, { direction, steps: 1 }];
  }, []);
}

/** Where `to` lies as seen from `from`, walls or not. */
export function offsetOf(map: Size, from: Cell, to: Cell): Phrase {
  if (from === to) return both('on the same cell', 'en la misma casilla');
  return describePlace(legsBetween(map, from, to));
}

export function asSentence(words: Phrase): Phrase {
  return capitalised(sentence(words));
}

/** Someone who plays one side alone is "you". */
export function describeWhoseTurn(view: BoardView<{ readonly turn: Seat }>): Phrase {
  const { seats, state } = view;
  return seats.length === 1 && seats[0] === state.turn ? YOUR_TURN : whoseTurn(view);
}

export function aimOf(flags: number): Phrase {
  return phrase`${both('The first to hold', 'Gana quien reúna')} ${flagCount(flags)}${both(' wins', '')}.`;
}

/** "Flags: you with 2, Luis with 1." A name may itself end in a number. */
export function describeScores(scores: readonly (readonly [who: Words, flags: number])[]): Phrase {
  const parts = scores.map(([who, flags]) => phrase`${who} ${both('with', 'con')} ${flags}`);
  return phrase`${both('Flags:', 'Banderas:')} ${joined(parts, ', ')}.`;
}

export function describeThreat(who: Words, steps: Phrase): Phrase {
  return phrase`${both('Careful:', 'Cuidado:')} ${who} ${both('can win by the exit in', 'puede salir y ganar en')} ${steps}.`;
}

/** Where the player stands, in the maze as they know it. */
export interface Standpoint {
  readonly map: MazeMap;
  readonly cell: Cell;
  /** The map with a wall on every cell that is still dark. */
  readonly certainMap: MazeMap;
  /** What it costs to enter each tile, if not what it does in a classic maze. */
  readonly costs?: Readonly<Record<Tile, number>>;
  /** The pieces, and any flag, trap or exit. */
  thingsAt(cell: Cell): Words[];
}

export const DARKNESS = both('darkness', 'oscuridad');
const THEN_DARKNESS = both(', then darkness', ', y luego oscuridad');
const WALLED_IN = both('There are walls all round.', 'Hay paredes por todos lados.');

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
  const { map, certainMap, cell } = from;
  const lines = openWays(map, cell).map((way) => {
    const run = runFrom(certainMap, cell, way);
    const endsInDark = runFrom(map, cell, way).length > run.length;
    const stops = run.flatMap((one, index) => {
      const sides = openWays(certainMap, one).filter(
        (side) => isSideways(side) !== isSideways(way),
      );
      const turning = phrase`${both('a turning', 'un desvío')} ${allOf(sides.map((side) => TOWARDS[side]))}`;
      const isDeadEnd =
        index === run.length - 1 && map.tiles[one] !== 'exit' && openWays(map, one).length === 1;
      const shape =
        sides.length > 0
          ? [turning]
          : isDeadEnd
            ? [both('a dead end', 'el final del pasillo')]
            : [];
      const found = [...from.thingsAt(one), ...shape];
      return found.length > 0 ? [phrase`${both('At', 'A')} ${index + 1}, ${allOf(found)}.`] : [];
    });
    const length =
      run.length > 0
        ? phrase`${stepCount(run.length)}${endsInDark ? THEN_DARKNESS : ''}`
        : DARKNESS;
    return joined([asSentence(phrase`${WAYS[way]}: ${length}`), ...stops], ' ');
  });
  return lines.length > 0 ? lines : [WALLED_IN];
}

/** Only the first legs of a route are told, since more are hard to keep in mind. */
const LEGS_TOLD = 3;

/** The cells of a walk, from its start to its goal. */
export type Route = readonly Cell[];

/**
 * From any cell, the way to each flag or exit that has one, best first. It goes round a trap if that
 * is cheaper. The map is searched once, however many cells are asked about.
 */
function routeFinder({ map, costs }: Standpoint, tile: 'flag' | 'exit'): (start: Cell) => Route[] {
  const entryCosts = entryCostsOf(map, costs);
  const goals = cellsWith(map, tile).map((goal) => costsTo(goal, entryCosts, map.width));
  const follow = (start: Cell, toGoal: Int16Array): Route => {
    const route = [start];
    // The list grows as it is read.
    for (const cell of route) {
      const next = nextOnWay(map, cell, toGoal, entryCosts);
      if (next !== undefined) route.push(next);
    }
    return route;
  };
  return (start) =>
    goals
      .filter((toGoal) => toGoal[start] < BLOCKED)
      .sort((one, other) => one[start] - other[start])
      .map((toGoal) => follow(start, toGoal));
}

export function findRoutes(from: Standpoint, tile: 'flag' | 'exit'): Route[] {
  return routeFinder(from, tile)(from.cell);
}

/** "7 steps", or through the dark "7 steps or more". */
function distanceOf(route: Route, { certainMap }: Standpoint): Phrase {
  const isKnown = route.every((cell) => certainMap.tiles[cell] !== 'wall');
  return phrase`${stepCount(route.length - 1)}${isKnown ? '' : both(' or more', ' o más')}`;
}

/** Worded as the commands that walk them: "right 2, down 5". */
function firstLegsOf(route: Route, { map }: Standpoint): Phrase {
  const steps = route.slice(1).flatMap((cell, at) => directionTo(map, route[at], cell) ?? []);
  const legs = legsOf(steps).map((leg) => phrase`${WAYS[leg.direction]} ${leg.steps}`);
  const more = legs.length > LEGS_TOLD ? [both('and on', 'y sigue')] : [];
  return joined([...legs.slice(0, LEGS_TOLD), ...more], ', ');
}

function riskOf(route: Route, { map }: Standpoint): Words {
  const tiles = route.slice(1).map((cell) => map.tiles[cell]);
  const traps = tiles.filter((tile) => isTrap(tile) && tile !== 'double').length;
  if (traps > 1) return both(`, over ${traps} traps`, `, con ${traps} trampas`);
  return traps === 1 ? both(', over a trap', ', con una trampa') : '';
}

/** A line each, such as "Flag 1, 7 steps: right 2, down 5." */
export function describeRoutes(
  routes: readonly Route[],
  from: Standpoint,
  nameOf: (number: number) => Words,
): Phrase[] {
  const starts = routes.map((route) => firstLegsOf(route, from));
  return routes.map((route, index) => {
    const isRepeat = index > 0 && starts[index].en === starts[index - 1].en;
    const start = isRepeat ? both('it starts the same', 'empieza igual') : starts[index];
    return phrase`${nameOf(index + 1)}, ${distanceOf(route, from)}${riskOf(route, from)}: ${start}.`;
  });
}

function nearnessOf(route: Route | undefined, from: Standpoint): Phrase {
  if (!route) return both('with no way to a flag', 'sin camino a una bandera');
  return phrase`${both('', 'a ')}${distanceOf(route, from)} ${both('from a flag', 'de una bandera')}`;
}

/** "4 steps from a flag", of any cell in the maze as it is known from there. */
export function nearnessFrom(from: Standpoint): (cell: Cell) => Phrase {
  const routesFrom = routeFinder(from, 'flag');
  return (cell) => nearnessOf(routesFrom(cell).at(0), from);
}

/** "Piece 3 is nearer, 1 step from a flag", if any of the `others` is. */
export function describeNearer(
  from: Standpoint,
  others: readonly (readonly [Words, Cell])[],
): Phrase[] {
  const routesFrom = routeFinder(from, 'flag');
  const stepsFrom = (cell: Cell): number => routesFrom(cell).at(0)?.length ?? Infinity;
  const best = cheapest(others, ([, cell]) => stepsFrom(cell));
  if (!best || stepsFrom(best[1]) >= stepsFrom(from.cell)) return [];
  const nearness = nearnessOf(routesFrom(best[1]).at(0), from);
  return [phrase`${best[0]} ${both('is nearer,', 'está más cerca,')} ${nearness}.`];
}
