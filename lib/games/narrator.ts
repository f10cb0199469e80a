import type { Words } from '../text/phrase';
import type { PlainCommand, Say } from '../ui/outline';
import type { Controls } from './board';

/** What a `Board` is to the screen, for plain mode. It too knows only its viewer's view. */
export interface Narrator<Move = unknown, Event = unknown> {
  /** Said once, as the game opens: the aim, how things stand, and the commands needed to start. */
  introduce(): Words[];
  /** The lines of the introduction that are left out after a player's first game. */
  readonly lessons?: readonly Words[];
  /** For `look`: what is around the player. */
  look(): Words[];
  /** For `status`: the scores, and whose turn it is. */
  status(): Words[];
  /** For `rules`. Give it if the help page's paragraphs speak of keys or of what things look like. */
  rules?(): Words[];
  /** The game's own commands. A spectator has no `controls`, and gets only those that read. */
  commands(controls?: Controls<Move>): PlainCommand[];
  /** See `Outline`. */
  readonly question?: Words;
  /** Set while a command is still being carried out. The narrator redraws when it is done. */
  readonly isBusy?: boolean;
  answer?(line: string, controls: Controls<Move>, say: Say): boolean;
  /** Says what a move changed, whoever made it. The result screen tells how the game ended. */
  observe(events: readonly Event[]): void;
}
