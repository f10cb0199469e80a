import { Random } from '../../../core/random';
import { cellsWith } from '../geometry';
import type { MazeState } from '../rules';
import { normalStep, stepTowards } from './normal';
import { idleSteps, type Step } from './steps';

const WANDERING_PERCENT = 70;
/** From this step of the game on it stops wandering, so that every game ends. */
const LAST_WANDER = 600;

/** Walks to the nearest flag, but wastes many turns, and overlooks the exit while a flag is left. */
export function easyStep(state: MazeState): Step | undefined {
  const purposeful = stepTowards(state, cellsWith(state.map, 'flag'));
  if (!purposeful) return normalStep(state);
  // Teleports draw on the streams from 1 upwards.
  const random = new Random(state.seed, -1 - state.steps);
  const wanders = state.steps < LAST_WANDER && random.between(1, 100) <= WANDERING_PERCENT;
  return wanders ? random.pick(idleSteps(state)) : purposeful;
}
