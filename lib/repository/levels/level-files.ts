import { createHash } from 'node:crypto';
import { basename, dirname, join, resolve } from 'node:path';
import type { Result } from '../../core/result';
import type { Phrase } from '../../text/phrase';
import {
  describeFile,
  isSamePath,
  isTextFile,
  namesIn,
  readTextOrThrow,
  tryReading,
  unlessMissing,
} from '../disk/files';
import {
  attempt,
  JobQueue,
  removeQuietly,
  unwatched,
  writeText,
  type Written,
} from '../disk/write';
import { ABOUT_FILE, PACKS } from './pack-folders';

const DRAFTS = 'drafts';
/** For each game. */
export const MOST_OWN_LEVELS = 99;

const OWN_PACK = 'my-';
const ABOUT_OWN_PACK = 'title: My levels\ntitulo: Mis niveles\n';

/** A level's file and its draft, as read from the disk. */
export interface StoredLevel {
  /** Undefined until it is first saved. */
  readonly saved?: string;
  /** Changes that were never saved. */
  readonly draft?: string;
  /** Whether the file was written after its draft, by something else. */
  readonly isDraftOlder: boolean;
}

export interface LevelPaths {
  readonly file: string;
  readonly draft: string;
  /** The pack's about.txt, if the level is in one of the player's own packs. */
  readonly about?: string;
}

/** A file that is being edited, and its draft. Writes happen in the order asked. */
export class LevelFile {
  readonly name: string;
  readonly shownPath: string;
  private readonly queue = new JobQueue();

  constructor(
    readonly paths: LevelPaths,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
  ) {
    this.name = basename(paths.file);
    this.shownPath = show(paths.file);
  }

  read(): Result<StoredLevel, Phrase> {
    const paths = [this.paths.file, this.paths.draft];
    return tryReading(() => {
      const [saved, draft] = paths.map((path) => unlessMissing(() => readTextOrThrow(path)));
      const [savedAt, draftAt] = paths.map((path) => describeFile(path)?.modified ?? 0);
      return { saved, draft: draft === saved ? undefined : draft, isDraftOlder: draftAt < savedAt };
    }, this.shownPath);
  }

  write(text: string): Promise<Written> {
    const { file, about } = this.paths;
    return this.enqueue(file, async () => {
      if (about && !describeFile(about)) await writeText(about, ABOUT_OWN_PACK);
      await writeText(file, text);
    });
  }

  /** With no text, it deletes the draft. */
  writeDraft(text: string | undefined): Promise<Written> {
    const { draft } = this.paths;
    return this.enqueue(draft, () =>
      text === undefined ? removeQuietly(draft) : writeText(draft, text),
    );
  }

  /** Resolves once the queued writes are done. */
  idle(): Promise<void> {
    return this.queue.run(() => Promise.resolve());
  }

  async remove(): Promise<void> {
    await Promise.all([this.paths.file, this.paths.draft].map(removeQuietly));
  }

  private enqueue(path: string, job: () => Promise<void>): Promise<Written> {
    return this.watch(this.queue.run(() => attempt(this.show(path), job)));
  }
}

/**
 * The files that the editor opens. Those made from the menus are numbered, as in
 * packs/my-maze/maze-01.txt, so that they are a pack and nobody has to name a path.
 */
export class LevelFiles {
  constructor(
    private readonly folder: string,
    private readonly show: (path: string) => string,
    private readonly watch = unwatched,
  ) {}

  /** Any file, which need not exist. */
  at(path: string): LevelFile {
    const file = resolve(path);
    const name = basename(path);
    const game = /^(.+)-\d\d\.txt$/.exec(name)?.[1];
    const isOwn = game !== undefined && isSamePath(dirname(file), this.packOf(game));
    const paths = {
      file,
      draft: join(this.folder, DRAFTS, isOwn ? name : `${hashOfPath(file)}.txt`),
      about: isOwn ? join(dirname(file), ABOUT_FILE) : undefined,
    };
    return new LevelFile(paths, this.show, this.watch);
  }

  /** In name order, with those that are only drafts so far. Throws as `fs` does. */
  own(game: string): LevelFile[] {
    const drafts = namesIn(join(this.folder, DRAFTS)).filter((name) => name.startsWith(`${game}-`));
    return [...new Set([...namesIn(this.packOf(game)), ...drafts])]
      .filter((name) => isTextFile(name) && name !== ABOUT_FILE)
      .sort()
      .map((name) => this.at(join(this.packOf(game), name)));
  }

  /** The first number that is free, unless there are too many levels. Throws as `fs` does. */
  nextOwn(game: string): LevelFile | undefined {
    const taken = new Set(this.own(game).map(({ name }) => name));
    for (let number = 1; number <= MOST_OWN_LEVELS; number++) {
      const name = `${game}-${String(number).padStart(2, '0')}.txt`;
      if (!taken.has(name)) return this.at(join(this.packOf(game), name));
    }
    return undefined;
  }

  private packOf(game: string): string {
    return resolve(this.folder, PACKS, OWN_PACK + game);
  }
}

/** Where the editor writes in a player's folder. Throws as `fs` does. */
export function editorFolders(folder: string): string[] {
  const packs = namesIn(join(folder, PACKS)).filter((name) => name.startsWith(OWN_PACK));
  return [join(folder, DRAFTS), ...packs.map((name) => join(folder, PACKS, name))];
}

function hashOfPath(path: string): string {
  return createHash('sha256').update(path).digest('hex').slice(0, 16);
}
