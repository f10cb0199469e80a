import type { Cell } from '../../core/grid';
import type { Outcome } from '../../core/rules';
import { copiesOf, type Placement } from './geometry';
import { hintedCells, soupRules, type Hidden, type SoupState } from './rules';

/** A line of the list, as far as the player may know it. */
export interface Listed {
  /** Absent while it is the secret answer to `operation`. */
  readonly digits?: string;
  readonly operation?: string;
  readonly found?: Placement;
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
}

export interface ScoredView extends SoupView {
  readonly score: number;
  readonly outcome?: Outcome;
}

/** A number whose digits are no secret. */
export function openNumber(board: string, number: Hidden, isOver: boolean): Listed {
  if (!isOver || number.found) return { ...number, hinted: hintedCells(board, number) };
  return { ...number, hinted: [], revealed: copiesOf(board, number.digits)[0] };
}

export function classicView(state: SoupState): ScoredView {
  const { board, score, hits, misses } = state;
  const outcome = soupRules.outcome(state);
  const isOver = outcome !== undefined;
  const numbers = state.numbers.map((number) => openNumber(board, number, isOver));
  return { board, numbers, score, hits, misses, outcome, isOver };
}
