import type { Cell } from '../../../core/grid';
import { fail } from '../../../core/result';
import type { Played, Rules } from '../../../core/rules';
import { LENGTHS } from '../geometry';
import {
  moveForRun,
  playSoup,
  soupRules,
  START_SCORE,
  type Hidden,
  type SoupEvent,
  type SoupMove,
  type SoupState,
} from '../rules';
import { generateSums, type Grade, type Sum } from './generate';

export const USUAL_GRADE: Grade = 2;
/** The classic third hint points at one cell, which would show the answer's first digit. */
export const SUMS_HINTS = 2;

export type SumsOptions = Readonly<Record<'grade', Grade>>;

export interface SumsState extends SoupState, SumsOptions {
  readonly numbers: readonly (Hidden & Sum)[];
}

/** A screen knows no answers, so it sends the two marked ends and the rules judge them. */
export type SumsMove = SoupMove | { readonly kind: 'mark'; readonly ends: readonly [Cell, Cell] };

function start({ grade }: SumsOptions, seed: number): SumsState {
  const { board, sums } = generateSums(grade, seed);
  const numbers = sums.map((sum) => ({ ...sum, hints: 0 }));
  return { grade, board, numbers, score: START_SCORE, hits: 0, misses: 0 };
}

function play(state: SumsState, move: SumsMove): Played<SumsState, SoupEvent> {
  const judged = move.kind === 'mark' ? moveForRun(state, ...move.ends, LENGTHS) : move;
  return judged ? playSoup(state, judged, SUMS_HINTS) : fail('invalid');
}

export const sumsRules: Rules<SumsOptions, SumsState, SumsMove, SoupEvent> = {
  start,
  optionsOf: ({ grade }) => ({ grade }),
  toAct: () => 1,
  play: (state, seat, move) => (seat === 1 ? play(state, move) : fail('not-your-turn')),
  outcome: (state) => soupRules.outcome(state),
};
