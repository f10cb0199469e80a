import type { Cell, Size } from '../core/grid';
import type { Phrase, Words } from '../text/phrase';

/** A cell with this character is printed solid. Any other shows its character. */
export const WALL = '#';

export interface Question {
  readonly text: Words;
  /** What the pupil writes in the blank after it. Without one, there is no blank. */
  readonly answer?: string;
  /** For the answer key: where to look. */
  readonly where?: Words;
  /** For the answer key: the cells to draw a line through, in order. */
  readonly path: readonly Cell[];
}

/** A position as a puzzle for paper, with nothing said of how it is drawn. */
export interface Puzzle extends Size {
  /** It may have several lines. */
  readonly instructions: Phrase;
  readonly cells: readonly string[];
  /** Whether the pupil needs the rows and columns numbered. */
  readonly isNumbered?: boolean;
  readonly questions: readonly Question[];
}

export interface Paper<State> {
  puzzleOf(state: State): Puzzle;
  /** The same questions on another board, for a game that has such a thing. Undefined if they do not fit. */
  redeal?(state: State, seed: number): State | undefined;
}
