import { join } from 'node:path';
import { describeFile, namesIn, orIfUnreadable } from '../disk/files';
import { readLines } from '../disk/small-files';
import {
  attempt,
  JobQueue,
  removePath,
  removeQuietly,
  writeText,
  type WatchWrite,
  type Written,
} from '../disk/write';
import { stemsOf } from './contest-folder';

/** A player's part in a contest. */
export interface Part {
  readonly code: string;
  readonly role: 'opened' | 'entered';
  /** Whether its file counts against the player's allowance. */
  readonly isCharged: boolean;
}

interface Closing {
  readonly code: string;
  readonly closes: number;
}

const SHOWN = 'contest-index';
const COMPLETE = 'complete.txt';

/**
 * contest-index/: which contests are open, and which each player has a part in, so that nobody has
 * to read them all. It is written before the contest's own files, and may name ones that are gone.
 * Reads throw as `fs` does.
 */
export class ContestIndex {
  private readonly folder: string;
  private readonly queue = new JobQueue();
  /** By player: what `rebuild` has yet to write. */
  private unwritten = new Map<string, readonly Part[]>();

  constructor(
    saves: string,
    private readonly watch: WatchWrite,
  ) {
    this.folder = join(saves, SHOWN);
  }

  /** False for the contests of a release that kept no index. */
  get isComplete(): boolean {
    return describeFile(join(this.folder, COMPLETE)) !== undefined;
  }

  openCodes(): string[] {
    return stemsOf(namesIn(join(this.folder, 'open')));
  }

  noteOpen(code: string): Promise<Written> {
    return this.write(() => writeText(join(this.folder, 'open', `${code}.txt`), ''));
  }

  noteClosed(code: string): Promise<void> {
    return this.queue.run(() => removeQuietly(join(this.folder, 'open', `${code}.txt`)));
  }

  partsOf(player: string): Part[] {
    const written = readLines(this.pathOf(player)).map((line): Part => {
      const [code, role, charged] = line.split(' ');
      return { code, role: role === 'opened' ? role : 'entered', isCharged: charged === 'charged' };
    });
    const more = this.unwritten.get(player) ?? [];
    return [...more.filter((part) => !written.some((one) => isSame(one, part))), ...written];
  }

  /** Also drops the player's parts for which `isThere` is false. */
  add(player: string, part: Part, isThere: (part: Part) => boolean): Promise<Written> {
    const isKept = (one: Part): boolean => !isSame(one, part) && isThere(one);
    return this.write(() =>
      this.writeParts(player, [...this.partsOf(player).filter(isKept), part]),
    );
  }

  remove(player: string): Promise<Written> {
    this.unwritten.delete(player);
    return this.write(() => removePath(this.pathOf(player)));
  }

  /** `parts` are used at once, and written in the background while `mayGoOn` is true. */
  async rebuild(parts: Map<string, readonly Part[]>, mayGoOn: () => boolean): Promise<boolean> {
    this.unwritten = parts;
    for (const player of parts.keys()) {
      const write = async (): Promise<void> => {
        if (parts.has(player)) await this.writeParts(player, this.partsOf(player));
      };
      if (!mayGoOn() || !(await this.write(write)).ok) return false;
    }
    return true;
  }

  /** `over` lists the contests that are past their time, but not yet marked closed in their files. */
  noteComplete(over: readonly Closing[] = []): Promise<Written> {
    const text = over.map((one) => `${lineOf(one)}\n`).join('');
    return this.write(() => writeText(join(this.folder, COMPLETE), text));
  }

  /** Gives a test for whether a contest was in `noteComplete`'s list, and so is closed for good. */
  readOver(): (contest: Closing) => boolean {
    const over = new Set(orIfUnreadable([], () => readLines(join(this.folder, COMPLETE))));
    return (contest) => over.has(lineOf(contest));
  }

  private async writeParts(player: string, parts: readonly Part[]): Promise<void> {
    const lines = parts.map(
      ({ code, role, isCharged }) => `${code} ${role}${isCharged ? ' charged' : ''}\n`,
    );
    await writeText(this.pathOf(player), lines.join(''));
    this.unwritten.delete(player);
  }

  private write(job: () => Promise<void>): Promise<Written> {
    return this.queue.run(() => this.watch(attempt(SHOWN, job)));
  }

  private pathOf(player: string): string {
    return join(this.folder, 'players', `${player}.txt`);
  }
}

/** With the time, since a deleted contest's code may be given out again. */
function lineOf({ code, closes }: Closing): string {
  return `${code} ${closes}`;
}

function isSame(one: Part, other: Part): boolean {
  return one.code === other.code && one.role === other.role;
}
