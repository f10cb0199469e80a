import type { Seat } from '../../core/rules';
import type { BoardView } from '../board';
import { exitThreats, flagFinder, keepingLast, type ExitThreat } from './advice';
import { NOWHERE, type MazeMap } from './geometry';
import { activePiece, leadOf, type MazeState } from './rules';
import type { Scenery } from './scenery';
import { SEATS } from './seats';

/** Whom the keyboard serves, or for a spectator, a side whose pieces are in view. */
export function ownSeatIn({ state, seats }: BoardView<MazeState>): Seat {
  const shown =
    seats.length > 0 ? seats : SEATS.filter((seat) => state.sides[seat].active !== NOWHERE);
  return shown.length === 1 ? shown[0] : state.turn;
}

/** The advice for a viewer of a classic or a shadows maze, worked out once for each position. */
export class Lookout<View extends MazeState> {
  private readonly stepsToFlag = flagFinder();
  private readonly certainStepsToFlag = flagFinder();
  private readonly certainMapOf: (state: View) => MazeMap;
  private readonly threatsIn: (state: View) => ExitThreat[];

  constructor(
    private readonly view: BoardView<View>,
    scenery: Pick<Scenery<View>, 'certainMap'>,
  ) {
    this.certainMapOf = keepingLast((state) => scenery.certainMap(state));
    this.threatsIn = keepingLast((state) => {
      const sides = SEATS.map((seat) => ({ ...state.sides[seat], lead: leadOf(state, seat) }));
      return exitThreats(this.certainMapOf(state), sides, view.seats);
    });
  }

  get certainMap(): MazeMap {
    return this.certainMapOf(this.view.state);
  }

  get threats(): ExitThreat[] {
    return this.threatsIn(this.view.state);
  }

  /** A name for each thing that stops a walk when it first shows. */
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
    const steps = this.stepsToFlag(state.map, cell);
    const { certainMap } = this;
    const isKnown = certainMap === state.map || steps === this.certainStepsToFlag(certainMap, cell);
    return { steps, isKnown };
  }
}
