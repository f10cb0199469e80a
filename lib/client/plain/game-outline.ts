import type { Words } from '../../text/phrase';
import type { Outline } from '../../ui/outline';

/** What a game adds to its outline. */
export interface GameOutline extends Outline {
  /** Those of `lines` that teach the game, and so are said only once a visit. */
  readonly lessons?: readonly Words[];
  /** Said for `quit`: how to come back to this game. */
  readonly wayBack?: Words;
}
