import type { Seat } from '../../core/rules';
import { both, type Phrase } from '../../text/phrase';
import type { BoardView } from '../board';
import type { Summary } from '../mode-ui';
import { MAZE } from './game';
import { hasLeftByExit, leadOf, mazeRules, type MazeState } from './rules';
import { SEATS } from './seats';
import { winnerIs } from './text';

export const ENDED_AT_EXIT = both('Ended at the exit', 'Terminó en la salida');

/** With no `winner` it is a draw. */
export function verdictOf(
  { names, seats }: BoardView,
  winner: Seat | undefined,
): Omit<Summary, 'details'> {
  if (!winner) return { headline: both('A DRAW', 'EMPATE'), tone: 'strong' };
  const tone = seats.length === 0 || seats.includes(winner) ? 'good' : 'bad';
  return { headline: winnerIs(names[winner - 1]), tone };
}

export function duelScore(first: number, second: number): Phrase {
  return both(`Flags: ${first} to ${second}`, `Banderas: ${first} a ${second}`);
}

export function summary(view: BoardView<MazeState>): Summary {
  const { state } = view;
  const details = [duelScore(state.sides[1].flags, state.sides[2].flags)];
  if (hasLeftByExit(state)) details.push(ENDED_AT_EXIT);
  if (!mazeRules.outcome(state)) return { headline: MAZE.title, tone: 'strong', details };
  return {
    ...verdictOf(
      view,
      SEATS.find((seat) => leadOf(state, seat) > 0),
    ),
    details,
  };
}
