import { sum } from '../../../core/lists';
import type { Outcome } from '../../../core/rules';

/** How much each sign of a win counts. `npm run tournament -- coach-fit` gives them. */
export const WEIGHTS = {
  classic: [0.16, 0.43],
  shadows: [0.51, 1.1],
  heroes: [0.59, 2.41],
  expedition: [0.17, 2.17, 0.13, 0.08],
};

export const FINAL_CHANCES: Readonly<Record<Outcome, number>> = { won: 1, draw: 0.5, lost: 0 };

export function chanceOf(signs: readonly number[], weights: readonly number[]): number {
  return 1 / (1 + Math.exp(-sum(weights.map((weight, index) => weight * signs[index]))));
}

const FOR_DIRECTNESS = 0.6;

/**
 * The accuracy of a turn that is not the best. `directness`, from 0 to 1, is how well it hurried to a
 * flag. The rest of the mark halves with each `half` of the forecast that it lost.
 */
export function accuracyOf(directness: number, lost: number, half: number): number {
  return FOR_DIRECTNESS * directness + (1 - FOR_DIRECTNESS) * 0.5 ** (Math.max(0, lost) / half);
}
