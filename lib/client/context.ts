import type { TaskScope } from '../core/task-scope';
import type { Catalog } from '../games/mode-ui';
import type { Member } from '../hub/member';
import type { Storage } from '../repository/storage';
import type { PlayerRecord } from '../session/record/player-record';
import type { Phrase, Words } from '../text/phrase';
import type { Say } from '../ui/outline';
import type { Browser } from './browser';
import type { MessageLine } from './message-line';
import type { Navigator } from './navigator';
import type { NewsLine } from './news-line';
import type { PlayerSettings } from './player-settings';
import type { ScreenStack } from './screen-stack';

/** The parts of one player's client. A function that needs only a few names them with `Pick`. */
export interface ClientContext {
  readonly screens: ScreenStack;
  readonly navigator: Navigator;
  readonly tasks: TaskScope;
  readonly settings: PlayerSettings;
  /** The message line of the menus. A game that opens takes over its notices. */
  readonly messages: MessageLine;
  /** Invitations and chat from other people, drawn over any screen. */
  readonly news: NewsLine;
  /** Says a line in plain mode. Does nothing on a full screen. */
  readonly say: Say;
  /** Only for screens that open or show a board, since plain mode uses a narrator instead. */
  readonly isPlain: boolean;
  readonly catalog: Catalog;
  readonly storage: Storage;
  readonly record: PlayerRecord;
  /** This player on `games serve`. */
  readonly member?: Member;
  /** Set for a player who came by the server's page. */
  readonly browser?: Browser;
  /** An unpredictable whole number below 2³². */
  readonly entropy: () => number;
  /** Has these lines printed once the player has left, in place of any earlier ones. */
  readonly leaveInTerminal: (lines: readonly Words[]) => void;
  /** Told of a game's last write if it fails, even when the player has already left. */
  readonly reportUnsaved: (cause: Phrase) => void;
}
