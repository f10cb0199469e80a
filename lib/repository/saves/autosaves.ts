import { basename, join } from 'node:path';
import { filesIn, isTextFile, orIfUnreadable, type FoundFile } from '../disk/files';
import {
  attempt,
  JobQueue,
  removeQuietly,
  unwatched,
  writeHeldText,
  writeOwnText,
  writeText,
  type Written,
} from '../disk/write';
import { ClaimedFile, claimName, textOf } from './claimed-file';
import { Claims } from './claims';

/** With no `write` or `remove` of its own, it is a plain file at `path`. */
interface SlotFile {
  readonly path: string;
  write?(text: string): Promise<void>;
  remove?(): Promise<void>;
  release?(): void;
}

/** One file that a game in progress is kept in. Its operations happen in the order asked. */
export class AutosaveSlot {
  private readonly queue = new JobQueue();
  private isReleased = false;

  constructor(
    private readonly shownPath: string,
    private readonly file: SlotFile,
    private readonly watch = unwatched,
  ) {}

  write(text: string): Promise<Written> {
    const write = (): Promise<void> => this.file.write?.(text) ?? writeText(this.file.path, text);
    return this.inTurn(() => this.watch(attempt(this.shownPath, write)));
  }

  remove(): Promise<void> {
    return this.inTurn(() => this.file.remove?.() ?? removeQuietly(this.file.path));
  }

  /** Lets other clients continue the game, once what is being written is on disk. */
  release(): Promise<void> {
    return this.inTurn(() => Promise.resolve(void (this.isReleased = true)));
  }

  /** A job that comes after `release` claims the file only while it runs. */
  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    return this.queue.run(() => job().finally(() => this.isReleased && this.file.release?.()));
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
    private readonly isServers = false,
  ) {
    this.folder = join(saves, 'auto');
    this.claims = new Claims(saves, isServers);
  }

  /** Those that no client has open, newest first. */
  waiting(): FoundFile[] {
    return orIfUnreadable([], () => {
      const files = filesIn(this.folder, isTextFile);
      const held = files.length > 0 ? this.claims.held() : undefined;
      return files.filter((file) => !held?.has(claimName(file.name)));
    });
  }

  /** Undefined if another client has opened it, or may have, or has played on since `text` was read. */
  reopen(path: string, text = textOf(path)): AutosaveSlot | undefined {
    const file = this.fileFor(basename(path, '.txt'));
    const isClaimed = orIfUnreadable(false, () => file.claim(path, text));
    return isClaimed ? new AutosaveSlot(this.show(path), file, this.watch) : undefined;
  }

  /** It claims its file at the first write, and again at the next if that fails. */
  create(id: string): AutosaveSlot {
    const shownPath = this.show(join(this.folder, `${id}.txt`));
    return new AutosaveSlot(shownPath, this.fileFor(id), this.watch);
  }

  private fileFor(stem: string): ClaimedFile {
    const writeFile = this.isServers ? writeOwnText : writeHeldText;
    return new ClaimedFile(this.folder, stem, this.claims, writeFile);
  }
}
