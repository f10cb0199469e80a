import fs = require('node:fs');
import { basename, join, relative } from 'node:path';
import { sum } from '../../core/lists';
import { PlayerQueues, THIS_THREAD, type Workers } from '../../core/workers';
import { inert } from '../../text/width';
import { describeFile, filesIn, isTextFile, orIfUnreadable, readText } from '../disk/files';
import { JobQueue, removeQuietly, writeText, type WatchWrite, type Written } from '../disk/write';
import { Autosaves, AutosaveSlot } from '../saves/autosaves';
import { ScoreFolder } from '../scores/score-folder';
import { openOwnFiles, type Folders, type Storage } from '../storage';
import { Guests, type IsInUse } from './guests';
import { KeyLinks } from './key-links';
import { NameRegister } from './name-register';
import { DISK_LIMITS, isOwner, PlayerRegister, type Owner } from './player-register';
import { makePrivate } from './private-folder';
import { sweepServer } from './sweep';
import { WriteFailures } from './write-failures';

export { DISK_LIMITS, type Owner };

const PRIVATE = { folder: 0o700, file: 0o600 };

/** Whether a player has a place, and the guest who was removed to make it, if any. */
export type Admission = { readonly hasPlace: boolean; readonly evicted?: Owner };

export interface StoredMatch {
  readonly id: string;
  readonly owners: readonly Owner[];
  readonly text: string;
  readonly modified: number;
}

/** All that `games serve` keeps. docs/hosting.md has the layout. */
export class ServerFolder {
  readonly path: string;
  readonly matches: string;
  readonly failures = new WriteFailures();
  readonly players: PlayerRegister;
  readonly names: NameRegister;
  readonly links: KeyLinks;
  readonly scores: ScoreFolder;
  /** The bytes that count against a player's quota and are outside their folder. */
  moreBytesOf: (owner: Owner) => number = () => 0;
  private readonly guests = new Guests(this);
  private readonly jobQueues: PlayerQueues;
  private readonly admissions = new JobQueue();
  private closeContents?: () => Promise<void>;

  constructor(
    readonly folders: Folders,
    tableFiles: readonly string[],
    readonly workers: Workers = THIS_THREAD,
  ) {
    const { failures } = this;
    this.path = folders.saves;
    this.jobQueues = new PlayerQueues(workers);
    this.matches = join(this.path, 'matches');
    this.players = new PlayerRegister(join(this.path, 'players'), failures);
    this.names = new NameRegister(join(this.path, 'names'), this.players, failures, workers);
    this.links = new KeyLinks(join(this.path, 'links'), this.players, failures);
    const isOwnTable = (path: string): boolean => path.startsWith(join(this.path, 'daily'));
    this.scores = new ScoreFolder(
      folders.scores,
      (path) => inert(relative(isOwnTable(path) ? this.path : folders.scores, path)),
      tableFiles,
      (write) => failures.watch(write),
      this.path,
      false,
      workers,
    );
  }

  /** Makes the folders, private, and gives the host key: the stored one, or `generate`'s the first time. */
  async open(generate: () => string): Promise<{ key: string; path: string }> {
    const path = join(this.folders.saves, 'host_key');
    this.closeContents = makePrivate(this.folders);
    await fs.promises.mkdir(this.players.path, { recursive: true, mode: PRIVATE.folder });
    await this.players.list();
    if (!describeFile(path)) await writeText(path, generate(), { mode: PRIVATE.file });
    return { key: await fs.promises.readFile(path, 'utf8'), path };
  }

  /** Notes that the player is here. False if they are new and there is no room for more. */
  enrol(owner: Owner, now: Date): boolean {
    const { players } = this;
    const isNew = !orIfUnreadable(true, () => players.knows(owner));
    if (isNew && players.count >= DISK_LIMITS.players) return false;
    players.noteVisit(owner, now);
    if (isNew) this.guests.noteNewcomer(owner);
    return true;
  }

  /** Like `enrol`, but a full server makes room from its guests. Throws if they cannot be read. */
  async admit(owner: Owner, now: Date, isInUse: IsInUse): Promise<Admission> {
    if (this.enrol(owner, now)) return { hasPlace: true };
    return this.admissions.run(async () => {
      // The host may have removed someone by hand.
      await this.players.list();
      if (this.enrol(owner, now)) return { hasPlace: true };
      const evicted = await this.guests.evict(isInUse);
      if (evicted) {
        this.players.noteVisit(owner, now);
        this.guests.noteNewcomer(owner);
      }
      return { hasPlace: evicted !== undefined, evicted };
    });
  }

