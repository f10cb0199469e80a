import { ok } from '../../core/result';
import { runJob, THIS_THREAD } from '../../core/workers';
import { NAME_WIDTH, nameKey } from '../../text/names';
import { cut } from '../../text/width';
import { namesIn, orIfUnreadable, pathForName } from '../disk/files';
import type { Written } from '../disk/write';
import { isOwner, type Owner, type PlayerRegister } from './player-register';
import { readLines, removeFile, writeLines } from '../disk/small-files';
import type { WriteFailures } from './write-failures';

export const NAMES_A_PLAYER = 5;

const NAMES_NOTE = '.names';

/** A taken name gets a number up to this. Past it, a number from the owner's id is found sooner. */
const SMALL_NUMBERS = 50;

/** Cyrillic and Greek letters that are drawn like a Latin one, in one case or the other. */
const LOOK_ALIKES = 'аaвbсcԁdеeнhһhіiјjкkмmоoрpԛqѕsтtԝwхxуyαaβbεeηhιiκkμmνnοoρpτtχxυyζz';

/** Like `nameKey`, but safe as a file name, and with look-alike letters made Latin. */
function keyOf(name: string): string {
  return nameKey(name)
    .replace(/[^\p{L}\p{N}\p{M}]/gu, '')
    .replace(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu, (letter) =>
      LOOK_ALIKES.includes(letter) ? LOOK_ALIKES[LOOK_ALIKES.indexOf(letter) + 1] : letter,
    );
}

export function isSameName(one: string, other: string): boolean {
  return keyOf(one) === keyOf(other);
}

function pathIn(folder: string, name: string): string {
  return pathForName(folder, keyOf(name).slice(0, 60) || '_');
}

/** The job that reads the whole register. Throws as `fs` does. */
export function namesHeldBy(folder: string, owners: readonly Owner[]): string[] {
  const held = (file: string): boolean => owners.includes(readLines(pathIn(folder, file))[0]);
  return namesIn(folder).filter(held);
}

/** names/: a file for each name, which holds its owner. The first player to take a name has it. */
export class NameRegister {
  constructor(
    private readonly folder: string,
    private readonly players: PlayerRegister,
    private readonly failures: WriteFailures,
    private readonly workers = THIS_THREAD,
  ) {}

  /** A player's names, with the one used most recently last. Throws as `fs` does. */
  ownedBy(owner: Owner): string[] {
    return this.players.readNote(owner, NAMES_NOTE).filter((name) => this.ownerOf(name) === owner);
  }

  /**
   * The players' names, including any that the host has freed or forbidden, and any still held for
   * them after their folder was removed. Throws as `fs` does.
   */
  async everUsedBy(...owners: readonly Owner[]): Promise<string[]> {
    const listed = owners.flatMap((owner) => this.players.readNote(owner, NAMES_NOTE));
    const names = listed.filter((name) => !isOwner(this.ownerOf(name) ?? ''));
    const held = await runJob(this.workers, namesHeldBy, this.folder, owners);
    return [...names, ...held, ...owners.flatMap((owner) => this.ownedBy(owner))];
  }

  /** Their latest name, even if the host has since taken it from them. Throws as `fs` does. */
  lastUsedBy(owner: Owner): string | undefined {
    return this.players.readNote(owner, NAMES_NOTE).at(-1);
  }

  /** The owner may have been removed since. Throws as `fs` does. */
  ownerOf(name: string): Owner | undefined {
    return readLines(this.pathOf(name)).at(0);
  }

  /** `wanted` if it is free or theirs, or else `wanted` with a number. */
  offer(wanted: string, owner: Owner): string {
    const personal = parseInt(owner.slice(-4), 16) || 0;
    for (let attempt = 1; ; attempt++) {
      const suffix = ` ${attempt <= SMALL_NUMBERS ? attempt : attempt + personal}`;
      const name = attempt === 1 ? wanted : cut(wanted, NAME_WIDTH - suffix.length).trim() + suffix;
      if ((orIfUnreadable(owner, () => this.ownerOf(name)) ?? owner) === owner) return name;
    }
  }

  /** Takes an offered name. False if the player already has as many as are allowed. */
  claim(name: string, owner: Owner): boolean {
    const owned = orIfUnreadable([], () => this.ownedBy(owner));
    if (owned.filter((other) => !isSameName(other, name)).length >= NAMES_A_PLAYER) return false;
    // If it cannot be written they still play under it, and it is claimed again when they leave.
    this.give(name, owner);
    return true;
  }

  /** Makes a free name, or one of their own, the player's latest, however many they have. */
  give(name: string, owner: Owner): Written {
    if (orIfUnreadable(undefined, () => this.ownedBy(owner).at(-1)) === name) return ok(undefined);
    return this.relist(owner, name, (owned) => [
      ...owned.filter((other) => !isSameName(other, name)),
      name,
    ]);
  }

  /** Puts `to`, which is free or theirs, in the place of one of a player's names, and frees that. */
  replace(from: string, to: string, owner: Owner): Written {
    const listed = this.relist(owner, to, (owned) => {
      const renamed = owned.map((name) => (isSameName(name, from) ? to : name));
      return renamed.filter((name, at) => !renamed.slice(at + 1).some((n) => isSameName(n, name)));
    });
    return listed.ok && !isSameName(from, to) ? this.free(from) : listed;
  }

  /** Keeps a free name from everyone else, without listing it among the player's own. */
  hold(name: string, owner: Owner): Written {
    const take = (): void => {
      if (!this.ownerOf(name)) writeLines(this.pathOf(name), [owner]);
    };
    return this.failures.attempt('names', take, owner);
  }

  free(name: string): Written {
    return this.failures.attempt('names', () => removeFile(this.pathOf(name)));
  }

  /** Frees a name if it is theirs. Throws as `fs` does. */
  release(name: string, owner: Owner): void {
    if (this.ownerOf(name) === owner) removeFile(this.pathOf(name));
  }

  private relist(owner: Owner, taken: string, change: (owned: string[]) => string[]): Written {
    const written = this.hold(taken, owner);
    if (!written.ok || !orIfUnreadable(false, () => this.players.knows(owner))) return written;
    return this.players.changeNote(owner, NAMES_NOTE, () => change(this.ownedBy(owner)));
  }

  private pathOf(name: string): string {
    return pathIn(this.folder, name);
  }
}
