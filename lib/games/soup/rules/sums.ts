import { playedBySeatOne } from '../../../core/rules';
import {
  playSoup,
  soupMoves,
  soupRules,
  START_SCORE,
  withAnswerFirst,
  type Hidden,
  type SoupEvent,
  type SoupMove,
  type SoupState,
} from './classic';
import { generateSums, generateTable, type Grade, type Sum } from './sums-deal';

export const USUAL_GRADE: Grade = 2;
/** The classic third hint points at one cell, which would show the answer's first digit. */
export const SUMS_HINTS = 2;

export const NO_TABLE = 0;

export type SumsOptions = Readonly<{
  grade: Grade;
  /** The times table to ask in place of the grade's sums, or `NO_TABLE`. */
  table: number;
  answerFirst: boolean;
}>;

export interface SumsState extends SoupState {
  readonly grade: Grade;
  readonly table?: number;
  readonly numbers: readonly (Hidden & Sum)[];
}

function start({ grade, table, answerFirst }: SumsOptions, seed: number): SumsState {
  const { board, sums } = table ? generateTable(table, seed) : generateSums(grade, seed);
  const numbers = sums.map((sum) => ({ ...sum, hints: 0 }));
  const state = { grade, board, numbers, score: START_SCORE, hits: 0, misses: 0 };
  return withAnswerFirst(table ? { ...state, table } : state, answerFirst);
}

export const sumsRules = playedBySeatOne<SumsOptions, SumsState, SoupMove, SoupEvent>({
  start,
  optionsOf: ({ grade, table = NO_TABLE, answerFirst = false }) => ({ grade, table, answerFirst }),
  legalMoves: (state) => soupMoves(state, SUMS_HINTS),
  play: (state, move) => playSoup(state, move, SUMS_HINTS),
  outcome: (state) => soupRules.outcome(state),
});
