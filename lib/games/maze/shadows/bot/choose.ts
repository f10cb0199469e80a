import { sum } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { chooseMoves, type Skill } from '../../bot/choose';
import { idleSteps, movesFor, STRAIGHT_FROM_STEP, type Step } from '../../bot/steps';
import type { MazeMove } from '../../rules';
import type { ShadowsView } from '../rules';
import { hardStep } from './hard';

const NORMAL_WANDERING_PERCENT = 10;

/** Easy and normal play as in the classic maze, and take every dark cell for floor. */
export function chooseInShadows(view: ShadowsView, skill: Skill): MazeMove[] {
  if (skill === 'easy') return chooseMoves(view, skill);
  let step: Step | undefined;
  if (view.steps < STRAIGHT_FROM_STEP) {
    step = skill === 'hard' ? hardStep(view) : wanderingStep(view);
  }
  return step ? movesFor(view, step) : chooseMoves(view, 'normal');
}

/** Undefined on the turns when normal does not wander. */
function wanderingStep(view: ShadowsView): Step | undefined {
  const random = new Random(sum(view.sides[view.turn].pieces.map(({ cell }) => cell)), view.steps);
  return random.between(1, 100) <= NORMAL_WANDERING_PERCENT
    ? random.pick(idleSteps(view))
    : undefined;
}
