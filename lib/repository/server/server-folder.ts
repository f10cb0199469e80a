import * as fs from 'node:fs';
import { basename, join, relative } from 'node:path';
import type { Result } from '../../core/result';
import { nameKey } from '../../text/names';
import type { Phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import { AutosaveSlot } from '../saves/autosaves';
import {
  describeFile,
  filesIn,
  isTextFile,
  namesIn,
  orIfUnreadable,
  readText,
} from '../disk/files';
import { NameRegister } from './name-register';
import { ScoreFolder } from '../scores/score-folder';
import { parseTable } from '../scores/score-table';
import { openOwnFiles, type Folders, type Storage } from '../storage';
import { attempt, removeQuietly, writeText } from '../disk/write';

export const DAY_MS = 24 * 60 * 60 * 1000;

export const DISK_LIMITS = {
  players: 10_000,
  bytesAPlayer: 2 * 1024 * 1024,
  /** What a file counts as at least, so that the quota bounds their number too. */
  bytesAFile: 16 * 1024,
  guestDays: 30,
  /** For a guest who has kept no game. */
  emptyGuestDays: 1,
};

const PRIVATE = { folder: 0o700, file: 0o600 };
const OWNER = /^(key|guest)-[\da-f]{32}$/;

/** A player's folder: `key-` or `guest-`, then a hash of their public key or their code. */
export type Owner = string;

export interface StoredMatch {
  readonly id: string;
  readonly owners: readonly Owner[];
  readonly text: string;
  readonly modified: number;
}

/** All that `games serve` keeps. docs/hosting.md has the layout. */
export class ServerFolder {
  readonly names: NameRegister;
  readonly scores: ScoreFolder;
  private readonly players: string;
  private readonly matches: string;
  private playerCount = 0;

  constructor(
    private readonly folders: Folders,
    tableFiles: readonly string[],
  ) {
    this.players = join(folders.saves, 'players');
    this.matches = join(folders.saves, 'matches');
    this.names = new NameRegister(join(folders.saves, 'names'), (owner) => this.folderOf(owner));
    this.scores = new ScoreFolder(
      folders.scores,
      (path) => inert(relative(folders.scores, path)),
      tableFiles,
    );
  }

  /** Makes the folders, and gives the host key: the stored one, or `generate`'s the first time. */
  async open(generate: () => string): Promise<{ key: string; path: string }> {
    const path = join(this.folders.saves, 'host_key');
    await fs.promises.mkdir(this.folders.saves, { recursive: true });
    await fs.promises.mkdir(this.players, { recursive: true, mode: PRIVATE.folder });
    this.playerCount = namesIn(this.players).length;
    if (!describeFile(path)) await writeText(path, generate(), PRIVATE.file);
    return { key: await fs.promises.readFile(path, 'utf8'), path };
  }

  /** Throws if it cannot be told, so that nobody who is known is taken for a new player. */
  knows(owner: Owner): boolean {
    return describeFile(this.folderOf(owner)) !== undefined;
  }

  /** Notes that the player has been here. False if they are new and there is no room for more. */
  enrol(owner: Owner, now: Date): boolean {
    try {
      const isNew = !this.knows(owner);
      if (isNew && this.playerCount >= DISK_LIMITS.players) return false;
      fs.mkdirSync(this.folderOf(owner), { recursive: true });
      fs.utimesSync(this.folderOf(owner), now, now);
      if (isNew) this.playerCount++;
    } catch {
      // They can still play, and are told when something cannot be saved.
    }
    return true;
  }

  /** Paths are shown from the player's own folder down, and never from the server's root. */
  storageOf(owner: Owner): Storage {
    const folder = this.folderOf(owner);
    const show = (path: string): string =>
      inert(path.startsWith(folder) ? relative(folder, path) : basename(path));
    return {
      ...openOwnFiles(folder, show),
      scores: this.scores,
      sharesScores: true,
      hasRoom: () => orIfUnreadable(0, () => bytesUsedBy(folder)) < DISK_LIMITS.bytesAPlayer,
    };
  }

  /** Where a match between connections is kept, beside a note of whose it is. */
  createMatch(id: string, owners: readonly Owner[]): Promise<Result<void, Phrase>> {
    return attempt(`${id}.seats`, () => writeText(this.seatsPath(id), `${owners.join('\n')}\n`));
  }

  matchSlot(id: string): AutosaveSlot {
    return new AutosaveSlot(`${id}.txt`, {
      path: join(this.matches, `${id}.txt`),
      release: () => undefined,
    });
  }

  removeSeats(id: string): Promise<void> {
    return removeQuietly(this.seatsPath(id));
  }

  storedMatches(): StoredMatch[] {
    const files = orIfUnreadable([], () => filesIn(this.matches, isTextFile));
    return files.flatMap(({ name, path, modified }) => {
      const id = basename(name, '.txt');
      const [text, seats] = [readText(path), readText(this.seatsPath(id))];
      const owners = seats.ok ? seats.value.split(/\s+/).filter((line) => OWNER.test(line)) : [];
      return text.ok && owners.length > 0 ? { id, owners, text: text.value, modified } : [];
    });
  }

  /** Deletes guests who have not come back, and gives how many. A name in a table stays taken. */
  async expireGuests(now: Date, isInUse: (owner: Owner) => boolean): Promise<number> {
    const ranked = await this.namesInTables();
    let expired = 0;
    // The host may have removed some by hand.
    this.playerCount = namesIn(this.players).length;
    for (const owner of namesIn(this.players).filter((name) => name.startsWith('guest-'))) {
      await new Promise(setImmediate);
      const folder = this.folderOf(owner);
      const days = (now.getTime() - (describeFile(folder)?.modified ?? now.getTime())) / DAY_MS;
      const allowed = (): number =>
        bytesUsedBy(folder) > 0 ? DISK_LIMITS.guestDays : DISK_LIMITS.emptyGuestDays;
      const hasRanked = (): boolean => this.names.ownedBy(owner).some(ranked);
      if (days < DISK_LIMITS.emptyGuestDays || isInUse(owner)) continue;
      if (days < (hasRanked() ? DISK_LIMITS.guestDays : allowed())) continue;
      this.names.release(owner, (name) => !ranked(name));
      fs.rmSync(folder, { recursive: true, force: true });
      this.playerCount--;
      expired++;
    }
    return expired;
  }

  private async namesInTables(): Promise<(name: string) => boolean> {
    const names = new Set<string>();
    let isComplete = true;
    for await (const text of this.scores.allTables()) {
      if (text.ok) for (const row of parseTable(text.value).rows) names.add(nameKey(row.name));
      else isComplete = false;
    }
    return (name) => !isComplete || names.has(nameKey(name));
  }

  private folderOf(owner: Owner): string {
    return join(this.players, owner);
  }

  private seatsPath(id: string): string {
    return join(this.matches, `${id}.seats`);
  }
}

function bytesUsedBy(folder: string): number {
  return [folder, join(folder, 'old'), join(folder, 'auto')]
    .flatMap((one) => filesIn(one, isTextFile))
    .reduce((total, file) => total + Math.max(file.bytes, DISK_LIMITS.bytesAFile), 0);
}
