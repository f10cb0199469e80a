import type { Writable } from 'node:stream';

/** Lines beyond this many unread bytes are dropped. docs/hosting.md states it. */
export const MOST_UNREAD_LOG = 1024 * 1024;

/** Writes the log to a stream that does not block, and whose reader may stop for as long as it likes. */
export class LogStream {
  private dropped = 0;

  constructor(private readonly stream: Writable) {
    stream.on('error', () => undefined).on('drain', () => this.reportDropped());
  }

  write(event: string): void {
    // Once it drops lines it goes on until the reader has caught up, so that there is one gap.
    if (this.dropped > 0 || this.stream.writableLength > MOST_UNREAD_LOG) this.dropped++;
    else this.stream.write(`${new Date().toISOString()} ${event}\n`);
  }

  private reportDropped(): void {
    const { dropped } = this;
    this.dropped = 0;
    if (dropped > 0) this.write(`warning: lines dropped while the log was not read: ${dropped}`);
  }
}
