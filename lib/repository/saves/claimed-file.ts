import fs = require('node:fs');
import { basename, join } from 'node:path';
import { describeFile, orIfUnreadable, readTextOrThrow, unlessMissing } from '../disk/files';
import type { Hold } from '../disk/hold';
import { removeQuietly } from '../disk/write';
import type { Claims } from './claims';
import { ABANDONED_AFTER_MS, sweepLeftovers } from './leftovers';

export type WriteFile = (path: string, text: string, hold?: Hold) => Promise<void>;

export function claimName(fileName: string): string {
  return encodeURIComponent(fileName);
}

/** Undefined only if there is no such file. One that cannot be read gives an empty text. */
export function textOf(path: string): string | undefined {
  return orIfUnreadable('', () => unlessMissing(() => readTextOrThrow(path)));
}

/**
 * One client's autosave. A client whose claim has lapsed, as when its machine slept, takes it again
 * if the file is as it left it. If the game has been played on elsewhere, it moves to a new file.
 */
export class ClaimedFile {
  path = '';
  private hold?: Hold;
  /** What the file held when this client last read or wrote it. */
  private text?: string;

  constructor(
    private readonly folder: string,
    private readonly stem: string,
    private readonly claims: Claims,
    private readonly writeFile: WriteFile,
  ) {}

  /** False if another client has the file, or it no longer holds `text`. Throws if unsure. */
  claim(path: string, text: string | undefined): boolean {
    const hold = this.claims.take(claimName(basename(path)));
    // Read only now: its last holder may have written it and let go a moment ago.
    if (!hold || textOf(path) !== text) {
      hold?.release();
      return false;
    }
    this.release();
    [this.path, this.hold, this.text] = [path, hold, text];
    return true;
  }

  async write(text: string): Promise<void> {
    if (!this.isClaimed()) {
      // With no move of its own, a new file would only be an earlier copy on top of Continue.
      if (this.text !== undefined && positionIn(text) === positionIn(this.text)) return;
      await this.claimFreeName();
    }
    const hold = this.hold?.exists ? this.hold : undefined;
    try {
      await this.writeFile(this.path, text, hold);
      this.text = text;
    } catch (error) {
      if (hold?.exists !== false) throw error;
      await this.write(text);
    }
  }

  async remove(): Promise<void> {
    if (!orIfUnreadable(false, () => this.isClaimed()) || !this.hold) return;
    const { path, hold } = this;
    this.text = undefined;
    if (!orIfUnreadable(true, () => hold.exists)) return removeQuietly(path);
    // By way of the hold, so that it fails if the claim has lapsed since.
    const removed = join(hold.path, basename(path));
    await fs.promises.rename(path, removed).then(
      () => removeQuietly(removed),
      () => (orIfUnreadable(false, () => hold.exists) ? removeQuietly(path) : undefined),
    );
  }

  release(): void {
    this.hold?.release();
  }

  private isClaimed(): boolean {
    return this.hold !== undefined && (this.hold.exists || this.claim(this.path, this.text));
  }

  /** ID.txt, or ID-2.txt and so on where that would replace another client's game. */
  private async claimFreeName(): Promise<void> {
    await sweepLeftovers(this.folder, Date.now() - ABANDONED_AFTER_MS, 'program');
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, `${this.stem}${copy > 1 ? `-${copy}` : ''}.txt`);
      if (!describeFile(path) && this.claim(path, undefined)) return;
    }
  }
}

/** A save's board and moves. The time played is among the keys above them. */
function positionIn(text: string): string {
  return text.slice(text.indexOf('\n[') + 1);
}
