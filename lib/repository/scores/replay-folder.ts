import fs = require('node:fs');
import { join } from 'node:path';
import type { Result } from '../../core/result';
import { nextTurn } from '../../core/clock';
import type { Phrase } from '../../text/phrase';
import { whenFree } from '../disk/busy';
import {
  describeFile,
  ignoreMissing,
  namesIn,
  readText,
  readTextOrThrow,
  unlessMissing,
} from '../disk/files';
import type { Hold } from '../disk/hold';
import { makeSubfolder, removeQuietly, writeSharedText } from '../disk/write';

/** How many replays that are in no table are kept. One that is in a table is never pruned. */
export const SPARES_KEPT = 50;

const REPLAYS = 'replays';

/** replays/: each finished game, by its id. A server has one of its own too, which is read first. */
export class ReplayFolder {
  private readonly folders: readonly string[];

  constructor(
    private readonly shared: string,
    private readonly own = shared,
  ) {
    this.folders = [...new Set([own, shared])];
  }

  read(id: string): Result<string, Phrase> {
    return readText(pathIn(this.holdersOf(id)[0], id));
  }

  /** Undefined only if there is none. */
  readOrThrow(id: string): string | undefined {
    return unlessMissing(() => readTextOrThrow(pathIn(this.holdersOf(id)[0], id)));
  }

  /** In milliseconds since 1970, or 0 if there is none. Throws as `fs` does. */
  writtenAt(id: string): number {
    return describeFile(pathIn(this.holdersOf(id)[0], id))?.modified ?? 0;
  }

  /** Replaces each copy that there is. A new one is shared. */
  async write(id: string, text: string, hold?: Hold): Promise<void> {
    for (const folder of this.holdersOf(id)) await this.writeIn(folder, id, text, hold);
  }

  writeOwn(id: string, text: string, hold?: Hold): Promise<void> {
    return this.writeIn(this.own, id, text, hold);
  }

  /** Copies one of the server's own replays to the shared folder, if it `mayBeSeen`. */
  async publish(id: string, mayBeSeen: (text: string) => boolean): Promise<void> {
    const text = describeFile(pathIn(this.shared, id)) ? undefined : this.readOrThrow(id);
    if (text !== undefined && mayBeSeen(text)) await this.writeIn(this.shared, id, text);
  }

  /** Copies the secret replays in `source` to the server's folder, and deletes the shared copies. */
  async takeFrom(source: string, isSecret: (text: string) => boolean): Promise<void> {
    for (const id of idsOf(source)) {
      const text = readText(pathIn(source, id));
      if (!text.ok || !isSecret(text.value)) continue;
      await this.writeOwn(id, text.value);
      await whenFree(() => fs.promises.unlink(pathIn(this.shared, id))).catch(ignoreMissing);
    }
  }

  async remove(id: string): Promise<void> {
    for (const folder of this.folders) await removeQuietly(pathIn(folder, id));
  }

  /** Throws as `fs` does. */
  ids(): string[] {
    return [...new Set(this.folders.flatMap(idsOf))];
  }

  /** Deletes all but the latest of `spares`. One written since `time` may have entered a table. */
  async prune(spares: readonly string[], time: number): Promise<void> {
    for (const folder of this.folders) {
      const files = [];
      for (const id of spares) {
        await nextTurn();
        const file = describeFile(pathIn(folder, id));
        if (file) files.push(file);
      }
      files.sort((one, other) => other.modified - one.modified);
      for (const { path, modified } of files.slice(SPARES_KEPT)) {
        if (modified < time) await removeQuietly(path);
      }
    }
  }

  /** The folders that have the replay, or the shared folder if none has. */
  private holdersOf(id: string): readonly string[] {
    if (this.folders.length === 1) return this.folders;
    const holders = this.folders.filter((folder) => fs.existsSync(pathIn(folder, id)));
    return holders.length > 0 ? holders : [this.shared];
  }

  private async writeIn(folder: string, id: string, text: string, hold?: Hold): Promise<void> {
    await makeSubfolder(join(folder, REPLAYS));
    // The hold is in the shared folder, so a secret replay must not be written through it.
    await writeSharedText(pathIn(folder, id), text, folder === this.shared ? hold : undefined);
  }
}

function pathIn(folder: string, id: string): string {
  return join(folder, REPLAYS, `${id}.txt`);
}

function idsOf(folder: string): string[] {
  const names = namesIn(join(folder, REPLAYS));
  return names.filter((name) => /^[\da-f]{12}\.txt$/.test(name)).map((name) => name.slice(0, 12));
}
