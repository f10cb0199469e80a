import { sum } from '../../core/lists';
import type { ContestFolder } from '../../repository/contests/contest-folder';
import type { ContestIndex, Part } from '../../repository/contests/contest-index';
import { orIfUnreadable, type FoundFile } from '../../repository/disk/files';
import type { Written } from '../../repository/disk/write';
import { DISK_LIMITS, type Owner } from '../../repository/server/server-folder';
import type { ContestPeople } from './reading';

/** Which contests each player has opened or entered, and the space that they take. */
export class ContestParts {
  /** Set until the index can answer. */
  private gathering?: Promise<void>;

  /** `exists` is also true of a contest that is in the index and not yet on the disk. */
  constructor(
    private readonly folder: ContestFolder,
    private readonly index: ContestIndex,
    private readonly exists: (code: string) => boolean,
  ) {}

  /** True while that is not known. */
  hasAny(player: Owner): boolean {
    const hasPart = (): boolean =>
      this.index.partsOf(player).some((part) => this.fileOf(player, part));
    return this.gathering !== undefined || orIfUnreadable(true, hasPart);
  }

  async codesOf(player: Owner): Promise<string[]> {
    await this.gathering;
    const theirs = (): Part[] =>
      this.index.partsOf(player).filter((part) => this.fileOf(player, part));
    return [...new Set(orIfUnreadable([], theirs).map(({ code }) => code))];
  }

  openedBy(owner: Owner): string[] {
    const parts = orIfUnreadable([], () => this.index.partsOf(owner));
    return parts.flatMap(({ code, role }) => (role === 'opened' ? code : []));
  }

  /** A contest is several files and a folder, so it counts as much as a save at least. */
  bytesOf(player: Owner): number {
    const bytesOf = (part: Part): number => {
      const bytes = part.isCharged ? this.fileOf(player, part)?.bytes : undefined;
      return bytes && part.role === 'opened'
        ? Math.max(bytes, DISK_LIMITS.bytesAFile)
        : (bytes ?? 0);
    };
    return sum(this.index.partsOf(player).map(bytesOf));
  }

  add(player: Owner, part: Part): Promise<Written> {
    return this.index.add(player, part, ({ code }) => this.exists(code));
  }

  async remove(player: Owner): Promise<Written> {
    await this.gathering;
    return this.index.remove(player);
  }

  /** For a folder with no index. Gives whether all of it was written. */
  async rebuild(
    people: Promise<readonly ContestPeople[]>,
    mayGoOn: () => boolean,
  ): Promise<boolean> {
    const parts = new Map<Owner, Part[]>();
    const add = (player: Owner, code: string, role: Part['role']): void => {
      if (!parts.has(player)) parts.set(player, []);
      parts.get(player)?.push({ code, role, isCharged: false });
    };
    let endWait = (): void => undefined;
    this.gathering = new Promise((resolve) => (endWait = resolve));
    try {
      for (const { code, owner, players } of await people) {
        if (owner) add(owner, code, 'opened');
        for (const player of players) add(player, code, 'entered');
      }
      this.gathering = undefined;
      return this.index.rebuild(parts, mayGoOn);
    } finally {
      endWait();
    }
  }

  /** Undefined if the contest has been deleted. */
  private fileOf(player: Owner, { code, role }: Part): FoundFile | undefined {
    return role === 'opened' ? this.folder.fileOfLevel(code) : this.folder.fileOfTry(code, player);
  }
}
