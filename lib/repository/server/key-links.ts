import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { MINUTE_MS } from '../../core/clock';
import type { Written } from '../disk/write';
import { isOwner, type Owner, type PlayerRegister } from './player-register';
import { normalizeCode, randomCode } from './secret-codes';
import { readLines, removeFile, writeLines } from '../disk/small-files';
import type { WriteFailures } from './write-failures';

export const LINK_LIMITS = { minutes: 10, keysAPlayer: 10 };

/** 40 bits: far more than the connections that an address may make while a code lasts. */
const CODE_LENGTH = 8;
const KEYS_NOTE = '.keys';

/** Who asked for a link code, and with which key, if any. */
interface Asker {
  readonly owner: Owner;
  readonly key?: string;
}

/**
 * links/: a file for each key that is linked to another player, holding that player's id. It is named
 * by the id that the key would have on its own. Link codes are kept only in memory.
 */
export class KeyLinks {
  private readonly codes = new Map<string, Asker & { expires: number }>();

  constructor(
    private readonly folder: string,
    private readonly players: PlayerRegister,
    private readonly failures: WriteFailures,
  ) {}

  /** Throws if the link cannot be read, so that a known player is never taken for a new one. */
  ownerOf(key: string): Owner {
    const [owner = ''] = readLines(join(this.folder, key));
    return isOwner(owner) && this.players.knows(owner) ? owner : key;
  }

  keysLinkedTo(owner: Owner): string[] {
    const noted = this.players.readNote(owner, KEYS_NOTE);
    return noted.filter((key) => isOwner(key) && key !== owner && this.ownerOf(key) === owner);
  }

  link(key: string, owner: Owner): Written {
    // The note is written first, since it has no effect without the link.
    const keys = (): string[] => [...new Set([...this.keysLinkedTo(owner), key])];
    const noted = this.players.changeNote(owner, KEYS_NOTE, keys);
    if (!noted.ok) return noted;
    return this.failures.attempt('links', () => writeLines(join(this.folder, key), [owner]), owner);
  }

  /** Throws as `fs` does. */
  unlinkAll(owner: Owner): void {
    this.withdrawCode(owner);
    for (const key of this.keysLinkedTo(owner)) removeFile(join(this.folder, key));
  }

  /** Such as `7KQ2-M9XD`. It takes the place of any that the player had. */
  newCode({ owner, key }: Asker, now: Date): string {
    for (const [code, { expires }] of this.codes)
      if (expires <= now.getTime()) this.codes.delete(code);
    this.withdrawCode(owner);
    const code = randomCode(CODE_LENGTH, randomInt);
    this.codes.set(code, { owner, key, expires: now.getTime() + LINK_LIMITS.minutes * MINUTE_MS });
    return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`.toUpperCase();
  }

  askerOf(typed: string, now: Date): Asker | undefined {
    const found = this.codes.get(normalizeCode(typed));
    return found && now.getTime() < found.expires ? found : undefined;
  }

  withdrawCode(owner: Owner): void {
    for (const [code, given] of this.codes) if (given.owner === owner) this.codes.delete(code);
  }
}
