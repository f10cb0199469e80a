import { constants } from 'node:os';
import { isWindows } from '../repository/platform';
import type { Words } from '../text/phrase';

// What screens and plain mode both need, to run a client on this process's own input and output.

const FLUSH_MS = 500;

/** On Windows, SIGHUP is the closing of the console, and SIGBREAK is Ctrl-Break. */
export const ENDING_SIGNALS = ['SIGHUP', 'SIGTERM', 'SIGINT', 'SIGQUIT', 'SIGBREAK'] as const;

/** How a client ended, once all that it had to write is written. */
export interface Departure {
  readonly error?: unknown;
  readonly unsaved: readonly Words[];
  readonly shareLines?: readonly string[];
}

/** Node's writes to a terminal block, so one that stopped reading would stop the autosave too. */
export function setBlocking(blocks: boolean): void {
  const { _handle: handle } = process.stdout as { _handle?: { setBlocking(on: boolean): void } };
  handle?.setBlocking(blocks);
}

/** Resolves once standard output has taken all that was written, or has failed. */
export function flushed(): Promise<void> {
  return new Promise((resolve) => {
    if (process.stdout.writableLength === 0) resolve();
    else process.stdout.write('', () => resolve());
  });
}

/** Like `flushed`, but gives up on a reader that has stopped. */
export function flushedOrLate(): Promise<void> {
  return Promise.race([flushed(), new Promise<void>((resolve) => setTimeout(resolve, FLUSH_MS))]);
}

/** Ends the process by the signal itself, so that the shell learns which it was. */
export function dieBy(signal: NodeJS.Signals): void {
  // Windows cannot send one, so it gets the status that a Unix shell would show.
  if (isWindows()) process.exit(128 + constants.signals[signal]);
  process.removeAllListeners(signal);
  // Node emits no `exit` on death by a signal, and its listeners may have bots to kill.
  process.emit('exit', 128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}
