import fs = require('node:fs');
import { basename, join } from 'node:path';
import { describeFile, isTextFile, namesIn, readTextOrThrow } from '../disk/files';
import { attempt, JobQueue, writeText, type WatchWrite, type Written } from '../disk/write';
import { AutosaveSlot } from '../saves/autosaves';
import { formatContest, parseContest, type ContestFile } from './contest-file';

const LEVEL = 'level';

/** contests/: CODE.txt, and in CODE/ its level and a save for each player's try. Reads throw as `fs` does. */
export class ContestFolder {
  private readonly folder: string;
  private readonly queue = new JobQueue();

  constructor(
    saves: string,
    private readonly watch: WatchWrite,
  ) {
    this.folder = join(saves, 'contests');
  }

  codes(): string[] {
    return stemsIn(this.folder);
  }

  read(code: string): ContestFile | undefined {
    return parseContest(readTextOrThrow(join(this.folder, `${code}.txt`)));
  }

  readLevel(code: string): string {
    return this.readTry(code, LEVEL);
  }

  /** The players who have begun. */
  entrantsOf(code: string): string[] {
    return stemsIn(join(this.folder, code)).filter((name) => name !== LEVEL);
  }

  readTry(code: string, player: string): string {
    return readTextOrThrow(this.tryPath(code, player));
  }

  /** In milliseconds since 1970. */
  lastWriteOfTry(code: string, player: string): number | undefined {
    return describeFile(this.tryPath(code, player))?.modified;
  }

  /** The level goes first, so that no contest is ever without one. */
  async create(code: string, contest: ContestFile, level: string): Promise<Written> {
    const written = await this.writeLevel(code, level);
    return written.ok ? this.write(code, contest) : written;
  }

  write(code: string, contest: ContestFile): Promise<Written> {
    return this.inTurn(`${code}.txt`, () =>
      writeText(join(this.folder, `${code}.txt`), formatContest(contest)),
    );
  }

  writeLevel(code: string, level: string): Promise<Written> {
    return this.slotOf(code, LEVEL).write(level);
  }

  slotOf(code: string, player: string): AutosaveSlot {
    const file = { path: this.tryPath(code, player), release: () => undefined };
    return new AutosaveSlot(`contests/${code}`, file, this.watch);
  }

  removeTry(code: string, player: string): Promise<Written> {
    return this.inTurn(code, () => fs.promises.rm(this.tryPath(code, player), { force: true }));
  }

  remove(code: string): Promise<Written> {
    return this.inTurn(code, async () => {
      await fs.promises.rm(join(this.folder, code), { recursive: true, force: true });
      await fs.promises.rm(join(this.folder, `${code}.txt`), { force: true });
    });
  }

  private inTurn(name: string, job: () => Promise<void>): Promise<Written> {
    return this.queue.run(() => this.watch(attempt(`contests/${name}`, job)));
  }

  private tryPath(code: string, player: string): string {
    return join(this.folder, code, `${player}.txt`);
  }
}

function stemsIn(folder: string): string[] {
  return namesIn(folder)
    .filter(isTextFile)
    .map((name) => basename(name, '.txt'));
}
