import { clamp } from '../core/lists';
import type { Words } from '../text/phrase';

export const FULL_MARK = 10;

/** A sum or a clue of a soup, and how its player has fared with it. */
export interface Question {
  /** As the list shows it, such as "7 × 8". */
  readonly text: Words;
  /** The wrong answers that were typed, in order. Each is only digits. */
  readonly wrong: readonly string[];
  /** Whether the right answer has been typed, or found. */
  readonly isAnswered: boolean;
}

/** How a mode is set as a task, and marked. */
export interface Marking<State> {
  /** From 0, for nothing done since `opening`, to `FULL_MARK`, with one decimal at most. */
  mark(state: State, opening: State): number;
  /** In the order of the list, which is the same on every board. Empty if nothing is asked. */
  questions?(state: State): Question[];
  /** The same questions on another board. Stored tries rely on it, so a seed's board never changes. */
  onOtherBoard?(opening: State, seed: number): State;
  /** With each answer typed before it is looked for, or not. No change where nothing is asked. */
  withAnswerFirst?(opening: State, isOn: boolean): State;
}

/** Rounding never gives 0 for something, or the full mark for less than everything. */
export function markOf(done: number, outOf: number): number {
  if (done <= 0) return 0;
  if (done >= outOf) return FULL_MARK;
  const tenths = 10 * FULL_MARK;
  return clamp(Math.round((tenths * done) / outOf), 1, tenths - 1) / 10;
}

/** For a game against rivals, in which only a win has more than 9. */
export function markOfMatch(isWon: boolean, done: number, outOf: number): number {
  return isWon ? FULL_MARK : Math.min(markOf(done, outOf), FULL_MARK - 1);
}
