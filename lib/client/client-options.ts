import type { Size } from '../core/grid';
import type { Clock } from '../core/clock';
import type { Catalog } from '../games/catalog';
import type { Settings } from '../repository/settings/settings';
import type { Storage } from '../repository/storage';
import type { Words } from '../text/phrase';
import type { Frame } from '../ui/frame';
import type { Theme } from '../ui/themes';
import type { Member } from '../arcade/member';

export interface Presentation {
  readonly theme: Theme;
  readonly mouse: boolean;
  /** Something is moving by itself, so a link that stalls would cost the player the game. */
  readonly ticking: boolean;
}

export interface Display {
  readonly size: Size;
  show(frame: Frame, presentation: Presentation): void;
  /** Forgets what is on screen, so that the next frame is sent whole. */
  wipe(): void;
}

export interface Ending {
  /** The bug that ended the visit, if one did. */
  readonly error?: unknown;
  /** Resolves once everything is on disk, with whatever could not be put there. */
  readonly unsaved: Promise<readonly Words[]>;
}

/** All that a visit takes from outside. Nothing is global, since one server runs hundreds. */
export interface ClientOptions {
  readonly clock: Clock;
  readonly display: Display;
  readonly catalog: Catalog;
  readonly storage: Storage;
  readonly ascii: boolean;
  /** From the locale and the terminal. Ajustes.txt beats these. */
  readonly defaults: Partial<Settings>;
  /** From flags and the environment. These beat Ajustes.txt. */
  readonly overrides: Partial<Settings>;
  /** This player on `games serve`. */
  readonly member?: Member;
  /** An unpredictable whole number below 2³². */
  entropy(): number;
  onEnd(ending: Ending): void;
}
