import fs = require('node:fs');
import { dirname, join } from 'node:path';
import { HOUR_MS, nextTurn } from '../../core/clock';
import { batchesOf } from '../../core/lists';
import { fail, ok, type Result } from '../../core/result';
import { runInBatches, runJob, THIS_THREAD } from '../../core/workers';
import type { Phrase } from '../../text/phrase';
import {
  causeOf,
  couldNotRead,
  describeFile,
  isSamePath,
  namesIn,
  orIfUnreadable,
  readTextOrThrow,
  spellingNotice,
  spellingsOf,
  unlessMissing,
} from '../disk/files';
import type { Hold } from '../disk/hold';
import { LOCK_FOLDER, whileLocked } from '../disk/lock';
import {
  attempt,
  couldNotWrite,
  JobQueue,
  makeSubfolder,
  removeQuietly,
  unwatched,
  writeSharedText,
  type Written,
} from '../disk/write';
import { filesNaming } from '../name-search';
import { DailySecret } from './daily-secret';
import { Days } from './days';
import { editedTables, type TableEdit, type TableRow } from './edit-table';
import { ReplayFolder } from './replay-folder';
import { parseTable, type ScoreTable } from './score-table';
import {
  DAILY_FOLDER,
  idsIn,
  rowsNamed,
  spareReplays,
  tablePaths,
  TABLES_A_JOB,
  tenBestPaths,
  type ScorePlace,
} from './table-files';

const TABLES_A_LOCK = 16;
/** Pruning reads every table, so no finished game waits for it, and it is not done often. */
const PRUNE_EVERY_MS = HOUR_MS;

/** When many games end together: one write for the first, one for the rest, one for a second table. */
const SUBMISSION_ROUNDS = 3;

export interface TableName {
  readonly fileName: string;
  readonly isDaily: boolean;
  readonly title: Phrase;
}

/** A finished game to be kept, and perhaps to enter a table. */
export interface Submission {
  readonly id: string;
  readonly table: TableName;
  /** Plans one write for all the games that wait for the table. Called on the first, under the lock. */
  plan(games: readonly this[], scores: ScoreFolder): WritePlan | Promise<WritePlan>;
}

export interface WritePlan {
  readonly replays: readonly { id: string; text: string; replaced?: string; isDaily?: boolean }[];
  /** Undefined if it stays as it is. */
  readonly table?: { readonly path: string; readonly text: string };
}

/** The score tables and their replays, which several accounts or servers may share. */
export class ScoreFolder {
  readonly replays: ReplayFolder;
  readonly days: Days;
  /** Where a server keeps its zone, its secret and its daily games, which it shares with no other. */
  readonly own: string;
  private readonly queue = new JobQueue();
  /** By table: the games that are waiting for the lock, to be entered in one write. */
  private readonly batches = new Map<string, { games: Submission[]; written: Promise<Written> }>();
  private pruning?: Promise<unknown>;

  constructor(
    readonly folder: string,
    private readonly show: (path: string) => string,
    /** The names of the ten-best tables. */
    private readonly tableFiles: readonly string[],
    private readonly watch = unwatched,
    own = folder,
    isShared = false,
    readonly workers = THIS_THREAD,
  ) {
    this.own = isSameFolder(own, folder) ? folder : own;
    this.days = new Days(this.own, isShared);
    this.replays = new ReplayFolder(folder, this.own);
  }

  /** For a job, which opens it again with `scoresAt`. */
  get place(): ScorePlace {
    return { folder: this.folder, own: this.own, tableFiles: this.tableFiles };
  }

  /** Whether it is a server's, with its ten best in a separate folder that others can read. */
  get isApart(): boolean {
    return !isSameFolder(this.own, this.folder);
  }

  /** A daily table's spelling is not looked up, since its folder may hold thousands. */
  shownPath(table: TableName): string {
    const find = (): string => (table.isDaily ? this.usualPathOf(table) : this.pathOf(table));
    return this.show(orIfUnreadable(pathIn(table.isDaily ? this.own : this.folder, table), find));
  }

