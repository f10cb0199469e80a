import type { Phrase } from '../text/phrase';

/** What the modes of one game have in common. */
export interface Game {
  /** Its command, and the value of `game:` in a save. */
  readonly keyword: Phrase;
  readonly title: Phrase;
  readonly tagline: Phrase;
  /** The one save that a player chooses to keep, whatever its mode. */
  readonly saveFile: string;
  /** What each player's action key does, if this game uses the two. */
  readonly actionKeys?: readonly [first: Phrase, second: Phrase];
}
