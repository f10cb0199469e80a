import fs = require('node:fs');
import { basename, join } from 'node:path';
import {
  describeFile,
  filesIn,
  isTextFile,
  orIfUnreadable,
  readTextOrThrow,
  unlessMissing,
  type FoundFile,
} from '../disk/files';
import type { Hold } from '../disk/hold';
import { sweepTempFiles } from '../disk/temp-files';
import {
  attempt,
  JobQueue,
  removeQuietly,
  unwatched,
  writeText,
  type Written,
} from '../disk/write';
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
    return this.enqueue(() => this.watch(attempt(this.shownPath, write)));
  }

  remove(): Promise<void> {
    return this.enqueue(() => this.file.remove?.() ?? removeQuietly(this.file.path));
  }

  /** Lets other clients continue the game, once what is being written is on disk. */
  release(): Promise<void> {
    return this.enqueue(() => {
      this.isReleased = true;
      return Promise.resolve();
    });
  }

  /** After `release`, a job claims the file only while it runs. */
  private enqueue<Value>(job: () => Promise<Value>): Promise<Value> {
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
    isServers = false,
  ) {
    this.folder = join(saves, 'auto');
    this.claims = new Claims(saves, isServers);
  }

  /** The autosaves that no client has open, newest first. */
  waiting(): FoundFile[] {
    return orIfUnreadable([], () => {
      const files = filesIn(this.folder, isTextFile);
      const held = files.length > 0 ? this.claims.held() : undefined;
      return files.filter((file) => !held?.has(claimName(file.name)));
    });
  }

  /** Undefined if another client may have it open, or has changed it since `text` was read. */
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
    return new ClaimedFile(this.folder, stem, this.claims);
  }
}

export function claimName(fileName: string): string {
  return encodeURIComponent(fileName);
}

/** Undefined only if there is no such file. One that cannot be read gives an empty text. */
export function textOf(path: string): string | undefined {
  return orIfUnreadable('', () => unlessMissing(() => readTextOrThrow(path)));
}

/**
 * One client's autosave. A client whose claim has lapsed, as when its machine slept, takes it again
 * if the file is as it left it. If the game has been played on elsewhere, it moves to a new file.
 */
export class ClaimedFile {
  path = '';
  private hold?: Hold;
  /** What the file held when this client last read or wrote it. */
  private text?: string;

  constructor(
    private readonly folder: string,
    private readonly stem: string,
    private readonly claims: Claims,
  ) {}

  /** False if another client has the file, or it no longer holds `text`. Throws if unsure. */
  claim(path: string, text: string | undefined): boolean {
    const hold = this.claims.take(claimName(basename(path)));
    // Read after claiming, since its last holder may have just written it.
    if (!hold || textOf(path) !== text) {
      hold?.release();
      return false;
    }
    this.release();
    this.path = path;
    this.hold = hold;
    this.text = text;
    return true;
  }

  async write(text: string): Promise<void> {
    if (!this.isClaimed()) {
      // With no new move, another file would only put an older copy at the top of Continue.
      if (this.text !== undefined && positionIn(text) === positionIn(this.text)) return;
      await this.claimFreeName();
    }
    const hold = this.hold?.exists ? this.hold : undefined;
    try {
      await writeText(this.path, text, { hold });
      this.text = text;
    } catch (error) {
      if (hold?.exists !== false) throw error;
      await this.write(text);
    }
  }

  async remove(): Promise<void> {
    if (!orIfUnreadable(false, () => this.isClaimed()) || !this.hold) return;
    const { path, hold } = this;
    this.text = undefined;
    if (!orIfUnreadable(true, () => hold.exists)) return removeQuietly(path);
    // Moved into the hold's folder first, which fails if the claim has lapsed.
    const removed = join(hold.path, basename(path));
    await fs.promises.rename(path, removed).then(
      () => removeQuietly(removed),
      () => (orIfUnreadable(false, () => hold.exists) ? removeQuietly(path) : undefined),
    );
  }

  release(): void {
    this.hold?.release();
  }

  private isClaimed(): boolean {
    return this.hold !== undefined && (this.hold.exists || this.claim(this.path, this.text));
  }

  /** ID.txt, or ID-2.txt and so on where that would replace another client's game. */
  private async claimFreeName(): Promise<void> {
    await sweepTempFiles(this.folder);
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, `${this.stem}${copy > 1 ? `-${copy}` : ''}.txt`);
      if (!describeFile(path) && this.claim(path, undefined)) return;
    }
  }
}

/** A save's board and moves. The time played is among the keys above them. */
function positionIn(text: string): string {
  return text.slice(text.indexOf('\n[') + 1);
}