  /** A table that does not exist yet is an empty one. A server has a job read it. */
  read(name: TableName): Result<ScoreTable, Phrase> {
    try {
      return ok(this.readOrThrow(name));
    } catch (error) {
      const path = this.shownPath(name);
      return fail(couldNotRead(path, causeOf(error, path)));
    }
  }

  readOrThrow(name: TableName): ScoreTable {
    const spellings = spellingsOf(this.usualPathOf(name));
    const table = parseTable(spellings.length > 0 ? readTextOrThrow(spellings[0].path) : '');
    const message = spellingNotice(spellings);
    if (!message) return table;
    return { ...table, problems: [{ severity: 'warning', message }, ...table.problems] };
  }

  /** For a scan: it lists the folder only if the file is not spelt as usual. Throws as `fs` does. */
  textOf(name: TableName): string {
    const read = (path: string): string | undefined => unlessMissing(() => readTextOrThrow(path));
    return read(this.usualPathOf(name)) ?? read(this.pathOf(name)) ?? '';
  }

  bytesOf(name: TableName): number {
    return orIfUnreadable(0, () => describeFile(this.usualPathOf(name))?.bytes ?? 0);
  }

  pathOf(table: TableName): string {
    return spellingsOf(this.usualPathOf(table))[0]?.path ?? this.usualPathOf(table);
  }

  dailyFileNames(): string[] {
    const list = (folder: string): string[] =>
      orIfUnreadable([], () => namesIn(join(folder, DAILY_FOLDER)));
    const since = orIfUnreadable('', () => this.ownSince());
    return [...list(this.own), ...(since ? list(this.folder).filter((name) => name < since) : [])];
  }

  /** Gives `scan` the path of every table, a job's worth at a time. Throws if they cannot be listed. */
  async scan<Value>(scan: (paths: string[]) => Promise<readonly Value[]>): Promise<Value[]> {
    return runInBatches(await runJob(this.workers, tablePaths, this.place), TABLES_A_JOB, scan);
  }

  submit(game: Submission): Promise<Written> {
    const { fileName } = game.table;
    const waiting = this.batches.get(fileName);
    if (waiting?.games.every(({ id }) => id !== game.id)) {
      waiting.games.push(game);
      return this.watch(waiting.written);
    }
    const games = [game];
    const written = this.queue.run(async () => {
      if (this.batches.get(fileName)?.games === games) this.batches.delete(fileName);
      const stored = await this.locked(this.shownPath(game.table), (hold) =>
        this.store(games, hold),
      );
      if (stored.ok) this.pruning ??= this.pruneIfDue().finally(() => (this.pruning = undefined));
      return stored;
    });
    this.batches.set(fileName, { games, written });
    return this.watch(written);
  }

  /** For work that can wait: resolves once the games that are ending now are in both their tables. */
  async afterSubmissions(): Promise<void> {
    for (let round = 0; round < SUBMISSION_ROUNDS; round++) {
      await nextTurn();
      await this.queue.run(() => Promise.resolve());
    }
  }

  /** Resolves once replays are no longer being pruned. */
  async idle(): Promise<void> {
    await this.pruning;
  }

  /** The rows under any of the names, in every table. */
  async rowsOf(names: readonly string[]): Promise<Result<TableRow[], Phrase>> {
    const scanned = await attempt(this.show(this.folder), () =>
      this.scan(async (paths) => [await runJob(this.workers, rowsNamed, paths, names)]),
    );
    if (!scanned.ok) return scanned;
    const failed = scanned.value.find((rows) => !rows.ok)?.error;
    if (failed) return fail(couldNotWrite(this.show(failed.path), failed));
    return ok(scanned.value.flatMap((rows) => (rows.ok ? rows.value : [])));
  }

  /** The lock is let go between batches, so that games which end meanwhile can enter. */
  async editTables(
    edit: TableEdit,
    tell?: (done: number, total: number) => void,
  ): Promise<Written> {
    const paths = await attempt(this.show(this.folder), () =>
      this.scan((paths) => runJob(this.workers, filesNaming, paths, edit.names)),
    );
    if (!paths.ok) return paths;
    let done = 0;
    for (const batch of batchesOf(paths.value, TABLES_A_LOCK)) {
      const rewrite = async (hold: Hold): Promise<void> => {
        const edited = await runJob(this.workers, editedTables, batch, edit);
        await allSettledThenThrow(
          edited.map(({ path, text }) => writeSharedText(path, text, hold)),
        );
      };
      const shown = this.show(batch.length === 1 ? batch[0] : this.folder);
      const written = await this.queue.run(() => this.locked(shown, rewrite));
      if (!written.ok) return written;
      done += batch.length;
      tell?.(done, paths.value.length);
    }
    return ok(undefined);
  }

