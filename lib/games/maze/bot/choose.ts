import type { Work } from '../../../core/work';
import type { MazeMove, MazeState, Opponent } from '../rules';
import { easyStep } from './easy';
import { normalStep } from './normal';
import { movesFor } from './steps';

export type Skill = Exclude<Opponent, 'human'>;

/**
 * The turn of the side to move: a pick if it changes piece, then one step. It follows from the
 * state alone, so a saved game plays on the same. Empty only if every piece is walled in.
 */
export function* chooseMoves(state: MazeState, skill: Skill): Work<MazeMove[]> {
  yield;
  const step = skill === 'easy' ? easyStep(state) : normalStep(state);
  return step ? movesFor(state, step) : [];
}
