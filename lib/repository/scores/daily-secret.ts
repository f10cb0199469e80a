import fs = require('node:fs');
import { join } from 'node:path';
import { readTextOrThrow, unlessMissing } from '../disk/files';

/** What a server's daily seeds come from, so that nobody can deal a day's board beforehand. */
export class DailySecret {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'daily_secret');
  }

  /** The secret is made on first use, which is `today`. Undefined for a day before that. Throws as `fs` does. */
  seedOf(date: string, table: string, today: string): number | undefined {
    const { createHmac, randomBytes } = require('node:crypto') as typeof import('node:crypto');
    const read = (): string[] =>
      (unlessMissing(() => readTextOrThrow(this.path)) ?? '').trim().split(/\s+/);
    if (read().length < 2) {
      fs.mkdirSync(this.folder, { recursive: true });
      // Appended, so that of two servers that make one at once, both then use the first.
      fs.appendFileSync(this.path, `${randomBytes(32).toString('hex')} ${today}\n`, {
        mode: 0o600,
        flush: true,
      });
    }
    const [secret, since] = read();
    if (date < since && date !== today) return undefined;
    return createHmac('sha256', secret).update(table).digest().readUInt32BE();
  }
}
