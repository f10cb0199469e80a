import type { PageFiles } from '../../client/browser';
import type { ServerControl } from '../../hub/admin/control';
import type { Hub } from '../../hub/hub';
import type { Identity } from '../../hub/identity';
import type { Result } from '../../core/result';
import type { Storage } from '../../repository/storage';
import type { Phrase, Words } from '../../text/phrase';
import type { Departure } from '../own-process';
import type { Environment } from '../terminal/environment';
import type { Launch } from '../terminal/terminal';

/** Someone who has logged in and asked for something, as a command sees them. */
export interface Caller {
  readonly hub: Hub;
  readonly control: ServerControl;
  /** It changes, and `storage` with it, after `logInAsGuest`. */
  readonly identity: Identity;
  readonly env: Environment;
  readonly storage: Storage;
  readonly hasTerminal: boolean;
  /** False for a guest with no code yet, who has no files to fetch or replace. */
  readonly isKnown: boolean;
  /** Why the server has ended the session, if it has. */
  readonly dismissal?: Phrase;
  /** Set if they came by the page. */
  readonly files?: PageFiles;
  /** Adds a line to the log, with the caller's address. */
  log(line: string): void;
  out(text: string): void;
  err(text: string): void;
  /** Writes the bytes to standard output unchanged. */
  sendFile(bytes: Uint8Array): void;
  /** What is typed on the terminal before any client has it. It ends if the caller goes, or is dismissed. */
  typedLines(): AsyncIterable<string>;
  /** Makes a new guest the guest whose code was typed. False if it is nobody's. */
  logInAsGuest(typed: string): boolean;
  /** Gives the caller a place on the server, or else the reason why not. */
  enter(): Promise<Phrase | undefined>;
  /** All of standard input. The caller is enrolled, so that there is a folder to put it in. */
  upload(): Promise<Result<Buffer, Phrase>>;
  /** `farewell` is what to say once the screen is back to normal. */
  play(
    launch: Launch,
  ): Promise<Departure & { readonly farewell: readonly Words[]; readonly refusal?: Phrase }>;
}

/** Carries out the words after the host, and gives the exit status. */
export type CommandRunner = (command: string, caller: Caller) => Promise<number>;
