import type { MazeMove, MazeState, Opponent } from '../rules';
import { easyStep } from './easy';
import { hardStep } from './hard';
import { normalStep } from './normal';
import { movesFor, type Step } from './steps';

export type Skill = Exclude<Opponent, 'human'>;

/** Among people, the computer plays only for someone who has left or run out of time. */
export function skillOf({ opponent }: { readonly opponent: Opponent }): Skill {
  return opponent === 'human' ? 'easy' : opponent;
}

/**
 * The turn of the side to move: a pick if it changes piece, then one step. It follows from the
 * state alone, so a saved game plays on the same. Empty only if every piece is walled in.
 */
export function chooseMoves(state: MazeState, skill: Skill): MazeMove[] {
  const step = chooseStep(state, skill);
  return step ? movesFor(state, step) : [];
}

function chooseStep(state: MazeState, skill: Skill): Step | undefined {
  switch (skill) {
    case 'easy':
      return easyStep(state);
    case 'normal':
      return normalStep(state);
    case 'hard':
      return hardStep(state);
  }
}
