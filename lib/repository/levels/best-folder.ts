import fs = require('node:fs');
import { basename, join } from 'node:path';
import { fail } from '../../core/result';
import { both } from '../../text/phrase';
import {
  describeFile,
  filesIn,
  ignoreFileErrors,
  ignoreMissing,
  isTextFile,
  namesIn,
  orIfUnreadable,
  readTextOrThrow,
  unlessMissing,
} from '../disk/files';
import { whileLocked } from '../disk/lock';
import { readLines, writeLines } from '../disk/small-files';
import { attempt, unwatched, writeText, type Written } from '../disk/write';

/** Room for about two thousand bests, since each counts as at least one disk block. */
const MOST_BYTES = 8 * 1024 * 1024;
const BLOCK_BYTES = 4096;
const RENAMED = '.renamed';
const INDEX = '.levels';

/** What to do with the stored best. A damaged one is set aside under another name. */
export type Verdict = 'keep' | 'replace' | 'set-aside';

/** bests/: for each level that a player has cleared, the save of their best try. */
export class BestFolder {
  private readonly folder: string;

  constructor(
    /** The player's saves folder, from which a job can open this one. */
    readonly home: string,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
  ) {
    this.folder = join(home, 'bests');
  }

  /** Undefined only if there is none. Throws as `fs` does. */
  read(name: string): string | undefined {
    return unlessMissing(() => readTextOrThrow(this.pathOf(name)));
  }

  /** Empty if the folder cannot be read. */
  names(): Set<string> {
    const files = orIfUnreadable([], () => namesIn(this.folder)).filter(isTextFile);
    return new Set(files.map((name) => basename(name, '.txt')));
  }

  /** The index is only a cache, so a failure to read or write it is ignored. */
  readIndex(): string[][] {
    const lines = orIfUnreadable([], () => readLines(join(this.folder, INDEX)));
    return lines.map((line) => line.split(' '));
  }

  writeIndex(notes: readonly (readonly string[])[]): void {
    const lines = notes.map((note) => note.join(' '));
    ignoreFileErrors(() => writeLines(join(this.folder, INDEX), lines));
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
        isFull = old === undefined && (await this.bytesUsed()) >= MOST_BYTES;
        if (verdict === 'keep' || isFull) return;
        if (verdict === 'set-aside') await writeText(this.sparePath(name), old ?? '');
        await writeText(path, text, { hold });
      }),
    );
    if (!isFull) return this.watch(Promise.resolve(written));
    const folder = this.show(this.folder);
    return fail(
      both(`There is no room for more bests in ${folder}.`, `No caben más récords en ${folder}.`),
    );
  }

  get mayHaveOldNames(): boolean {
    const isDone = (): boolean => !!describeFile(join(this.folder, RENAMED));
    return orIfUnreadable(false, () => !!describeFile(this.folder) && !isDone());
  }

  /** Renames each best to the name that `nameOf` gives for its text, unless that is taken. */
  renameAll(nameOf: (text: string) => string | undefined): void {
    // After a failure it is tried again at the next start.
    ignoreFileErrors(() => {
      for (const { path } of filesIn(this.folder, (name) => /-[\da-f]{12}\.txt$/.test(name))) {
        const name = nameOf(readTextOrThrow(path));
        if (name && !describeFile(this.pathOf(name))) fs.renameSync(path, this.pathOf(name));
      }
      fs.writeFileSync(join(this.folder, RENAMED), '');
    });
  }

  pathOf(name: string): string {
    return join(this.folder, `${name}.txt`);
  }

  private sparePath(name: string): string {
    for (let copy = 1; ; copy++) {
      const path = this.pathOf(`${name}-damaged-${copy}`);
      if (!describeFile(path)) return path;
    }
  }

  private async bytesUsed(): Promise<number> {
    let bytes = 0;
    for (const name of namesIn(this.folder).filter(isTextFile)) {
      const stats = await fs.promises.stat(join(this.folder, name)).catch(ignoreMissing);
      bytes += Math.max(stats?.size ?? 0, BLOCK_BYTES);
    }
    return bytes;
  }
}
