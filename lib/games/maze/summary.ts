import type { Seat } from '../../core/rules';
import { both } from '../../text/phrase';
import type { BoardView } from '../board';
import type { Summary } from '../mode-ui';
import { MAZE } from './game';
import { hasLeftByExit, mazeRules, type MazeState } from './rules';
import { SEATS } from './seats';
import { winnerIs } from './text';

export function summary({ state, names, seats }: BoardView<MazeState>): Summary {
  const outcome = mazeRules.outcome(state);
  const [first, second] = SEATS.map((seat) => state.sides[seat].flags);
  const details = [both(`Flags: ${first} to ${second}`, `Banderas: ${first} a ${second}`)];
  if (hasLeftByExit(state)) details.push(both('Ended at the exit', 'Terminó en la salida'));
  if (!outcome) return { headline: MAZE.title, tone: 'strong', details };
  if (outcome === 'draw') return { headline: both('A DRAW', 'EMPATE'), tone: 'strong', details };
  const winner: Seat = outcome === 'won' ? 1 : 2;
  const headline = winnerIs(names[winner - 1]);
  return { headline, tone: seats.length === 0 || seats.includes(winner) ? 'good' : 'bad', details };
}
