import type { Result } from '../core/result';
import type { Save } from '../games/save';
import type { Language, Phrase } from '../text/phrase';

/** How a command on the server went. */
export interface CommandResult {
  readonly isDone: boolean;
  readonly out: Uint8Array;
  /** Its warnings and errors. */
  readonly complaints: string;
}

/** What a player's page can do with files. */
export interface PageFiles {
  /** Resolves once it has been sent. */
  download(name: string, bytes: Uint8Array): Promise<void>;
  /** Asks for a file, or for pasted text. Undefined if the player gives neither. */
  askForFile(title: string): Promise<Uint8Array | undefined>;
}

/** A player in a browser has no shell, so the menus run the commands that send and fetch files. */
export interface Browser extends PageFiles {
  worksheets(level: Save, copies: number, language: Language): Promise<Result<Uint8Array, Phrase>>;
  run(words: readonly string[], language: Language, input?: Uint8Array): Promise<CommandResult>;
}
