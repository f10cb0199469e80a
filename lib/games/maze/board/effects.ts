import type { Cell } from '../../../core/grid';
import { lineBetween, type Effect } from '../../../ui/effects';
import type { MazeEvent } from '../rules/classic';
import { NOWHERE, shortestPath, type MazeMap } from '../rules/geometry';
import { cellAfter, type HeroesEvent } from '../rules/heroes-state';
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
  const hides = cellAfter(events);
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
  const path = shortestPath(map, from, [to], (cell) => map.tiles[cell] === 'floor');
  return path && path.length - 1 <= LONGEST_WALK ? path : lineBetween(map, from, to);
}
