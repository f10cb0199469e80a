import { join } from 'node:path';
import type { Result } from '../core/result';
import type { Phrase } from '../text/phrase';
import {
  describeFile,
  orIfUnreadable,
  readTextOrThrow,
  tryReading,
  unlessMissing,
} from './disk/files';
import { attempt, JobQueue, unwatched, writeText, type Written } from './disk/write';
import type { Hold } from './disk/hold';
import { whileLocked } from './disk/lock';
import { splitLines } from './syntax/lines';

/** The daily games are kept apart, since they are all that the main menu reads. */
export const RECORD_FILES = ['dailies.txt', 'games.txt'] as const;
export type RecordFile = (typeof RECORD_FILES)[number];

const STARTED = '.started';
const SEARCHED = '.searched';

/** record/: the games that one player has finished, a line each. */
export class RecordFolder {
  private readonly folder: string;
  private readonly queue = new JobQueue();

  constructor(
    saves: string,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
  ) {
    this.folder = join(saves, 'record');
  }

  /** Whether the player's earlier rows have been imported from the tables. */
  get isStarted(): boolean {
    return orIfUnreadable(true, () => describeFile(join(this.folder, STARTED)) !== undefined);
  }

  shownPath(file: RecordFile): string {
    return this.show(join(this.folder, file));
  }

  lines(file: RecordFile): Result<string[], Phrase> {
    return tryReading(() => this.linesOrThrow(file), this.shownPath(file));
  }

  /** Under a lock, so that two copies of the program lose none of each other's lines. */
  change(file: RecordFile, edit: (lines: string[]) => Promise<string[]>): Promise<Written> {
    const rewrite = async (hold: Hold): Promise<void> => {
      const lines = await edit(this.linesOrThrow(file));
      await writeText(join(this.folder, file), `${lines.join('\n')}\n`, { hold });
    };
    return this.queue.run(() =>
      this.watch(attempt(this.shownPath(file), () => whileLocked(this.folder, rewrite))),
    );
  }

  noteStarted(): Promise<Written> {
    const path = join(this.folder, STARTED);
    return attempt(this.show(path), () => writeText(path, ''));
  }

  /** Whether the tables have been searched in vain for the names that have this `digest`. */
  wasSearchedFor(digest: string): boolean {
    return orIfUnreadable('', () => readTextOrThrow(join(this.folder, SEARCHED))) === digest;
  }

  noteSearched(digest: string): Promise<Written> {
    const path = join(this.folder, SEARCHED);
    return attempt(this.show(path), () => writeText(path, digest));
  }

  private linesOrThrow(file: RecordFile): string[] {
    const text = unlessMissing(() => readTextOrThrow(join(this.folder, file)))?.trimEnd();
    return text ? splitLines(text) : [];
  }
}
