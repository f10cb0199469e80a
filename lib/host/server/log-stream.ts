import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { backgroundWriter } from '../../repository/disk/write';
import { isWindows } from '../../repository/platform';

/** Lines beyond this many unread bytes are dropped. docs/hosting.md states it. */
export const MOST_UNREAD_LOG = 1024 * 1024;
const FLUSH_MS = 500;

/** Writes the log to a pipe or a file, whose reader may stop for as long as it likes. */
export class LogStream {
  private dropped = 0;

  /** `finish` resolves once whatever reads the stream has passed it all on. */
  constructor(
    private readonly stream: Writable,
    private readonly finish?: () => Promise<unknown>,
  ) {
    stream.on('error', () => undefined).on('drain', () => this.reportDropped());
  }

  write(line: string): void {
    // Once it drops lines it goes on until the reader has caught up, so that there is one gap.
    if (this.dropped > 0 || this.stream.writableLength > MOST_UNREAD_LOG) this.dropped++;
    else this.put(line);
  }

  /** Waits for the reader, but not for long. */
  async close(): Promise<void> {
    this.reportDropped();
    const written = new Promise((resolve) => this.stream.write('', resolve));
    await Promise.race([written.then(this.finish), sleep(FLUSH_MS)]);
  }

  private put(line: string): void {
    this.stream.write(`${new Date().toISOString()} ${line}\n`);
  }

  private reportDropped(): void {
    if (this.dropped > 0)
      this.put(`warning: lines dropped while the log was not read: ${this.dropped}`);
    this.dropped = 0;
  }
}

/**
 * The log on standard error. A terminal is written to through `cat`, or Ctrl-S would freeze the
 * server: Node's writes to a terminal block, and under `su` that cannot be switched off.
 */
export function openLog(): LogStream {
  const { stderr } = process;
  stderr.on('error', () => undefined);
  if (!stderr.isTTY) return new LogStream(stderr);
  // Windows has no `cat`, and its console blocks for as long as some text is selected.
  if (isWindows()) return new LogStream(backgroundWriter(stderr.fd));
  // Detached, or Ctrl-C would end it before the server's last lines.
  const cat = spawn('cat', { stdio: ['pipe', stderr.fd, 'ignore'], detached: true });
  const ended = new Promise((resolve) => cat.on('exit', resolve).on('error', resolve));
  if (cat.pid === undefined) return new LogStream(stderr);
  const pipe = cat.stdin as Socket;
  cat.unref();
  return new LogStream(pipe.unref(), () => {
    pipe.end();
    return ended;
  });
}

/** The log's line for something that was thrown. */
export function describeBug(error: unknown): string {
  return `internal error: ${(error as Error | null)?.stack ?? 'unknown'}`;
}
