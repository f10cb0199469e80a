import { join } from 'node:path';
import { readText } from '../disk/files';
import { attempt, JobQueue, writeText, type WatchWrite, type Written } from '../disk/write';

const NAME = 'uptime.txt';
const HEADING = '# Milliseconds for which this server has been up. Tries are timed by it.';

/** How long the servers on one folder have been up, in all. */
export class UptimeFile {
  private readonly path: string;
  private readonly queue = new JobQueue();

  constructor(
    saves: string,
    private readonly watch: WatchWrite,
  ) {
    this.path = join(saves, NAME);
  }

  /** Undefined if it cannot be read. At worst, open tries are then charged less time. */
  read(): number | undefined {
    const text = readText(this.path);
    const digits = text.ok ? /^\d+/m.exec(text.value)?.[0] : undefined;
    return digits === undefined ? undefined : Number(digits);
  }

  write(milliseconds: () => number): Promise<Written> {
    const write = (): Promise<void> => writeText(this.path, `${HEADING}\n${milliseconds()}\n`);
    return this.queue.run(() => this.watch(attempt(NAME, write)));
  }
}
