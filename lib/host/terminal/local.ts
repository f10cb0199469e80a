import type { Size } from '../../core/grid';
import type { Words } from '../../text/phrase';
import { USUAL } from '../../ui/sizes';
import { colourCountOf, glyphSetOf } from './environment';
import { JobControl } from './job-control';
import { SystemClock } from '../system-clock';
import { Terminal, type Launch, type Wire } from './terminal';

const ENDING_SIGNALS = ['SIGHUP', 'SIGTERM', 'SIGINT', 'SIGQUIT'] as const;
const FLUSH_MS = 500;

/** How a visit went, once all that it had to write is written. */
export interface VisitResult {
  readonly error?: unknown;
  readonly unsaved: readonly Words[];
  readonly shareLines?: readonly string[];
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** Plays on this process's own terminal. If a signal ends the visit, it ends the process too. */
export async function playLocally(
  launch: Launch,
  report: (departure: VisitResult) => void,
): Promise<void> {
  const { stdin, stdout } = process;
  let signal: NodeJS.Signals | undefined;
  const jobs = new JobControl((away) => void terminal.stepAside(away), takeTerminal);
  const endBy = (received: NodeJS.Signals) => (): void => {
    // After a hang-up no other way out is safe: Node aborts when it cannot reset the terminal.
    if (signal !== 'SIGHUP') signal = received;
    jobs.close();
    terminal.client.end();
  };
  const wire: Wire = {
    write: (text) => void stdout.write(text),
    isCongested: () => stdout.writableLength > 0,
    suspend: () => jobs.suspend(),
  };
  const host = { clock: new SystemClock(), entropy: () => Math.floor(Math.random() * 2 ** 32) };

  for (const name of ENDING_SIGNALS) process.on(name, endBy(name));
  stdin.on('end', endBy('SIGHUP')).on('error', endBy('SIGHUP'));
  stdout.removeAllListeners('error').on('error', endBy('SIGHUP'));
  const terminal: Terminal = new Terminal(
    wire,
    windowSize(),
    colourCountOf(process.env),
    launch,
    host,
    glyphSetOf(process.env),
  );
  process.on('uncaughtException', (error) => terminal.client.end(error));
  stdout.on('resize', () => terminal.resize(windowSize()));
  stdin.on('data', (bytes: Buffer) => terminal.feed(bytes));
  takeTerminal(true);
  jobs.listen();

  const { error, unsaved, shareLines } = await terminal.ended;
  jobs.close();
  stdin.pause();
  await flushed();
  takeTerminal(false);
  report({ error, unsaved: await unsaved, shareLines });
  if (!signal) return;
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** A terminal that has not been given a size reports zero. */
function windowSize(): Size {
  return {
    width: process.stdout.columns || USUAL.width,
    height: process.stdout.rows || USUAL.height,
  };
}

function takeTerminal(taken: boolean): void {
  process.stdin.setRawMode(taken);
  // Node's writes to a terminal block, so one that stopped reading would stop the autosave too.
  const { _handle: handle } = process.stdout as { _handle?: { setBlocking(on: boolean): void } };
  handle?.setBlocking(!taken);
}

function flushed(): Promise<void> {
  return new Promise((resolve) => {
    if (process.stdout.writableLength === 0) return resolve();
    setTimeout(resolve, FLUSH_MS);
    process.stdout.write('', () => resolve());
  });
}
