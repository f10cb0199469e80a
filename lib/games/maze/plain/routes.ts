import type { Cell } from '../../../core/grid';
import { both, joined, phrase, type Phrase, type Words } from '../../../text/phrase';
import { WAYS } from '../../spoken-ways';
import { BLOCKED, cheapest, costsTo, entryCostsOf, nextOnWay } from '../costs';
import { cellsWith, directionTo, isTrap } from '../geometry';
import { stepCount } from '../text';
import type { Standpoint } from './surroundings';
import { legsOf } from './words';

/** More than this are hard to keep in mind. */
const LEGS_TOLD = 3;

/** Its cells, from where it starts to its goal. */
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

/** In the words that walk them. */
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
