import type { Size } from '../core/grid';
import type { Words } from '../text/phrase';
import type { Frame } from './frame';
import type { Hint } from './hints';
import type { Input } from './input';
import type { Outline } from './outline';
import type { Page } from './page';

/** A model: input changes it, and `draw` shows it. A client keeps a stack of them. */
export interface Screen {
  /** Drawn over the screen below: faded behind a `dialog`, and left as it is behind a `panel`. */
  readonly overlay?: 'dialog' | 'panel';
  /** What `?` says that this screen is for. */
  readonly purpose?: Words;
  /** While true it redraws on its own tick, and a key sends nothing down the line. */
  readonly ticking?: boolean;
  /** Leaves the mouse to the terminal, so that the player can select text. */
  readonly freesMouse?: boolean;
  /** While true, `?` and `!` are typed like any other character. */
  readonly takesText?: boolean;
  /** While true, `b` is a letter to type, and does not stand for Esc. */
  readonly hasField?: boolean;
  /** The frame that it takes of a window, if not `usualSize`. An overlay has that of what it covers. */
  sizeIn?(window: Size): Size;
  update(input: Input): void;
  /** Lays itself out for the frame's size, and sets its focus. */
  draw(frame: Frame): void;
  /** What plain mode tells in place of `draw`. Only a screen that it never opens may have none. */
  outline?(): Outline;
  /** For the last line. Help is added to them. */
  hints(): readonly Hint[];
  /** What `?` shows, if it takes a page of its own. */
  help?(): Page;
  /** Active means on top, in a window large enough, on a link that answers. */
  setActive?(active: boolean): void;
  /** It is off the stack for good. */
  close?(): void;
}
