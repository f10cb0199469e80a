import { createHash } from 'node:crypto';
import fs = require('node:fs');
import { basename, dirname, join } from 'node:path';
import { nextTurn } from '../../core/clock';
import { whenFreeSync } from '../disk/busy';
import {
  describeFile,
  filesIn,
  ignoreFileErrors,
  ignoreMissing,
  isTextFile,
  namesIn,
  readTextOrThrow,
  type FoundFile,
} from '../disk/files';
import { makeFolder, readLines, removeFile, syncSoon, writeLines } from '../disk/small-files';
import type { Written } from '../disk/write';
import { editorFolders } from '../levels/level-files';
import { SETTINGS_FILE } from '../settings/settings-file';
import type { WriteFailures } from './write-failures';

/** docs/hosting.md states each of these. */
export const DISK_LIMITS = {
  players: 10_000,
  bytesAPlayer: 2 * 1024 * 1024,
  /** What a file counts as at least, so that the quota bounds their number too. */
  bytesAFile: 16 * 1024,
  /** For a guest who has played nothing. One who has played never expires. */
  guestDays: 30,
  /** For a guest who has changed no setting either. */
  emptyGuestDays: 1,
};

/** Matches a save in which at least one move has been made. */
const HAS_MOVES = /^\[(moves|jugadas|played|jugado)\]\s+\S/m;

/** A player's folder: `key-`, `guest-`, `teacher-` or `pupil-`, then a hash of their first key or code, or of their place in a class. */
export type Owner = string;

export function isOwner(text: string): boolean {
  return /^(key|guest|teacher|pupil)-[\da-f]{32}$/.test(text);
}

/** Only the hash reaches the disk, so a backup holds no code. */
export function idOf(kind: 'key' | 'guest' | 'teacher', secret: Buffer | string): Owner {
  return `${kind}-${createHash('sha256').update(secret).digest('hex').slice(0, 32)}`;
}

/** players/: a folder for each. Its time of modification is the player's last visit. */
export class PlayerRegister {
  /** As of the last `list`, and what has been added and removed since. */
  count = 0;
  /** Those who are being erased. They count as banned, so that they cannot write anything more. */
  readonly lockedOut = new Set<Owner>();

  constructor(
    readonly path: string,
    private readonly failures: WriteFailures,
  ) {}

  folderOf(owner: Owner): string {
    return join(this.path, owner);
  }

  /** Throws if the disk cannot be read, so that a known player is never taken for a new one. */
  knows(owner: Owner): boolean {
    return this.lastVisit(owner) !== undefined;
  }

  /** In milliseconds since 1970. */
  lastVisit(owner: Owner): number | undefined {
    return describeFile(this.folderOf(owner))?.modified;
  }

  async list(): Promise<Owner[]> {
    const names = (await fs.promises.readdir(this.path).catch(ignoreMissing)) ?? [];
    const owners = names.filter(isOwner);
    this.count = owners.length;
    return owners;
  }

  /** The players with no key. Each gets its own turn of the event loop, so that no tick is late. */
  async *guests(): AsyncGenerator<Owner> {
    for (const owner of await this.list()) {
      if (!owner.startsWith('guest-')) continue;
      await nextTurn();
      yield owner;
    }
  }

  /** Makes the folder of a player who has none. If that fails they can still play. */
  noteVisit(owner: Owner, now: Date): void {
    const folder = this.folderOf(owner);
    const note = (): void => {
      if (makeFolder(folder)) this.count++;
      fs.utimesSync(folder, now, now);
    };
    this.failures.attempt(`players/${owner}`, note);
  }

  /** Their saves, what those replaced, their autosaves, their settings and their levels. */
  filesOf(owner: Owner): FoundFile[] {
    const folders = ['', 'old', 'auto'].map((name) => join(this.folderOf(owner), name));
    return [...folders, ...editorFolders(this.folderOf(owner))].flatMap((folder) =>
      filesIn(folder, isTextFile),
    );
  }

  /** False for someone who has at most opened a game and left it. Throws as `fs` does. */
  hasPlayed(owner: Owner): boolean {
    const isPlayed = ({ name, path }: FoundFile): boolean =>
      basename(dirname(path)) === 'auto'
        ? HAS_MOVES.test(readTextOrThrow(path))
        : name !== SETTINGS_FILE;
    const holdsGames = (name: string): boolean =>
      namesIn(join(this.folderOf(owner), name)).some(isTextFile);
    return (
      this.gamesFinished(owner) > 0 ||
      ['record', 'bests'].some(holdsGames) ||
      this.filesOf(owner).some(isPlayed)
    );
  }

  /** Whether they have seen the board of a game that gives one try. Throws as `fs` does. */
  hasTried(owner: Owner): boolean {
    return describeFile(join(this.folderOf(owner), '.tries')) !== undefined;
  }

  gamesFinished(owner: Owner): number {
    return Number(this.readNote(owner, '.games')[0]) || 0;
  }

  countGame(owner: Owner): void {
    this.changeNote(owner, '.games', () => [`${this.gamesFinished(owner) + 1}`]);
  }

  /** So that a daily game that was seen under one key cannot be tried again under a linked one. */
  copyTries(from: Owner, to: Owner): Written {
    const gameOf = (line: string): string => line.split(' ')[0];
    return this.changeNote(to, '.tries', () => {
      const own = this.readNote(to, '.tries');
      const tried = new Set(own.map(gameOf));
      return [...own, ...this.readNote(from, '.tries').filter((line) => !tried.has(gameOf(line)))];
    });
  }

  isBanned(owner: Owner): boolean {
    return this.lockedOut.has(owner) || this.hasBan(owner);
  }

  hasBan(owner: Owner): boolean {
    return describeFile(join(this.folderOf(owner), '.banned')) !== undefined;
  }

  setBanned(owner: Owner, isBanned: boolean): Written {
    return this.changeNote(owner, '.banned', () => (isBanned ? ['banned'] : []));
  }

  /** The lines of one of the hidden files in a player's folder. Throws if it cannot be read. */
  readNote(owner: Owner, name: string): string[] {
    return readLines(join(this.folderOf(owner), name));
  }

  /** With no lines, the file is deleted. The folder keeps its time, since this is not a visit. */
  changeNote(owner: Owner, name: string, newLines: () => string[]): Written {
    const folder = this.folderOf(owner);
    const path = join(folder, name);
    const change = (): void => {
      const { atime, mtime } = fs.statSync(folder);
      const lines = newLines();
      if (lines.length > 0) writeLines(path, lines);
      else removeFile(path);
      ignoreFileErrors(() => fs.utimesSync(folder, atime, mtime));
    };
    return this.failures.attempt(name, change, owner);
  }

  /** Throws as `fs` does. */
  remove(owner: Owner): void {
    whenFreeSync(() => fs.rmSync(this.folderOf(owner), { recursive: true }));
    syncSoon(this.folderOf(owner));
    this.count--;
  }
}
