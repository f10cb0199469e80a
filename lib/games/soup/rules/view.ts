import type { Cell } from '../../../core/grid';
import type { Outcome } from '../../../core/rules';
import {
  hasShortAnswer,
  hintedCells,
  isSecret,
  lengthsOf,
  soupRules,
  type Clue,
  type Hidden,
  type SoupState,
} from './classic';
import { copiesOf, type Lengths, type Placement } from './geometry';
import type { RushState } from './rush';

/** A line of the list, as far as the player may know it. */
export interface Listed {
  /** Absent while it is the secret answer to `operation` or `clue`. */
  readonly digits?: string;
  readonly operation?: string;
  readonly clue?: Clue;
  readonly found?: Placement;
  readonly isAnswered?: boolean;
  /** Where it was, once a game has ended without it. */
  readonly revealed?: Placement;
  readonly hints: number;
  readonly hinted: readonly Cell[];
}

/** What the screen of any mode is drawn from. */
export interface SoupView {
  readonly board: string;
  readonly numbers: readonly Listed[];
  readonly hits: number;
  readonly misses: number;
  readonly isOver: boolean;
  readonly answerFirst?: boolean;
  /** Whether some answer has one digit, and so is hidden with a 0 before it. */
  readonly hasShortAnswer?: boolean;
}

export interface ScoredView extends SoupView {
  readonly lengths: Lengths;
  readonly score: number;
  readonly outcome?: Outcome;
}

/** A number whose digits are no secret. */
function openNumber(board: string, number: Hidden, isOver: boolean): Listed {
  if (!isOver || number.found) return { ...number, hinted: hintedCells(board, number) };
  return { ...number, hinted: [], revealed: copiesOf(board, number.digits)[0] };
}

/** For classic and sums. Not even a loss tells a secret answer, since the list may be set again. */
export function scoredView(state: SoupState): ScoredView {
  const { board, score, hits, misses, answerFirst } = state;
  const outcome = soupRules.outcome(state);
  const isOver = outcome !== undefined;
  const numbers = state.numbers.map((number) => {
    if (!isSecret(number)) return openNumber(board, number, isOver);
    const { clue, operation, hints } = number;
    return { clue, operation, hints, hinted: hintedCells(board, number) };
  });
  return {
    board,
    numbers,
    answerFirst,
    hasShortAnswer: hasShortAnswer(state.numbers),
    lengths: lengthsOf(state),
    score,
    hits,
    misses,
    outcome,
    isOver,
  };
}

/** Without the seed, from which the numbers to come follow. */
export function rushView({ board, numbers, hits, misses, isOver }: RushState): SoupView {
  const listed = numbers.map((digits) => openNumber(board, { digits, hints: 0 }, isOver));
  return { board, numbers: listed, hits, misses, isOver };
}
