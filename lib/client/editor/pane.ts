import type { Size } from '../../core/grid';
import type { Problem } from '../../repository/syntax/problems';
import type { Phrase, Words } from '../../text/phrase';
import type { Frame, Span } from '../../ui/frame';
import type { Hint } from '../../ui/hints';
import type { Input } from '../../ui/input';

/** A tool has a menu row as well as a key, since the player may have rebound that key. */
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
  /** The instruction shown while the pane is busy. */
  readonly prompt?: Words;
  update(input: Input): void;
  /** Called before `draw`, since the prompt and the keys may depend on the frame's size. */
  fit?(frame: Size): void;
  /** Draws above row `end`, with `tools` beside it if there is room. */
  draw(frame: Frame, end: number, tools: readonly Tool[]): void;
  /** Shown in the top right corner. In a narrow frame the pane draws them itself. */
  figures(): Span[];
  hints(): Hint[];
  /** For the help page. */
  keys(): Hint[];
  isAt(problem: Problem): boolean;
  /** Moves the cursor there, if the problem has a place. */
  goTo(problem: Problem): void;
}