  /** Shares each of a server's own replays that the ten best name, if it `mayBeSeen`. */
  publishReplays(mayBeSeen: (replay: string) => boolean): Promise<Written> {
    const publish = async (): Promise<void> => {
      const named = orIfUnreadable([], () =>
        tenBestPaths(this.folder, this.tableFiles).map(readTextOrThrow).flatMap(idsIn),
      );
      for (const id of named) {
        await nextTurn();
        await this.replays.publish(id, mayBeSeen);
      }
    };
    return this.watch(attempt(this.show(join(this.folder, 'replays')), publish));
  }

  private locked(shownPath: string, job: (hold: Hold) => Promise<void>): Promise<Written> {
    return attempt(shownPath, () => whileLocked(this.folder, job));
  }

  /** Replays go first, so that no row is ever without its own. */
  private async store(games: readonly Submission[], hold: Hold): Promise<void> {
    const { replays, table } = await games[0].plan(games, this);
    const keep = (id: string, text: string, isDaily = false): Promise<void> =>
      isDaily ? this.replays.writeOwn(id, text, hold) : this.replays.write(id, text, hold);
    try {
      await allSettledThenThrow(replays.map(({ id, text, isDaily }) => keep(id, text, isDaily)));
      if (!table) return;
      if (games[0].table.isDaily) await makeSubfolder(dirname(table.path));
      await writeSharedText(table.path, table.text, hold);
    } catch (error) {
      // The table was not changed, so the replays that it names are put back.
      for (const { id, replaced, isDaily } of replays) {
        if (replaced) await keep(id, replaced, isDaily).catch(() => undefined);
      }
      throw error;
    }
  }

  /** A failure is ignored, since this only tidies up. */
  private async pruneIfDue(): Promise<unknown> {
    const stamp = join(this.own, LOCK_FOLDER, 'pruned');
    await this.afterSubmissions();
    return attempt(stamp, async () => {
      const start = Date.now();
      if (Math.abs(start - (describeFile(stamp)?.modified ?? 0)) < PRUNE_EVERY_MS) return;
      const spares = await runJob(this.workers, spareReplays, this.place);
      if (!spares) return;
      await makeSubfolder(dirname(stamp));
      // Made anew, since it may be another account's.
      await removeQuietly(stamp);
      await fs.promises.writeFile(stamp, '');
      await this.queue.run(() => whileLocked(this.folder, () => this.replays.prune(spares, start)));
    });
  }

  /** The daily tables before this day are in the shared folder. Empty if none is. */
  private ownSince(): string {
    return (this.own !== this.folder && new DailySecret(this.own).ownSince) || '';
  }

  private usualPathOf(table: TableName): string {
    const own = pathIn(this.own, table);
    const shared = pathIn(this.folder, table);
    if (!table.isDaily) return shared;
    return table.fileName < this.ownSince() && !fs.existsSync(own) ? shared : own;
  }
}

/** Opens the folder in a job. An error message names `shownPath`. */
export function scoresAt({ folder, own, tableFiles }: ScorePlace, shownPath = ''): ScoreFolder {
  return new ScoreFolder(folder, () => shownPath, tableFiles, unwatched, own);
}

function pathIn(folder: string, { fileName, isDaily }: TableName): string {
  return join(folder, isDaily ? DAILY_FOLDER : '', fileName);
}

export function isSameFolder(one: string, other: string): boolean {
  const real = (path: string): string => orIfUnreadable(path, () => fs.realpathSync.native(path));
  return one === other || isSamePath(real(one), real(other));
}

/** Like `Promise.all`, but a failure waits for the others to end. */
async function allSettledThenThrow(writes: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
