import type { Size } from '../core/grid';
import { latinKeyOf } from '../text/layouts';
import type { Words } from '../text/phrase';
import type { Frame } from './frame';
import type { Hint } from './hints';
import { nameOf, type Input } from './input';
import type { KeyMap } from './key-map';
import type { MenuItem } from './menu';
import type { Choice, Outline, PlainCommand } from './outline';
import type { Page } from './page';

/** Something that a player can do, declared once for the keys, the last line, help and plain mode. */
export interface Action {
  /** Any of these runs it. The last line shows the first that is not a movement key. */
  readonly keys?: readonly string[];
  /** A letter that runs it even if it is a movement key. For screens that do not need that move. */
  readonly letter?: string;
  /** For the last line and help, which leave it out if it has none. */
  readonly label?: Words;
  /** What plain mode types for it. */
  readonly command?: Omit<PlainCommand, 'run'>;
  /** Plain mode offers it as a numbered choice. */
  readonly choice?: Pick<MenuItem, 'label' | 'value'>;
  readonly run: () => void;
}

/** A bare `Hint` lists a key that `update` takes. Anything false is not on offer just now. */
export type Actions = readonly (Action | Hint | false | undefined)[];

/** A model: input changes it, and `draw` shows it. A client keeps a stack of them. */
export interface Screen {
  /** Drawn over the screen below: faded behind a `dialog`, and left as it is behind a `panel`. */
  readonly overlay?: 'dialog' | 'panel';
  /** What `?` says that this screen is for. */
  readonly purpose?: Words;
  /** While true it redraws on each tick, and not on each key. */
  readonly ticking?: boolean;
  /** Leaves the mouse to the terminal, so that the player can select text. */
  readonly freesMouse?: boolean;
  /** While true, `?` and `!` are typed like any other character. */
  readonly takesText?: boolean;
  /** While true, `b` is typed as a letter, and does not stand for Esc. */
  readonly hasField?: boolean;
  /** A game that is opened from it comes back to it, and not to the main menu. */
  readonly staysUnderGames?: boolean;
  /** While true, plain mode waits before it tells the screen. */
  readonly isLoading?: boolean;
  /** The frame's size in a window, if not `usualSize`. An overlay takes the size of what it covers. */
  sizeIn?(window: Size): Size;
  /** In the order of the last line. Help is added to them. */
  actions(): Actions;
  /** Gets any input that runs no action. */
  update?(input: Input): void;
  /** Lays itself out for the frame's size, and sets its focus. */
  draw(frame: Frame): void;
  /** What plain mode tells in place of `draw`. Only a screen that it never opens may have none. */
  outline?(): Outline;
  /** What `?` shows, if it takes a page of its own. */
  help?(): Page;
  /** Active means on top, in a window large enough, on a link that answers. */
  setActive?(active: boolean): void;
  /** Called when the screen leaves the stack for good. */
  close?(): void;
}

export function runnable(actions: Actions): Action[] {
  return actions.filter((action): action is Action => !!action && 'run' in action);
}

export function deliver(screen: Screen, input: Input): void {
  const name = nameOf(input);
  const typed = input.kind === 'key' && input.char && latinKeyOf(input.char.toLowerCase());
  const actions = name ? runnable(screen.actions()) : [];
  const action =
    actions.find(({ letter }) => typed && letter === typed) ??
    actions.find(({ keys }) => name && keys?.includes(name));
  if (action) action.run();
  else screen.update?.(input);
}

export function hintsOf(actions: Actions, keyMap: KeyMap): Hint[] {
  return actions.flatMap((action): Hint[] => {
    if (!action) return [];
    if (!('run' in action)) return [action];
    const key = action.letter ?? action.keys?.find((one) => keyMap.isFree(one));
    return key && action.label ? [[key, action.label]] : [];
  });
}

export function commandsOf(actions: Actions): PlainCommand[] {
  return runnable(actions).flatMap(({ command, run }) => (command ? { ...command, run } : []));
}

export function choicesOf(actions: Actions): Choice[] {
  return runnable(actions).flatMap(({ choice, run }) => (choice ? { ...choice, choose: run } : []));
}
