import fs = require('node:fs');
import { basename, join } from 'node:path';
import {
  describeFile,
  ignoreMissing,
  isTextFile,
  namesIn,
  readTextOrThrow,
  type FoundFile,
} from '../disk/files';
import { attempt, JobQueue, unwatched, removePath, writeText, type Written } from '../disk/write';
import { AutosaveSlot } from '../saves/autosaves';
import { formatContest, parseContest, type ContestFile } from './contest-file';

const LEVEL = 'level';

/** contests/: CODE.txt, and in CODE/ its level and a save for each player's try. Reads throw as `fs` does. */
export class ContestFolder {
  private readonly folder: string;
  private readonly queue = new JobQueue();

  constructor(
    readonly saves: string,
    private readonly watch = unwatched,
  ) {
    this.folder = join(saves, 'contests');
  }

  async codes(): Promise<string[]> {
    return stemsOf((await fs.promises.readdir(this.folder).catch(ignoreMissing)) ?? []);
  }

  /** Whether the server has ever had a contest. */
  get isInUse(): boolean {
    return describeFile(this.folder) !== undefined;
  }

  has(code: string): boolean {
    return describeFile(join(this.folder, `${code}.txt`)) !== undefined;
  }

  /** Whether an entrant is still one of the server's players. */
  isKnown(player: string): boolean {
    return describeFile(join(this.saves, 'players', player)) !== undefined;
  }

  readText(code: string): string {
    return readTextOrThrow(join(this.folder, `${code}.txt`));
  }

  fileOfLevel(code: string): FoundFile | undefined {
    return this.fileOfTry(code, LEVEL);
  }

  read(code: string): ContestFile | undefined {
    return parseContest(this.readText(code));
  }

  /** Without its lists, which take most of the time to parse. */
  readKeys(code: string): ContestFile | undefined {
    const text = this.readText(code);
    return parseContest(text.split(/^\[/m, 1)[0]) ?? parseContest(text);
  }

  readLevel(code: string): string {
    return this.readTry(code, LEVEL);
  }

  /** The players who have begun. */
  entrantsOf(code: string): string[] {
    return stemsOf(namesIn(join(this.folder, code))).filter((name) => name !== LEVEL);
  }

  readTry(code: string, player: string): string {
    return readTextOrThrow(this.tryPath(code, player));
  }

  fileOfTry(code: string, player: string): FoundFile | undefined {
    return describeFile(this.tryPath(code, player));
  }

  /** The level goes first, so that no contest is ever without one. */
  async create(code: string, contest: ContestFile, level: string): Promise<Written> {
    const written = await this.writeLevel(code, level);
    return written.ok ? this.write(code, contest) : written;
  }

  write(code: string, contest: ContestFile): Promise<Written> {
    return this.enqueue(`${code}.txt`, () =>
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
    return this.enqueue(code, () => removePath(this.tryPath(code, player)));
  }

  remove(code: string): Promise<Written> {
    return this.enqueue(code, async () => {
      await removePath(join(this.folder, code), { recursive: true });
      await removePath(join(this.folder, `${code}.txt`));
    });
  }

  private enqueue(name: string, job: () => Promise<void>): Promise<Written> {
    return this.queue.run(() => this.watch(attempt(`contests/${name}`, job)));
  }

  private tryPath(code: string, player: string): string {
    return join(this.folder, code, `${player}.txt`);
  }
}

export function stemsOf(names: readonly string[]): string[] {
  return names.filter(isTextFile).map((name) => basename(name, '.txt'));
}
