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
import type { SumsState } from './sums';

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

export function classicView(state: SoupState): ScoredView {
  const { board, score, hits, misses, answerFirst } = state;
  const outcome = soupRules.outcome(state);
  const isOver = outcome !== undefined;
  const numbers = state.numbers.map((number) => {
    const { clue, hints } = number;
    // Not even a loss tells the answer to a clue: the same list may be set again.
    if (clue === undefined || !isSecret(number)) return openNumber(board, number, isOver);
    return { clue, hints, hinted: hintedCells(board, number) };
  });
  const asking = { answerFirst, hasShortAnswer: hasShortAnswer(state.numbers) };
  return {
    board,
    numbers,
    ...asking,
    lengths: lengthsOf(state),
    score,
    hits,
    misses,
    outcome,
    isOver,
  };
}

/** An answer is in it only once it is found or typed, even after a loss: the same board may be set again. */
export function sumsView(state: SumsState): ScoredView {
  const numbers = state.numbers.map((number) => {
    const { operation, digits, found, isAnswered, hints } = number;
    const known = { operation, hints, hinted: hintedCells(state.board, number) };
    return isSecret(number) ? known : { ...known, digits, found, isAnswered };
  });
  return { ...classicView(state), numbers };
}

/** Without the seed, from which the numbers to come follow. */
export function rushView({ board, numbers, hits, misses, isOver }: RushState): SoupView {
  const listed = numbers.map((digits) => openNumber(board, { digits, hints: 0 }, isOver));
  return { board, numbers: listed, hits, misses, isOver };
}
