import type { Size } from '../../core/grid';
import type { Problem } from '../../repository/syntax/problems';
import type { Phrase, Words } from '../../text/phrase';
import type { Frame, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import type { Input } from '../../ui/input';

/** It has a key, and also a row in the menu, since a player may have given that key another job. */
export interface Tool {
  readonly key: string;
  readonly label: Phrase;
  readonly about: Phrase;
  run(): void;
}

/** The part of the editor that shows and changes a map or a list. */
export interface Pane {
  readonly tools: readonly Tool[];
  /** While a drag, a shape or a size is unfinished, the pane takes every key. */
  readonly isBusy?: boolean;
  /** What to do next, meanwhile. */
  readonly prompt?: Words;
  update(input: Input): void;
  /** Comes before `draw`, since its prompt and its keys may depend on the frame. */
  fit?(frame: Size): void;
  /** It draws above row `end`. `tools` are those to offer beside it, if it has the room. */
  draw(frame: Frame, end: number, tools: readonly Tool[]): void;
  /** For the top right corner. In a narrow frame it shows them itself. */
  figures(): Span[];
  hints(): Hint[];
  /** For the help page. */
  keys(): Hint[];
  isAt(problem: Problem): boolean;
  /** Moves the cursor there, if the problem has a place. */
  goTo(problem: Problem): void;
}
