import { basename, join } from 'node:path';
import type { Result } from '../../core/result';
import type { Phrase } from '../../text/phrase';
import { Claims } from './claims';
import { describeFile, filesIn, isTextFile, orIfUnreadable, type FoundFile } from '../disk/files';
import { attempt, JobQueue, removeQuietly, writeText } from '../disk/write';

/** A file that this process has claimed. */
interface Claimed {
  readonly path: string;
  release(): void;
}

/** One file that a game in progress is kept in. Its operations happen in the order asked. */
export class AutosaveSlot {
  private readonly queue = new JobQueue();
  private file?: Claimed;

  /** Given a function, it claims its file at the first write, and again at the next if that fails. */
  constructor(
    private readonly shownPath: string,
    private readonly claim: Claimed | (() => Claimed),
  ) {
    if (typeof claim !== 'function') this.file = claim;
  }

  write(text: string): Promise<Result<void, Phrase>> {
    const { claim } = this;
    return this.queue.run(() =>
      attempt(this.shownPath, () => {
        this.file ??= typeof claim === 'function' ? claim() : claim;
        return writeText(this.file.path, text);
      }),
    );
  }

  remove(): Promise<void> {
    return this.queue.run(async () => this.file && removeQuietly(this.file.path));
  }

  /** Lets other visits continue the game, once what is being written is on disk. */
  release(): Promise<void> {
    return this.queue.run(() => Promise.resolve(this.file?.release()));
  }
}

/** auto/: each game in progress. No two visits ever have the same file open. */
export class Autosaves {
  private readonly folder: string;
  private readonly claims: Claims;

  constructor(
    saves: string,
    private readonly show: (path: string) => string,
  ) {
    this.folder = join(saves, 'auto');
    this.claims = new Claims(join(saves, '.open'));
  }

  /** Those that no visit has open, newest first. */
  waiting(): FoundFile[] {
    return orIfUnreadable([], () => {
      const files = filesIn(this.folder, isTextFile);
      const held = files.length > 0 ? this.claims.held() : undefined;
      return files.filter((file) => !held?.has(claimName(file.name)));
    });
  }

  /** Undefined if another visit has opened it meanwhile, or may have. */
  reopen(path: string): AutosaveSlot | undefined {
    const release = orIfUnreadable(undefined, () => this.claims.take(claimName(basename(path))));
    return release && new AutosaveSlot(this.show(path), { path, release });
  }

  create(id: string): AutosaveSlot {
    return new AutosaveSlot(this.show(join(this.folder, `${id}.txt`)), () =>
      this.claimFreeName(id),
    );
  }

  /** ID.txt, or ID-2.txt and so on where that would replace another visit's game. */
  private claimFreeName(id: string): Claimed {
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, copy > 1 ? `${id}-${copy}.txt` : `${id}.txt`);
      if (describeFile(path)) continue;
      const release = this.claims.take(claimName(basename(path)));
      // Look again: its last holder may have written it and let go meanwhile.
      if (release && orIfUnreadable(false, () => !describeFile(path))) return { path, release };
      release?.();
    }
  }
}

function claimName(fileName: string): string {
  return encodeURIComponent(fileName);
}