  /** Deletes guests who played nothing and have not come back, and gives how many. */
  expireGuests(now: Date, isInUse: IsInUse): Promise<number> {
    return this.guests.expire(now, isInUse);
  }

  /** Deletes a player who has no games and whom no key leads to any more, unless they are in a table. */
  discardEmpty(owner: Owner): Promise<void> {
    return this.guests.discard(owner);
  }

  /** Deletes a player's folder, their links, and those of `held` that are theirs. Tables stay as they are. */
  removePlayer(owner: Owner, held: readonly string[] = []): Written {
    const { players, names, links } = this;
    return this.failures.attempt(`players/${owner}`, () => {
      const owned = names.ownedBy(owner);
      const keys = links.keysLinkedTo(owner);
      const hadBan = players.hasBan(owner);
      try {
        for (const name of [...held, ...owned]) names.release(name, owner);
        links.unlinkAll(owner);
        if (players.knows(owner)) players.remove(owner);
      } catch (error) {
        // Undo the removal, so that a ban still covers all their keys and the host can still name
        // them.
        if (hadBan) players.setBanned(owner, true);
        for (const key of keys) links.link(key, owner);
        for (const name of owned) names.give(name, owner);
        throw error;
      }
    });
  }

  /** Paths are shown from the player's own folder down, and never from the server's root. */
  storageOf(owner: Owner): Storage {
    const folder = this.players.folderOf(owner);
    const show = (path: string): string =>
      inert(path.startsWith(folder) ? relative(folder, path) : basename(path));
    const watch: WatchWrite = (write) => this.failures.watch(write, owner);
    return {
      ...openOwnFiles(folder, show, this.path, watch),
      autosaves: new Autosaves(folder, show, watch, true),
      scores: this.scores,
      sharesScores: true,
      workers: this.jobQueues.of(owner),
      hasRoom: () => this.hasRoom(owner),
    };
  }

  hasRoom(owner: Owner): boolean {
    const bytesUsed = (): number =>
      sum(this.players.filesOf(owner).map(({ bytes }) => Math.max(bytes, DISK_LIMITS.bytesAFile))) +
      this.moreBytesOf(owner);
    return orIfUnreadable(0, bytesUsed) < DISK_LIMITS.bytesAPlayer;
  }

  /** The host's message of the day. Empty if there is none. */
  motd(): string {
    const text = readText(join(this.path, 'motd.txt'));
    return text.ok ? text.value : '';
  }

  /** Where a match between connections is kept, beside a note of whose its seats are. */
  matchSlot(id: string, owners: readonly Owner[]): AutosaveSlot {
    const path = join(this.matches, `${id}.txt`);
    const seats = this.seatsPath(id);
    let hasSeats = false;
    const write = async (text: string): Promise<void> => {
      // A match cannot be continued without its seats, so they are written first.
      if (!hasSeats) await writeText(seats, `${owners.join('\n')}\n`);
      hasSeats = true;
      await writeText(path, text);
    };
    const remove = (): Promise<void> => removeQuietly(seats).then(() => removeQuietly(path));
    return new AutosaveSlot(`${id}.txt`, { path, write, remove }, (one) =>
      this.failures.watch(one),
    );
  }

  storedMatches(): StoredMatch[] {
    const files = orIfUnreadable([], () => filesIn(this.matches, isTextFile));
    return files.flatMap(({ name, path, modified }) => {
      const id = basename(name, '.txt');
      const text = readText(path);
      const seats = readText(this.seatsPath(id));
      const owners = seats.ok ? seats.value.split(/\s+/).filter(isOwner) : [];
      return text.ok && owners.length > 0 ? { id, owners, text: text.value, modified } : [];
    });
  }

  /** Tidies up after a start. The server can accept players meanwhile. */
  async sweepLeftovers(startedAt: number): Promise<void> {
    await sweepServer(this.folders, startedAt);
    await this.closeContents?.();
  }

  private seatsPath(id: string): string {
    return join(this.matches, `${id}.seats`);
  }
}
