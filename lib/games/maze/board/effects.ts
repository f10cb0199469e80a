import { distancesFrom, UNREACHABLE, type Cell } from '../../../core/grid';
import { lineBetween, type Effect } from '../../../ui/effects';
import type { MazeEvent } from '../rules/classic';
import { NOWHERE, stepFrom, waysFrom, type MazeMap } from '../rules/geometry';
import type { HeroesEvent } from '../rules/heroes-state';
import { heroLook } from '../ui/heroes-text';
import { TILE_LOOKS } from '../ui/text';

// What each event of a move looks like.

const BURSTS = { flag: 'collect', skip: 'freeze', back: 'magic', teleport: 'magic' } as const;

export function duelEffects(events: readonly MazeEvent[]): Effect[] {
  return events.flatMap((event): Effect[] => {
    if (!('from' in event) || !(event.kind in BURSTS)) return [];
    const cells = [event.from, event.to].filter((cell) => cell !== NOWHERE);
    return [{ burst: BURSTS[event.kind as keyof typeof BURSTS], cells }];
  });
}

/** `map` is as the move left it. */
export function heroEffects(
  events: readonly HeroesEvent[],
  map: MazeMap,
  ascii: boolean,
): Effect[] {
  const deeds = events.filter((event) => 'from' in event);
  const hides = deeds.findLast(({ kind }) => /walk|leap|break|swap/.test(kind))?.to;
  return deeds.flatMap(({ kind, seat, hero, from, to }): Effect[] => {
    const takesFlag = deeds.some((deed) => deed.kind === 'flag' && deed.to === to);
    const look = heroLook(seat, hero, ascii);
    const move = { look, hides, goal: takesFlag ? TILE_LOOKS.flag : undefined };
    switch (kind) {
      case 'walk':
        return from === to ? [] : [{ ...move, path: pathBetween(map, from, to) }];
      case 'leap':
        return [{ ...move, path: lineBetween(map, from, to) }];
      case 'steal':
        return [
          { burst: 'collect', cells: [to] },
          { look: TILE_LOOKS.flag, path: lineBetween(map, to, from) },
        ];
      case 'swap':
        return [{ burst: 'magic', cells: [from, to] }];
      case 'freeze':
      case 'caught':
        return [{ burst: 'freeze', cells: [to] }];
      case 'break':
        return [{ burst: 'crash', cells: [to] }];
      default:
        return [{ burst: kind === 'flag' ? 'collect' : 'magic', cells: [to] }];
    }
  });
}

/** Further round than this, the hero must have gone through a wall with a relic. */
const LONGEST_WALK = 20;

/** A move says only where a walk ends. This is a shortest way there that nothing would have stopped. */
function pathBetween(map: MazeMap, from: Cell, to: Cell): Cell[] {
  const steps = distancesFrom(map, [to], (cell, direction) => {
    const next = stepFrom(map, cell, direction);
    return next !== undefined && (next === from || map.tiles[next] === 'floor') ? next : undefined;
  });
  if (steps[from] === UNREACHABLE || steps[from] > LONGEST_WALK) return lineBetween(map, from, to);
  const path = [from];
  for (let left = steps[from] - 1; left >= 0; left--)
    path.push(waysFrom(map, path[path.length - 1]).find((cell) => steps[cell] === left) ?? to);
  return path;
}
