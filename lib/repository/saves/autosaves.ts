import { basename, join } from 'node:path';
import { Claims } from './claims';
import { ABANDONED_AFTER_MS, sweepLeftovers } from './leftovers';
import { describeFile, filesIn, isTextFile, orIfUnreadable, type FoundFile } from '../disk/files';
import {
  attempt,
  JobQueue,
  removeQuietly,
  unwatched,
  writeText,
  type Written,
} from '../disk/write';

type WriteFile = (path: string, text: string) => Promise<void>;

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
    private readonly claim: Claimed | (() => Promise<Claimed>),
    private readonly watch = unwatched,
    private readonly writeFile: WriteFile = writeText,
  ) {
    if (typeof claim !== 'function') this.file = claim;
  }

  write(text: string): Promise<Written> {
    const { claim } = this;
    const write = async (): Promise<void> => {
      this.file ??= typeof claim === 'function' ? await claim() : claim;
      await this.writeFile(this.file.path, text);
    };
    return this.queue.run(() => this.watch(attempt(this.shownPath, write)));
  }

  remove(): Promise<void> {
    return this.queue.run(async () => this.file && removeQuietly(this.file.path));
  }

  /** Lets other clients continue the game, once what is being written is on disk. */
  release(): Promise<void> {
    return this.queue.run(() => Promise.resolve(this.file?.release()));
  }
}

/** auto/: each game in progress. No two clients ever have the same file open. */
export class Autosaves {
  private readonly folder: string;
  private readonly claims: Claims;

  constructor(
    saves: string,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
    private readonly writeFile: WriteFile = writeText,
  ) {
    this.folder = join(saves, 'auto');
    this.claims = new Claims(join(saves, '.open'));
  }

  /** Those that no client has open, newest first. */
  waiting(): FoundFile[] {
    return orIfUnreadable([], () => {
      const files = filesIn(this.folder, isTextFile);
      const held = files.length > 0 ? this.claims.held() : undefined;
      return files.filter((file) => !held?.has(claimName(file.name)));
    });
  }

  /** Undefined if another client has opened it meanwhile, or may have. */
  reopen(path: string): AutosaveSlot | undefined {
    const release = orIfUnreadable(undefined, () => this.claims.take(claimName(basename(path))));
    return (
      release && new AutosaveSlot(this.show(path), { path, release }, this.watch, this.writeFile)
    );
  }

  create(id: string): AutosaveSlot {
    const claim = async (): Promise<Claimed> => {
      await sweepLeftovers(this.folder, Date.now() - ABANDONED_AFTER_MS, 'program');
      return this.claimFreeName(id);
    };
    return new AutosaveSlot(
      this.show(join(this.folder, `${id}.txt`)),
      claim,
      this.watch,
      this.writeFile,
    );
  }

  /** ID.txt, or ID-2.txt and so on where that would replace another client's game. */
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
