import type { Size } from '../../core/grid';
import { USUAL } from '../../ui/sizes';
import { dieBy, ENDING_SIGNALS, flushedOrLate, setBlocking, type Departure } from '../own-process';
import { entropy, SystemClock } from '../system';
import { colourCountOf, glyphSetOf } from './environment';
import { JobControl } from './job-control';
import { SharedScreen } from './shared-screen';
import { Terminal, type Launch, type Wire } from './terminal';

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** Plays on this process's own terminal. If a signal ends the client, it ends the process too. */
export async function playLocally(
  launch: Launch,
  report: (departure: Departure) => void,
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

  for (const name of ENDING_SIGNALS) process.on(name, endBy(name));
  stdin.on('end', endBy('SIGHUP')).on('error', endBy('SIGHUP'));
  stdout.on('error', endBy('SIGHUP'));
  const sharedScreen = new SharedScreen(launch.engine);
  const terminal: Terminal = new Terminal(
    wire,
    windowSize(),
    colourCountOf(process.env),
    launch,
    { clock: new SystemClock(), entropy, sharedScreen },
    glyphSetOf(process.env),
  );
  process.on('uncaughtException', (error) => terminal.client.end(error));
  stdout.on('resize', () => terminal.resize(windowSize()));
  stdin.on('data', (bytes: Buffer) => terminal.feed(bytes));
  takeTerminal(true);
  jobs.listen();

  const { error, unsaved, shareLines } = await terminal.ended;
  sharedScreen.destroy();
  jobs.close();
  stdin.pause();
  await flushedOrLate();
  takeTerminal(false);
  report({ error, unsaved: await unsaved, shareLines });
  if (signal) dieBy(signal);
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
  setBlocking(!taken);
}
