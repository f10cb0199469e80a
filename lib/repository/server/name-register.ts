import * as fs from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { NAME_WIDTH, nameKey } from '../../text/names';
import { cut } from '../../text/width';
import { orIfUnreadable, readTextOrThrow, unlessMissing } from '../disk/files';

export const NAMES_A_PLAYER = 5;

/** Numbers tried in order. Past them a name is crowded, and its owner's own number is quicker. */
const SMALL_NUMBERS = 50;

/** Cyrillic and Greek letters that are drawn like a Latin one, in one case or the other. */
const LOOK_ALIKES = 'аaвbсcԁdеeнhһhіiјjкkмmоoрpԛqѕsтtԝwхxуyαaβbεeηhιiκkμmνnοoρpτtχxυyζz';

/** Two names with one key would pass for each other. Only letters, digits and marks are left. */
function keyOf(name: string): string {
  return nameKey(name)
    .replace(/[^\p{L}\p{N}\p{M}]/gu, '')
    .replace(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu, (letter) =>
      LOOK_ALIKES.includes(letter) ? LOOK_ALIKES[LOOK_ALIKES.indexOf(letter) + 1] : letter,
    );
}

/** Who each name belongs to: a file a name, holding its owner. The first to create it has it. */
export class NameRegister {
  constructor(
    private readonly folder: string,
    private readonly folderOf: (owner: string) => string,
  ) {}

  /** The latest used comes last. Throws if they cannot be read. */
  ownedBy(owner: string): string[] {
    const text = unlessMissing(() => readTextOrThrow(this.listPath(owner))) ?? '';
    return text.split('\n').filter((name) => name && this.ownerOf(name) === owner);
  }

  /** `wanted` if it is free or theirs, or else `wanted` with a number. */
  offer(wanted: string, owner: string): string {
    const personal = parseInt(createHash('sha256').update(owner).digest('hex').slice(0, 4), 16);
    for (let attempt = 1; ; attempt++) {
      const suffix = ` ${attempt <= SMALL_NUMBERS ? attempt : attempt + personal}`;
      const name = attempt === 1 ? wanted : cut(wanted, NAME_WIDTH - suffix.length).trim() + suffix;
      if ((orIfUnreadable(owner, () => this.ownerOf(name)) ?? owner) === owner) return name;
    }
  }

  /** Takes an offered name. False if the player already has as many as are allowed. */
  claim(name: string, owner: string): boolean {
    try {
      const others = this.ownedBy(owner).filter((other) => keyOf(other) !== keyOf(name));
      if (others.length >= NAMES_A_PLAYER) return false;
      fs.mkdirSync(this.folder, { recursive: true });
      if (!this.ownerOf(name)) fs.writeFileSync(this.pathOf(name), `${owner}\n`);
      fs.writeFileSync(this.listPath(owner), [...others, name, ''].join('\n'));
    } catch {
      // A disk that keeps no name keeps no score either.
    }
    return true;
  }

  release(owner: string, mayGo: (name: string) => boolean): void {
    for (const name of this.ownedBy(owner).filter(mayGo))
      fs.rmSync(this.pathOf(name), { force: true });
  }

  private ownerOf(name: string): string | undefined {
    return unlessMissing(() => readTextOrThrow(this.pathOf(name)))?.trim() || undefined;
  }

  private pathOf(name: string): string {
    return join(this.folder, keyOf(name).slice(0, 60) || '_');
  }

  private listPath(owner: string): string {
    return join(this.folderOf(owner), '.names');
  }
}
