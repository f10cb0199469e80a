import { UNREACHABLE, type Cell } from '../../../core/grid';
import { cellsWith } from '../geometry';
import { leadOf, type MazeState } from '../rules';
import { otherSeat } from '../seats';
import { routesTo, turnsAlong } from './routes';
import { idleSteps, type Step } from './steps';

/**
 * Sends the nearest piece to the nearest flag, or to an exit if that is nearer and would win.
 * Each such step shortens the shortest route or uses up a flag or trap, so it never goes in circles.
 */
export function normalStep(state: MazeState): Step | undefined {
  const flags = cellsWith(state.map, 'flag');
  const exits = leadOf(state, state.turn) > 0 ? cellsWith(state.map, 'exit') : [];
  return stepTowards(state, [...flags, ...exits]) ?? stepWithNothingToGain(state);
}

/** Undefined if no piece can reach any of the goals. */
export function stepTowards(state: MazeState, goals: readonly Cell[]): Step | undefined {
  const routes = routesTo(state.map, goals);
  const { pieces } = state.sides[state.turn];
  const turns = pieces.map(({ cell }) => turnsAlong(routes, cell, state.map.tiles));
  const fewest = Math.min(...turns);
  if (fewest === Infinity) return undefined;
  const piece = turns.indexOf(fewest);
  return { piece, to: routes.next[pieces[piece].cell] };
}

/** Takes a draw if there is one. A lost game is left to the rival to end, unless it cannot. */
function stepWithNothingToGain(state: MazeState): Step | undefined {
  const waits = leadOf(state, state.turn) < 0 && canRivalFinish(state);
  const leaving = waits ? undefined : stepTowards(state, cellsWith(state.map, 'exit'));
  return leaving ?? idleSteps(state).at(0);
}

function canRivalFinish({ map, sides, turn }: MazeState): boolean {
  const { steps } = routesTo(map, [...cellsWith(map, 'flag'), ...cellsWith(map, 'exit')]);
  return sides[otherSeat(turn)].pieces.some(({ cell }) => steps[cell] !== UNREACHABLE);
}
