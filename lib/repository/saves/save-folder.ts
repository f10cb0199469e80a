import fs = require('node:fs');
import { basename, join } from 'node:path';
import { whenFree } from '../disk/busy';
import {
  codeOf,
  fileError,
  filesIn,
  isTextFile,
  orIfUnreadable,
  spellingsOf,
  type FoundFile,
} from '../disk/files';
import type { Hold } from '../disk/hold';
import { whileLocked } from '../disk/lock';
import { sweepTempFiles } from '../disk/temp-files';
import {
  attempt,
  JobQueue,
  removeQuietly,
  syncToDisk,
  unwatched,
  writeText,
  type Written,
} from '../disk/write';

const OLD_SAVES_KEPT = 20;

export type Origin = 'saved' | 'old' | 'example';

/** Finds the `older` files whose moves are all in a later file. Both lists are newest first. */
export type FindOutdated = (kept: string[], older: string[]) => Promise<string[]>;

/** The saves that a player chose to make, what they replaced, and the example levels. */
export class SaveFolder {
  private readonly old: string;
  private readonly queue = new JobQueue();

  constructor(
    private readonly folder: string,
    private readonly examples: string,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
  ) {
    this.old = join(folder, 'old');
  }

  shownPath(fileName: string): string {
    return this.show(join(this.folder, fileName));
  }

  spellings(fileName: string): FoundFile[] {
    return orIfUnreadable([], () => spellingsOf(join(this.folder, fileName)));
  }

  files(origin: Origin): FoundFile[] {
    const folders = { saved: this.folder, old: this.old, example: this.examples };
    return orIfUnreadable([], () => filesIn(folders[origin], isTextFile));
  }

  /** Writes a save, after putting what it replaces in old/. A failure changes nothing. */
  save(fileName: string, text: string, now: Date, findOutdated: FindOutdated): Promise<Written> {
    const written = this.queue.run(() =>
      attempt(this.shownPath(fileName), async () => {
        // Without the lock, two clients could back up the same old file, and one new save be lost.
        await whileLocked(this.folder, (hold) => this.replace(fileName, text, now, hold));
        await this.prune(fileName, findOutdated);
        await sweepTempFiles(this.folder);
      }),
    );
    return this.watch(written);
  }

  private async replace(fileName: string, text: string, now: Date, hold: Hold): Promise<void> {
    const path = join(this.folder, fileName);
    const spellings = spellingsOf(path);
    const copies: string[] = [];
    try {
      for (const replaced of spellings) {
        if (!(await fs.promises.stat(replaced.path)).isFile()) throw fileError('EISDIR');
        copies.push(await this.reserveOldName(fileName, now));
        await whenFree(() => fs.promises.copyFile(replaced.path, copies[copies.length - 1]));
        await syncToDisk(copies[copies.length - 1]);
      }
      if (copies.length > 0) await syncToDisk(this.old).catch(() => undefined);
      await writeText(path, text, { hold });
    } catch (error) {
      await Promise.all(copies.map(removeQuietly));
      throw error;
    }
    // On a disk that ignores case, the other spelling is the file that was just written.
    if (this.spellings(fileName).length < 2) return;
    for (const other of spellings) if (other.path !== path) await removeQuietly(other.path);
  }

  private async reserveOldName(fileName: string, now: Date): Promise<string> {
    await fs.promises.mkdir(this.old, { recursive: true });
    const stamp = now.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    for (let copy = 1; ; copy++) {
      const suffix = copy > 1 ? `-${copy}` : '';
      const path = join(this.old, `${basename(fileName, '.txt')}-${stamp}${suffix}.txt`);
      try {
        await fs.promises.writeFile(path, '', { flag: 'wx' });
        return path;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
  }

  private async prune(fileName: string, findOutdated: FindOutdated): Promise<void> {
    const paths = this.files('old').map(({ path }) => path);
    if (paths.length <= OLD_SAVES_KEPT) return;
    const kept = [join(this.folder, fileName), ...paths.slice(0, OLD_SAVES_KEPT)];
    for (const path of await findOutdated(kept, paths.slice(OLD_SAVES_KEPT)))
      await removeQuietly(path);
  }
}
