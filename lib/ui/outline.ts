import { phrase, say, sentence, spokenForm, type Phrase, type Words } from '../text/phrase';
import type { MenuItem } from './menu';

// A screen as plain mode tells it: sentences and typed commands, in place of a frame and keys.

/** Adds lines to what the player has been told. */
export type Say = (...lines: Words[]) => void;

export interface PlainCommand {
  /** What to type. Both languages are always understood, with any case and accents. */
  readonly name: Phrase;
  /** Also understood, but not listed. */
  readonly aliases?: readonly string[];
  /** How `help` shows what follows the name, such as "N". Without it, nothing may follow. */
  readonly argument?: Words;
  /** For `help`: a few words in lower case, with no full stop. */
  readonly does: Words;
  run(argument: string, say: Say): void;
}

export interface Choice extends MenuItem {
  /** Typed with the choice's number, as in `delete 2`. */
  readonly actions?: readonly PlainCommand[];
}

export interface Outline {
  readonly title: Words;
  /** Said on arrival. While the screen stays, only a line that is new is said. */
  readonly lines?: readonly Words[];
  /** Said only for `look`: what is long, or changes too often to be worth hearing each time. */
  readonly details?: readonly Words[];
  /** Numbered, and said on arrival and for `look`. A number means the list as it was last said. */
  readonly choices?: readonly Choice[];
  /** For a long list that is visited often: on return, only the changed choices are said. */
  readonly listsOnce?: boolean;
  /** They come before the commands that every screen has: help, look, back and quit. */
  readonly commands?: readonly PlainCommand[];
  /** Said whenever it changes, and again after a line that was not understood. */
  readonly question?: Words;
  /** Gets a line that is no command and no choice, even an empty one. False if it makes no sense. */
  answer?(line: string, say: Say): boolean;
  /** Holds back the next line, as during the computer's move. Redraw when it is no longer busy. */
  readonly isBusy?: boolean;
  /** The `lines` that teach a game, which are said only once in a visit. */
  readonly lessons?: readonly Words[];
  /** Said for `quit` in a game: how to come back to it. */
  readonly wayBack?: Words;
}

export function describeChoice({ label, value = '' }: Choice): Phrase {
  return sentence(say(spokenForm(value), 'en') === '' ? label : phrase`${label}: ${value}`);
}
