import { Alarm } from '../../../core/clock';
import type { Cell, Direction } from '../../../core/grid';
import type { Seat } from '../../../core/rules';
import { both } from '../../../text/phrase';
import type { BoardView, Controls } from '../../board';
import {
  activePiece,
  leadOf,
  type MazeEvent,
  type MazeMove,
  type MazeState,
  type Piece,
} from '../rules/classic';
import {
  costsTo,
  directionTo,
  entryCostsOf,
  nextOnWay,
  stepFrom,
  wayOn,
  type MazeMap,
  type Tile,
} from '../rules/geometry';
import type { Lookout } from './advice';
import { exitWarning, EVENT_TEXTS } from './text';

/** What a player has told their active piece to do. It is carried out a step a turn. */
export interface Walk {
  /** The first step, if the player chose it. */
  readonly direction?: Direction;
  /** Where it ends: after so many `steps` straight on, at the next junction, or at a cell. */
  readonly until: 'count' | 'junction' | Cell;
  readonly steps?: number;
  /** Whether it has taken a step. */
  readonly isUnderWay?: boolean;
}

/** A walk stops short of these, so that stepping on one takes a key of its own. */
const HAZARDS: readonly Tile[] = ['exit', 'skip', 'back', 'teleport'];

/** The first step of the best way to `goal`, round the traps where that is cheaper. */
export function stepTowardsCell(map: MazeMap, cell: Cell, goal: Cell): Cell | undefined {
  const entryCosts = entryCostsOf(map);
  return nextOnWay(map, cell, costsTo(goal, entryCosts, map.width), entryCosts);
}

function nextCellOf({ map }: MazeState, { cell, path }: Piece, walk: Walk): Cell | undefined {
  if (walk.until === 'count') return walk.direction && stepFrom(map, cell, walk.direction);
  if (walk.until === 'junction') return wayOn(map, cell, path.at(0));
  return stepTowardsCell(map, cell, walk.until);
}

/** Undefined once the walk is over. */
function nextStepOf(state: MazeState, seat: Seat, walk: Walk): Direction | undefined {
  const { map } = state;
  const piece = activePiece(state, seat);
  if (walk.direction && !walk.isUnderWay) return walk.direction;
  const next = nextCellOf(state, piece, walk);
  if (next === undefined || (walk.isUnderWay && HAZARDS.includes(map.tiles[next])))
    return undefined;
  return directionTo(map, piece.cell, next);
}

/** What is left of a walk after one more step, if anything. */
function restOf(walk: Walk): Walk | undefined {
  const { until, steps = 1 } = walk;
  if (until !== 'count') return { ...walk, isUnderWay: true };
  return steps > 1 ? { ...walk, steps: steps - 1, isUnderWay: true } : undefined;
}

/** Carries out each seat's walk, a step a turn, until it ends or something happens. */
export class Walker<View extends MazeState> {
  /** What each seat does on its next turn: more of a walk, or a step tapped ahead. */
  private readonly walks = new Map<Seat, { walk: Walk; controls: Controls<MazeMove> }>();
  private readonly nextTurn: Alarm;
  private dangers: readonly string[];

  constructor(
    private readonly view: BoardView<View>,
    private readonly lookout: Lookout<View>,
    /** How long a step waits once its turn has come. */
    private readonly paceMs: number,
    /** Told when a walk's turn comes and it has no step to take. */
    private readonly onStop: (walk: Walk) => void,
  ) {
    this.nextTurn = new Alarm(view.clock);
    this.dangers = lookout.dangers;
  }

  isWalking(seat: Seat): boolean {
    return this.walks.has(seat);
  }

  start(seat: Seat, walk: Walk, controls: Controls<MazeMove>): void {
    this.walks.set(seat, { walk, controls });
    if (seat === this.view.state.turn) this.walkOn();
  }

  cancel(seat: Seat): void {
    this.walks.delete(seat);
  }

  observe(events: readonly MazeEvent[]): void {
    const known = this.dangers;
    this.dangers = this.lookout.dangers;
    const isNews =
      events.some(({ kind }) => EVENT_TEXTS[kind]) ||
      this.dangers.some((danger) => !known.includes(danger));
    for (const [seat, { walk }] of this.walks) if (isNews && walk.isUnderWay) this.cancel(seat);
    if (this.isWalking(this.view.state.turn)) this.nextTurn.after(this.paceMs, () => this.walkOn());
  }

  private walkOn(): void {
    const { state } = this.view;
    const waiting = this.walks.get(state.turn);
    if (!waiting) return;
    const { walk, controls } = waiting;
    const direction = nextStepOf(state, state.turn, walk);
    this.cancel(state.turn);
    if (direction) this.step(direction, walk, controls);
    else this.onStop(walk);
  }

  private step(direction: Direction, walk: Walk, controls: Controls<MazeMove>): void {
    const { state } = this.view;
    const to = stepFrom(state.map, activePiece(state, state.turn).cell, direction);
    if (to === undefined) return this.onStop(walk);
    const lead = leadOf(state, state.turn);
    const take = (): void => void controls.submit(state.turn, { kind: 'step', direction });
    if (state.map.tiles[to] === 'exit' && lead <= 0)
      return controls.confirm(exitWarning(lead), both('Take the exit', 'Tomar la salida'), take);
    const rest = restOf(walk);
    if (rest) this.walks.set(state.turn, { walk: rest, controls });
    take();
  }
}
