import fs = require('node:fs');
import { join } from 'node:path';
import { sum } from '../../core/lists';
import { fail } from '../../core/result';
import { both } from '../../text/phrase';
import {
  describeFile,
  filesIn,
  isTextFile,
  orIfUnreadable,
  readTextOrThrow,
  unlessMissing,
} from '../disk/files';
import { attempt, unwatched, writeHeldText, writeText, type Written } from '../disk/write';
import { whileLocked } from '../disk/lock';

/** Room for about two thousand bests, since each counts as a block of the disk at least. */
const MOST_BYTES = 8 * 1024 * 1024;
const BLOCK_BYTES = 4096;
const RENAMED = '.renamed';

/** What to do with the best that is there. One that cannot be made sense of is set aside. */
export type Verdict = 'keep' | 'replace' | 'set-aside';

/** bests/: for each level that a player has cleared, the save of their best try. */
export class BestFolder {
  private readonly folder: string;

  constructor(
    saves: string,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
  ) {
    this.folder = join(saves, 'bests');
  }

  /** Undefined only if there is none. Throws as `fs` does. */
  read(name: string): string | undefined {
    return unlessMissing(() => readTextOrThrow(this.pathOf(name)));
  }

  /** Writes `text`, unless `judge` keeps the old one. If that cannot be read, nothing changes. */
  async offer(
    name: string,
    text: string,
    judge: (old: string) => Promise<Verdict>,
  ): Promise<Written> {
    const path = this.pathOf(name);
    let isFull = false;
    const written = await attempt(this.show(path), () =>
      whileLocked(this.folder, async (hold) => {
        const old = this.read(name);
        const verdict = old === undefined ? 'replace' : await judge(old);
        isFull = old === undefined && this.bytesUsed() >= MOST_BYTES;
        if (verdict === 'keep' || isFull) return;
        if (verdict === 'set-aside') await writeText(this.sparePath(name), old ?? '');
        await writeHeldText(path, text, hold);
      }),
    );
    if (!isFull) return this.watch(Promise.resolve(written));
    const folder = this.show(this.folder);
    return fail(
      both(`There is no room for more bests in ${folder}.`, `No caben más récords en ${folder}.`),
    );
  }

  /** Gives each best the name that `nameOf` its text says, if any and if it is free. Done only once. */
  renameOnce(nameOf: (text: string) => string | undefined): void {
    const done = join(this.folder, RENAMED);
    // After a failure it is tried again at the next start.
    orIfUnreadable(undefined, () => {
      if (describeFile(done) || !describeFile(this.folder)) return;
      for (const { path } of filesIn(this.folder, (name) => /-[\da-f]{12}\.txt$/.test(name))) {
        const name = nameOf(readTextOrThrow(path));
        if (name && !describeFile(this.pathOf(name))) fs.renameSync(path, this.pathOf(name));
      }
      fs.writeFileSync(done, '');
    });
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.txt`);
  }

  private sparePath(name: string): string {
    for (let copy = 1; ; copy++) {
      const path = this.pathOf(`${name}-damaged-${copy}`);
      if (!describeFile(path)) return path;
    }
  }

  private bytesUsed(): number {
    return sum(filesIn(this.folder, isTextFile).map(({ bytes }) => Math.max(bytes, BLOCK_BYTES)));
  }
}
