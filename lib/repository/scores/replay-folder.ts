import fs = require('node:fs');
import { join } from 'node:path';
import type { Result } from '../../core/result';
import { nextTurn } from '../../core/work';
import type { Phrase } from '../../text/phrase';
import {
  describeFile,
  ignoreMissing,
  readText,
  readTextOrThrow,
  unlessMissing,
} from '../disk/files';
import { makeSubfolder, removeQuietly, writeSharedText } from '../disk/write';

/** Replays that no table names. Those that one does are never pruned. */
const SPARES_KEPT = 50;

/** replays/: each finished game, by its id. */
export class ReplayFolder {
  constructor(private readonly folder: string) {}

  read(id: string): Result<string, Phrase> {
    return readText(this.pathOf(id));
  }

  /** Undefined only if there is none. */
  readOrThrow(id: string): string | undefined {
    return unlessMissing(() => readTextOrThrow(this.pathOf(id)));
  }

  async write(id: string, text: string): Promise<void> {
    await makeSubfolder(this.folder);
    await writeSharedText(this.pathOf(id), text);
  }

  remove(id: string): Promise<void> {
    return removeQuietly(this.pathOf(id));
  }

  async ids(): Promise<string[]> {
    const names = (await fs.promises.readdir(this.folder).catch(ignoreMissing)) ?? [];
    return names.filter((name) => /^[\da-f]{12}\.txt$/.test(name)).map((name) => name.slice(0, 12));
  }

  /** None while there are too few for any to be pruned. */
  async idsToPrune(): Promise<string[]> {
    const ids = await this.ids();
    return ids.length > SPARES_KEPT ? ids : [];
  }

  /** Deletes all but the latest of `spares`. One written since `time` may have entered a table. */
  async prune(spares: readonly string[], time: number): Promise<void> {
    const files = [];
    for (const id of spares) {
      await nextTurn();
      files.push(...[describeFile(this.pathOf(id))].flatMap((file) => file ?? []));
    }
    files.sort((one, other) => other.modified - one.modified);
    for (const { path, modified } of files.slice(SPARES_KEPT)) {
      if (modified < time) await removeQuietly(path);
    }
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.txt`);
  }
}
