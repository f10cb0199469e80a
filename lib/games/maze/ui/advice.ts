import { cached } from '../../../core/cached';
import { blocksApart, UNREACHABLE, type Cell } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import type { BoardView } from '../../board';
import { activePiece, leadOf, SEATS, type MazeState } from '../rules/classic';
import { cellsWith, NOWHERE, walkingDistances, waysFrom, type MazeMap } from '../rules/geometry';
import { endingOf } from '../rules/heroes';
import { marginOf, type HeroesState } from '../rules/heroes-state';
import { isShadowsView } from '../rules/shadows';

// What a player is told, from as much of the map as they know.

const EXIT_WARNING_STEPS = 5;

/** A side that could win by the exit in so many steps. */
interface ExitThreat {
  readonly seat: Seat;
  readonly steps: number;
}

const flagDistances = cached((map: MazeMap) => walkingDistances(map, cellsWith(map, 'flag')));

/** Undefined if no flag can be reached. */
export function stepsToNearestFlag(map: MazeMap, cell: Cell): number | undefined {
  const steps = flagDistances(map)[cell];
  return steps === UNREACHABLE ? undefined : steps;
}

/** The fewest steps, up to five, in which one of `pieces` could leave with more flags than anyone. */
function stepsToWinByExit(map: MazeMap, pieces: readonly Cell[], lead: number): number | undefined {
  const exits = cellsWith(map, 'exit');
  // A flag on the way may be what puts that side ahead.
  const search = (path: readonly Cell[]): number => {
    const [cell, steps] = [path[path.length - 1], path.length - 1];
    if (exits.every((exit) => steps + blocksApart(map, cell, exit) > EXIT_WARNING_STEPS))
      return Infinity;
    if (map.tiles[cell] !== 'exit')
      return Math.min(...waysFrom(map, cell).map((next) => search([...path, next])));
    const taken = new Set(path.filter((one) => map.tiles[one] === 'flag'));
    return lead + taken.size > 0 ? steps : Infinity;
  };
  const fewest = Math.min(...pieces.map((cell) => (cell === NOWHERE ? Infinity : search([cell]))));
  return fewest > 0 && fewest < Infinity ? fewest : undefined;
}

/** Those of `sides` that could soon win by the exit. A lone player is not warned of their own. */
function exitThreats(
  map: MazeMap,
  sides: readonly { readonly pieces: readonly { cell: Cell }[]; readonly lead: number }[],
  ownSeats: readonly Seat[],
): ExitThreat[] {
  return sides.flatMap(({ pieces, lead }, index) => {
    const seat = index + 1;
    if (ownSeats.length === 1 && ownSeats[0] === seat) return [];
    const cells = pieces.map(({ cell }) => cell);
    const steps = stepsToWinByExit(map, cells, lead);
    return steps === undefined ? [] : [{ seat, steps }];
  });
}

/** The seat that this keyboard plays now, or for a spectator, a side whose pieces are in view. */
export function ownSeatIn({ state, seats }: BoardView<MazeState>): Seat {
  const shown =
    seats.length > 0 ? seats : SEATS.filter((seat) => state.sides[seat].active !== NOWHERE);
  return shown.length === 1 ? shown[0] : state.turn;
}

/** The map, with a wall wherever the viewer cannot be sure of a way through. */
const certainMapOf = cached((state: MazeState): MazeMap => {
  if (!isShadowsView(state)) return state.map;
  const { map, light } = state;
  const tiles = map.tiles.map((tile, cell) =>
    light[cell] === 'dark' && tile !== 'flag' ? 'wall' : tile,
  );
  return { ...map, tiles };
});

/** The advice for a viewer of a classic or a shadows maze, worked out once for each position. */
export class Lookout<View extends MazeState> {
  private readonly threatsIn: (state: View) => ExitThreat[];

  constructor(private readonly view: BoardView<View>) {
    this.threatsIn = cached((state) => {
      const sides = SEATS.map((seat) => ({ ...state.sides[seat], lead: leadOf(state, seat) }));
      return exitThreats(certainMapOf(state), sides, view.seats);
    });
  }

  get certainMap(): MazeMap {
    return certainMapOf(this.view.state);
  }

  get threats(): ExitThreat[] {
    return this.threatsIn(this.view.state);
  }

  /** A key for each piece in sight and each threat. A walk stops when a new one appears. */
  get dangers(): string[] {
    const pieces = SEATS.flatMap((seat) =>
      this.view.state.sides[seat].pieces.flatMap(({ cell }, index) =>
        cell === NOWHERE ? [] : `piece ${seat}:${index}`,
      ),
    );
    return [...pieces, ...this.threats.map(({ seat }) => `exit ${seat}`)];
  }

  /** From the viewer's active piece, if it is in view. */
  get nearestFlag(): { steps: number | undefined; isKnown: boolean } | undefined {
    const { state } = this.view;
    const seat = ownSeatIn(this.view);
    if (state.sides[seat].active === NOWHERE) return undefined;
    const { cell } = activePiece(state, seat);
    const steps = stepsToNearestFlag(state.map, cell);
    return { steps, isKnown: steps === stepsToNearestFlag(this.certainMap, cell) };
  }
}

export function threatsIn(state: HeroesState, ownSeats: readonly Seat[]): ExitThreat[] {
  if (endingOf(state)) return [];
  const sides = state.teams.map((pieces, index) => ({ pieces, lead: marginOf(state, index + 1) }));
  return exitThreats(state.map, sides, ownSeats);
}
