import { basename, join } from 'node:path';
import type { Result } from '../core/result';
import type { Phrase } from '../text/phrase';
import { Claims } from './claims';
import { describeFile, filesIn, isTextFile, type FoundFile } from './files';
import { attempt, JobQueue, removeQuietly, writeText } from './write';

/** One file that a game in progress is kept in. Its operations happen in the order asked. */
export class Slot {
  private readonly queue = new JobQueue();

  constructor(
    private readonly path: string,
    private readonly shownPath: string,
    private readonly onRelease: () => void,
  ) {}

  write(text: string): Promise<Result<void, Phrase>> {
    return this.queue.run(() => attempt(this.shownPath, () => writeText(this.path, text)));
  }

  remove(): Promise<void> {
    return this.queue.run(() => removeQuietly(this.path));
  }

  /** Lets other visits continue the game, once what is being written is on disk. */
  release(): Promise<void> {
    return this.queue.run(() => Promise.resolve(this.onRelease()));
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
    const files = filesIn(this.folder, isTextFile);
    const held = files.length > 0 ? this.claims.held() : undefined;
    return files.filter((file) => !held?.has(claimName(file.name)));
  }

  /** Undefined if another visit has opened it meanwhile. */
  reopen(path: string): Slot | undefined {
    const release = this.claims.take(claimName(basename(path)));
    return release && new Slot(path, this.show(path), release);
  }

  /** ID.txt, or ID-2.txt and so on where that would replace another visit's game. */
  create(id: string): Slot {
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, copy > 1 ? `${id}-${copy}.txt` : `${id}.txt`);
      if (describeFile(path)) continue;
      const release = this.claims.take(claimName(basename(path)));
      // Look again: its last holder may have written it and let go meanwhile.
      if (release && !describeFile(path)) return new Slot(path, this.show(path), release);
      release?.();
    }
  }
}

function claimName(fileName: string): string {
  return encodeURIComponent(fileName);
}
