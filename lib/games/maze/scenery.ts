import type { Seat } from '../../core/rules';
import type { Phrase } from '../../text/phrase';
import type { Frame, Rect } from '../../ui/frame';
import type { BoardView } from '../board';
import { stepsToFlag, stepsToWinByExit } from './advice';
import { drawExitWarning, nearestFlagSpans, SIDES_PANEL } from './draw';
import { NOWHERE, type MazeMap } from './geometry';
import { activePiece, leadOf, type MazeState } from './rules';
import { SEATS } from './seats';
import { pieceGlyph } from './text';

// What a viewer can see of a classic or a shadows maze, and the advice that follows from it.

/** What differs between the boards of the modes that play by the classic rules. */
export interface Scenery<View> {
  readonly title: Phrase;
  /** All but the pieces. */
  draw(frame: Frame, state: View): void;
  /** The map, with a wall wherever the viewer cannot be sure of a way through. */
  certainMap(state: View): MazeMap;
}

/** Whom the keyboard serves, or for a spectator, a side whose pieces are in view. */
export function ownSeatIn({ state, seats }: BoardView<MazeState>): Seat {
  const shown =
    seats.length > 0 ? seats : SEATS.filter((seat) => state.sides[seat].active !== NOWHERE);
  return shown.length === 1 ? shown[0] : state.turn;
}

/** The sides, other than a lone player's own, that could soon win by the exit. */
function exitThreats(
  { state, seats }: BoardView<MazeState>,
  map: MazeMap,
): { seat: Seat; steps: number }[] {
  return SEATS.filter((seat) => seats.length !== 1 || seat !== seats[0]).flatMap((seat) => {
    const pieces = state.sides[seat].pieces.map(({ cell }) => cell);
    const steps = stepsToWinByExit(map, pieces, leadOf(state, seat));
    return steps === undefined ? [] : [{ seat, steps }];
  });
}

/** A name for each thing that stops a walk when it first shows. */
export function dangersInSight<View extends MazeState>(
  view: BoardView<View>,
  scenery: Scenery<View>,
): string[] {
  const pieces = SEATS.flatMap((seat) =>
    view.state.sides[seat].pieces.flatMap(({ cell }, index) =>
      cell === NOWHERE ? [] : `piece ${seat}:${index}`,
    ),
  );
  const threats = exitThreats(view, scenery.certainMap(view.state));
  return [...pieces, ...threats.map(({ seat }) => `exit ${seat}`)];
}

export function drawAdvice<View extends MazeState>(
  frame: Frame,
  { x, y }: Rect,
  view: BoardView<View>,
  scenery: Scenery<View>,
): void {
  const { state } = view;
  const seat = ownSeatIn(view);
  if (state.sides[seat].active === NOWHERE) return;
  const certain = scenery.certainMap(state);
  const { cell } = activePiece(state, seat);
  const steps = stepsToFlag(state.map, cell);
  frame.spans(x, y, nearestFlagSpans(steps, steps === stepsToFlag(certain, cell)));
  const threat = exitThreats(view, certain).at(0);
  if (threat)
    drawExitWarning(frame, SIDES_PANEL, pieceGlyph(threat.seat, true, frame.ascii), threat.steps);
}
