import { isatty } from 'node:tty';
import {
  dieBy,
  ENDING_SIGNALS,
  flushed,
  flushedOrLate,
  setBlocking,
  type Departure,
} from '../own-process';
import { entropy, SystemClock } from '../system';
import type { Launch } from '../terminal/terminal';
import { LineTerminal, type LineWire } from './line-terminal';

/**
 * Plays in plain mode on this process's own input and output, and gives the error that stopped the
 * output, if one did. A terminal is left as it is, so it does its own echo and Backspace.
 */
export async function playInLines(
  launch: Launch,
  report: (departure: Departure) => void,
): Promise<Error | undefined> {
  const { stdin, stdout } = process;
  let signal: NodeJS.Signals | undefined;
  let outputError: Error | undefined;
  const wire: LineWire = {
    input: stdin,
    write: (text) => void (outputError || stdout.write(text)),
    unreadBytes: () => stdout.writableLength,
  };
  const signalled = new Promise<void>((resolve) => {
    for (const name of ENDING_SIGNALS)
      process.on(name, () => {
        // Ctrl-C is an ordinary way out, as it is on screens.
        if (name !== 'SIGINT' || !stdin.isTTY) signal ??= name;
        resolve();
      });
  });
  stdout.on('error', (error: Error) => {
    outputError ??= error;
    client.end();
  });
  stdin.on('error', () => client.end());
  if (stdout.isTTY) setBlocking(false);
  const { client, ended } = new LineTerminal(wire, launch, { clock: new SystemClock(), entropy });
  process.on('uncaughtException', (error) => client.end(error));
  void signalled.then(() => client.end());

  const { error, unsaved, shareLines } = await ended;
  report({ error, unsaved: await unsaved, shareLines });
  // A script's reader may be slow, and must still get the last line.
  await Promise.race([flushed(), signalled.then(flushedOrLate)]);
  // After a hang-up no other way out is safe: Node aborts when it cannot reset the terminal.
  if ([stdin, stdout].some(({ isTTY, fd }) => isTTY && !isatty(fd))) signal = 'SIGHUP';
  if (signal) dieBy(signal);
  return outputError;
}
