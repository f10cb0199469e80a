import { columnOf, rowOf } from '../../lib/core/grid';
import { BOARD } from '../../lib/games/soup/geometry';
import { PlayScreen } from '../../lib/client/play/play-screen';
import { goodMove } from './positions';

/** The match that a `TestClient` is playing. Call it while the board is on top. */
export function matchIn(session) {
  const { top } = session.visit.screens;
  if (!(top instanceof PlayScreen)) throw new Error(`No game in play on:\n${session.screen}`);
  return top.sitting.match;
}

/** Types the five answers of the next number still to find. */
export async function findNumber(session, match = matchIn(session)) {
  const { index, placement } = goodMove(match.game, match.state);
  const [row, column] = [rowOf(BOARD, placement.cell) + 1, columnOf(BOARD, placement.cell) + 1];
  await session.answer(index + 1, placement.orientation, row, column, placement.sense);
}

/** Guesses a run that leaves the board, which can only be a miss. */
export async function missNumber(session, number = 7) {
  await session.answer(number, 1, 15, 1, 1);
}

export async function winSoup(session) {
  const match = matchIn(session);
  while (!match.outcome) await findNumber(session, match);
}

/** Steers for the nearest debris, tick by tick, until `isDone` or the flight ends. */
export async function sweep(session, isDone = () => false) {
  const match = matchIn(session);
  while (!match.outcome && !isDone(match.state)) {
    // Lets a key held from the level before fall silent.
    if (!session.presentation.ticking) await session.wait(300);
    await session.press(goodMove(match.game, match.state).direction);
    await session.wait(match.game.pace(match.state));
  }
}
