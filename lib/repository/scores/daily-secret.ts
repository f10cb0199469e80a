import { createHmac, randomBytes } from 'node:crypto';
import fs = require('node:fs');
import { join } from 'node:path';
import { orIfUnreadable } from '../disk/files';
import { readLines } from '../disk/small-files';
import { writeSharedText, writeText } from '../disk/write';
import { ownUserId } from '../platform';

const PRIVATE_FILE = 0o600;
/** Marks a secret that was made for this server alone. Earlier releases shared theirs. */
const OWN = 'own';
/** A file in a shared folder, naming the server's folder to which the secret was moved. */
const MOVED = 'daily_secret_moved';

/** A secret, which gives the seeds from the day `since` until a later line's day. */
type Line = readonly [secret: string, since: string, mark?: string];

/**
 * What a server's daily seeds come from, so that nobody can deal a day's board beforehand.
 * Its methods throw as `fs` does.
 */
export class DailySecret {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'daily_secret');
  }

  get exists(): boolean {
    return fs.existsSync(this.path);
  }

  /** The first day whose board is this server's alone. */
  get ownSince(): string | undefined {
    return this.lines().find(([, , mark]) => mark === OWN)?.[1];
  }

  /** The secret is made on first use, which is `today`. Undefined for a day before that. */
  seedOf(date: string, table: string, today: string): number | undefined {
    if (this.lines().length === 0) this.makeOwn(today);
    const lines = this.lines();
    const line = lines.findLast(([, since]) => since <= date) ?? (date === today && lines[0]);
    if (!line) return undefined;
    return createHmac('sha256', line[0]).update(table).digest().readUInt32BE();
  }

  makeOwn(since: string): void {
    fs.mkdirSync(this.folder, { recursive: true });
    // The line end comes first, so that a line cut short by a full disk spoils no other.
    fs.appendFileSync(this.path, `\n${randomBytes(32).toString('hex')} ${since} ${OWN}\n`, {
      mode: PRIVATE_FILE,
      flush: true,
    });
  }

  /**
   * Copies a secret that an earlier release left in `shared`, and gives the folder where it was found.
   * If another server has moved it already, a server that `wasInUse` copies it from there.
   */
  async inherit(shared: string, wasInUse: boolean): Promise<string | undefined> {
    const moved = wasInUse ? orIfUnreadable([], () => readLines(join(shared, MOVED))) : [];
    const source = [shared, ...moved].map((one) => new DailySecret(one)).find((one) => one.isOurs);
    const line = source?.lines().findLast(([, , mark]) => mark !== OWN);
    if (!source || !line) return undefined;
    const lines = [...this.lines().filter(([, since]) => since !== line[1]), line];
    await writeText(this.path, lines.map((one) => `${one.join(' ')}\n`).join(''), {
      mode: PRIVATE_FILE,
    });
    return source.folder;
  }

  async removeFrom(shared: string): Promise<void> {
    await writeSharedText(join(shared, MOVED), `${this.folder}\n`);
    await fs.promises.unlink(new DailySecret(shared).path);
  }

  /** A secret that another account wrote is not trusted, since they know it. */
  private get isOurs(): boolean {
    return orIfUnreadable(false, () => fs.lstatSync(this.path).uid === ownUserId());
  }

  /** If two servers made a secret for the same day at once, the first line counts. */
  private lines(): Line[] {
    return readLines(this.path)
      .map((line) => line.split(/\s+/))
      .flatMap(([secret, since, ...mark]): Line[] =>
        since ? [[secret, since, ...(mark as [string?])]] : [],
      )
      .filter(([, since], index, all) => all.findIndex((one) => one[1] === since) === index);
  }
}
