import { PlayScreen } from '../../lib/client/play/play-screen';
import { goodMove } from './positions';

/** The match that a `TestClient` is playing. Call it while the board is on top. */
export function matchIn(client) {
  const { top } = client.inner.screens;
  if (!(top instanceof PlayScreen)) throw new Error(`No game in play on:\n${client.screen}`);
  return top.session.match;
}

/** The match of any client on a server, whatever screen is on top. */
export const gameOf = ({ member }) => member.playing.session.match;

/** Types the five answers of the next number still to find. */
export async function findNumber(client, match = matchIn(client)) {
  const { index, placement } = goodMove(match.mode, match.state);
  const [row, column] = [placement.row + 1, placement.column + 1];
  await client.answer(index + 1, placement.orientation, row, column, placement.sense);
}

/** Guesses a run that leaves the board, which can only be a miss. */
export async function missNumber(client, number = 7) {
  await client.answer(number, 1, 15, 1, 1);
}

export async function winSoup(client) {
  const match = matchIn(client);
  while (!match.outcome) await findNumber(client, match);
}

export async function loseSoup(client) {
  const match = matchIn(client);
  while (!match.outcome) await missNumber(client);
}

/** Steers for the nearest debris, tick by tick, until `isDone` or the flight ends. */
export async function sweep(client, isDone = () => false) {
  const match = matchIn(client);
  while (!match.outcome && !isDone(match.state)) {
    // Lets a key held from the level before fall silent.
    if (!client.presentation.ticking) await client.wait(300);
    await client.press(goodMove(match.mode, match.state).direction);
    await client.wait(match.mode.pace(match.state));
  }
}
