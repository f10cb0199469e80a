import { Random } from '../../../core/random';
import { cellsWith } from '../geometry';
import type { MazeState } from '../rules';
import { normalStep, stepTowards } from './normal';
import { idleSteps, STRAIGHT_FROM_STEP, type Step } from './steps';

const WANDERING_PERCENT = 70;

/** Walks to the nearest flag, but wastes many turns, and overlooks the exit while a flag is left. */
export function easyStep(state: MazeState): Step | undefined {
  const purposeful = stepTowards(state, cellsWith(state.map, 'flag'));
  if (!purposeful) return normalStep(state);
  // A negative stream, since teleports use the positive ones.
  const random = new Random(state.seed, -1 - state.steps);
  const wanders = state.steps < STRAIGHT_FROM_STEP && random.between(1, 100) <= WANDERING_PERCENT;
  return wanders ? random.pick(idleSteps(state)) : purposeful;
}
