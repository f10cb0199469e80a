import type { Result } from '../../core/result';
import type { Seat } from '../../core/rules';
import type { Game } from '../../games/game';
import type { Match } from '../../session/match';
import type { Phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';

export type Tempo = 'paused' | 'turns' | 'ticks';

/** A player's place at a match, be it their own or one shared with another connection. */
export interface Sitting {
  readonly match: Match<Game>;
  readonly seats: readonly Seat[];
  /** Whether the board may be swapped for another before play begins. */
  readonly mayRedeal: boolean;
  /** Stays in the header, in place of the game's badges, for as long as it is true. */
  readonly status?: Phrase;
  /** Set by the play screen, to hear what should go on its message line. */
  onNotice?: (notice: Notice) => void;
  setTempo(tempo: Tempo): void;
  /** The game has ended or been left on purpose, so there is nothing to continue. */
  forget(): Promise<void>;
  /** The player is gone. Unless the game was forgotten, it is kept to be continued. */
  close(): Promise<Result<void, Phrase>>;
  /** What `n` does on the result. */
  playAgain(): void;
}
