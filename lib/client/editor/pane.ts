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
  /** `tools` are those to offer beside it, if it has the room. */
  draw(frame: Frame, tools: readonly Tool[]): void;
  /** For the top right corner. */
  figures(): Span[];
  hints(): Hint[];
  /** For the help page. */
  keys(): Hint[];
  isAt(problem: Problem): boolean;
  /** Moves the cursor there, if the problem has a place. */
  goTo(problem: Problem): void;
}
