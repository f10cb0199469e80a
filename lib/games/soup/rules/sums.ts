import { playedBySeatOne } from '../../../core/rules';
import {
  playSoup,
  soupMoves,
  soupRules,
  START_SCORE,
  type Hidden,
  type SoupEvent,
  type SoupMove,
  type SoupState,
} from './classic';
import { generateSums, type Grade, type Sum } from './sums-deal';

export const USUAL_GRADE: Grade = 2;
/** The classic third hint points at one cell, which would show the answer's first digit. */
export const SUMS_HINTS = 2;

export type SumsOptions = Readonly<Record<'grade', Grade>>;

export interface SumsState extends SoupState, SumsOptions {
  readonly numbers: readonly (Hidden & Sum)[];
}

function start({ grade }: SumsOptions, seed: number): SumsState {
  const { board, sums } = generateSums(grade, seed);
  const numbers = sums.map((sum) => ({ ...sum, hints: 0 }));
  return { grade, board, numbers, score: START_SCORE, hits: 0, misses: 0 };
}

export const sumsRules = playedBySeatOne<SumsOptions, SumsState, SoupMove, SoupEvent>({
  start,
  optionsOf: ({ grade }) => ({ grade }),
  legalMoves: (state) => soupMoves(state, SUMS_HINTS),
  play: (state, move) => playSoup(state, move, SUMS_HINTS),
  outcome: (state) => soupRules.outcome(state),
});
