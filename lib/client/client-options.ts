import type { Member } from '../hub/member';
import type { Clock } from '../core/clock';
import type { Size } from '../core/grid';
import type { Catalog } from '../games/mode-ui';
import type { Storage } from '../repository/storage';
import type { Words } from '../text/phrase';
import type { Frame } from '../ui/frame';
import type { Hint } from '../ui/hints';
import type { Theme } from '../ui/themes';
import type { Browser } from './browser';
import type { SettingsSources } from './player-settings';

export interface Presentation {
  readonly theme: Theme;
  readonly mouse: boolean;
  /** Something is moving by itself, so a link that stalls would cost the player the game. */
  readonly ticking: boolean;
  readonly rings: boolean;
  /** The keys on offer, whether or not the last line has room for them. */
  readonly hints: readonly Hint[];
  readonly hasField: boolean;
}

export interface Display {
  readonly size: Size;
  /** Whether it has colours and half blocks. */
  readonly hasPixels: boolean;
  show(frame: Frame, presentation: Presentation): void;
  /** Forgets what is on screen, so that the next frame is sent whole. */
  wipe(): void;
}

export interface Ending {
  /** The bug that ended the client, if one did. */
  readonly error?: unknown;
  /** Resolves when the last writes have finished, with a message for each one that failed. */
  readonly unsaved: Promise<readonly Words[]>;
  /** To be left in the terminal: a line to share for each daily game that was finished, and any bot's fault. */
  readonly shareLines: readonly string[];
}

/** A client's dependencies. Nothing is global, since one server runs hundreds of clients. */
export interface ClientOptions extends SettingsSources {
  readonly clock: Clock;
  readonly catalog: Catalog;
  readonly storage: Storage;
  readonly ascii: boolean;
  /** This player on `games serve`. */
  readonly member?: Member;
  readonly browser?: Browser;
  /** An unpredictable whole number below 2³². */
  readonly entropy: () => number;
  onEnd(ending: Ending): void;
}

export interface FrameClientOptions extends ClientOptions {
  readonly display: Display;
}

export interface PlainClientOptions extends ClientOptions {
  /** One line, with no line break and nothing that a terminal would act on. */
  say(line: string): void;
}
