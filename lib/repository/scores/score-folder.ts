import fs = require('node:fs');
import { dirname, join } from 'node:path';
import { fail, ok, type Result } from '../../core/result';
import { finish, finishInSlices, nextTurn, type Work } from '../../core/work';
import { both, phrase, type Language, type Phrase } from '../../text/phrase';
import {
  causeOf,
  describeFile,
  namesIn,
  orIfUnreadable,
  readTextOrThrow,
  spellingNotice,
  spellingsOf,
} from '../disk/files';
import {
  attempt,
  JobQueue,
  makeSubfolder,
  removeQuietly,
  unwatched,
  writeSharedText,
  type Written,
} from '../disk/write';
import type { Hold } from '../disk/hold';
import { DailySecret } from './daily-secret';
import { Days } from './days';
import { editingOfTable, replacingNames, type RowEdit, type TableEdit } from './edit-table';
import { ReplayFolder } from './replay-folder';
import type { ScoreRow } from './score-rows';
import { formatRow, formatTable, readingOfTable, type ScoreTable } from './score-table';
import { DAILY_FOLDER, dailyPaths, idsIn, tableTexts, tenBestPaths } from './table-files';
import { LOCK_FOLDER, whileLocked } from '../disk/lock';

/** Pruning reads every table, so no finished game waits for it, and it is not done often. */
const PRUNE_EVERY_MS = 60 * 60 * 1000;

/** A crowd's first game, then the rest of it, and then all of them in a second table. */
const SUBMISSION_ROUNDS = 3;

export interface TableName {
  readonly fileName: string;
  readonly isDaily: boolean;
  readonly title: Phrase;
}

/** A finished game to be kept, and perhaps to enter a table. */
export interface Submission {
  readonly id: string;
  readonly replay: string;
  readonly language: Language;
  readonly table: TableName;
  /** A daily game's replay stays in a server's own folder, since it holds the day's seed. */
  readonly isDaily?: boolean;
  /** Asked under the lock, before `enter`: the id and replay to keep in place of those above. */
  readonly identify?: (rows: readonly ScoreRow[]) => Pick<Submission, 'id' | 'replay'>;
  /** Whether a row that loses its place is someone's handiwork, which becomes a comment. */
  readonly isTyped?: (row: ScoreRow) => boolean;
  /** The table's rows with this game in them, or undefined to leave the table as it is. */
  readonly enter?: (rows: readonly ScoreRow[]) => readonly ScoreRow[] | undefined;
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
  ) {
    this.own = isSameFolder(own, folder) ? folder : own;
    this.days = new Days(this.own, isShared);
    this.replays = new ReplayFolder(folder, this.own);
  }

  /** Whether it is a server's, and others can read the ten best. */
  get isApart(): boolean {
    return !isSameFolder(this.own, this.folder);
  }

  shownPath(table: TableName): string {
    return this.show(
      orIfUnreadable(pathIn(table.isDaily ? this.own : this.folder, table), () =>
        this.pathOf(table),
      ),
    );
  }

  /** A table that does not exist yet is an empty one. */
  *reading(name: TableName): Work<Result<ScoreTable, Phrase>> {
    try {
      return ok(yield* this.readingOrThrow(name));
    } catch (error) {
      const [couldNot, path] = [both('Could not read', 'No se pudo leer'), this.shownPath(name)];
      return fail(phrase`${couldNot} ${path}: ${causeOf(error, path)}.`);
    }
  }

  /** All at once. A server slices `reading` instead. */
  read(name: TableName): Result<ScoreTable, Phrase> {
    return finish(this.reading(name));
  }

  dailyFileNames(): string[] {
    const list = (folder: string): string[] =>
      orIfUnreadable([], () => namesIn(join(folder, DAILY_FOLDER)));
    const since = orIfUnreadable('', () => this.ownSince());
    return [...list(this.own), ...(since ? list(this.folder).filter((name) => name < since) : [])];
  }

  /** The text of every table, for those who only need to know what it mentions. */
  allTables(): AsyncGenerator<Result<string, Phrase>> {
    return tableTexts(() => this.tablePaths());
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

  /**
   * Offers every row of every table to `edit`, which gives it back, or another, or undefined to
   * drop it. Only a table that would change is locked, and its rows are then offered again.
   */
  editRows(row: RowEdit): Promise<Written> {
    return this.editTables({ row });
  }

  /** Replaces a player's names in every table's comments and damaged lines. */
  replaceInNotes(names: readonly string[], replacement: string): Promise<Written> {
    return this.editTables({ note: replacingNames(names, replacement) });
  }

  /** Shares each of a server's own replays that the ten best name, if it `mayBeSeen`. */
  publishReplays(mayBeSeen: (replay: string) => boolean): Promise<Written> {
    const publish = async (): Promise<void> => {
      const named = await idsIn(tableTexts(() => tenBestPaths(this.folder, this.tableFiles)));
      for (const id of named ?? []) {
        await nextTurn();
        await this.replays.publish(id, mayBeSeen);
      }
    };
    return this.watch(attempt(this.show(join(this.folder, 'replays')), publish));
  }

  /** The ids of the replays that no table names. Throws if their folder cannot be read. */
  async spareReplays(): Promise<string[]> {
    const [ids, named] = [await this.replays.ids(), await idsIn(this.allTables())];
    return ids.filter((id) => !named?.has(id));
  }

  private async editTables(edit: TableEdit): Promise<Written> {
    const editTable = async (path: string, hold: Hold): Promise<void> => {
      const text = await finishInSlices(editingOfTable(path, edit));
      if (text !== undefined) await writeSharedText(path, text, hold);
    };
    const paths = await attempt(this.show(this.folder), () => Promise.resolve(this.tablePaths()));
    for (const path of paths.ok ? paths.value : []) {
      const tried = await attempt(this.show(path), () =>
        finishInSlices(editingOfTable(path, edit)),
      );
      if (!tried.ok) return tried;
      if (tried.value === undefined) continue;
      const edited = await this.queue.run(() =>
        this.locked(this.show(path), (hold) => editTable(path, hold)),
      );
      if (!edited.ok) return edited;
    }
    return paths.ok ? ok(undefined) : paths;
  }

  private locked(shownPath: string, job: (hold: Hold) => Promise<void>): Promise<Written> {
    return attempt(shownPath, () => whileLocked(this.folder, job));
  }

  /** Replays go first, so that no row is ever without its own. */
  private async store(games: readonly Submission[], hold: Hold): Promise<void> {
    const [{ table: name, language }] = games;
    const table = games.some((game) => game.enter)
      ? await finishInSlices(this.readingOrThrow(name))
      : undefined;
    let rows = table?.rows ?? [];
    const replays: { id: string; text: string; replaced?: string; isDaily?: boolean }[] = [];
    for (const game of games) {
      const { id, replay: text } = game.identify?.(rows) ?? game;
      const entered = game.enter?.(rows);
      const replaced = this.replays.readOrThrow(id);
      const mayWrite =
        replaced === undefined ||
        (entered && replaced !== text && (await this.mayReplace(id, rows)));
      if (mayWrite) replays.push({ id, text, replaced, isDaily: game.isDaily });
      rows = entered ?? rows;
      await nextTurn();
    }
    // Before the replays change, since they tell which rows the program wrote.
    const isTyped = games.find((game) => game.isTyped)?.isTyped ?? (({ id }) => id === undefined);
    const staying = new Set(rows);
    const retired = (table?.rows ?? []).filter((row) => !staying.has(row) && isTyped(row));
    const keep = (id: string, text: string, isDaily = false): Promise<void> =>
      isDaily ? this.replays.writeOwn(id, text, hold) : this.replays.write(id, text, hold);
    try {
      await allSettledThenThrow(replays.map(({ id, text, isDaily }) => keep(id, text, isDaily)));
      if (!table || rows === table.rows) return;
      const path = this.pathOf(name);
      if (name.isDaily) await makeSubfolder(dirname(path));
      const notes = [...table.notes, ...retired.map((row) => formatRow(row).replace(/;+$/, ''))];
      await writeSharedText(
        path,
        formatTable({ ...table, rows, notes }, language, name.title),
        hold,
      );
    } catch (error) {
      // The rows are as they were, so their replays must be too.
      for (const { id, replaced, isDaily } of replays) {
        if (replaced) await keep(id, replaced, isDaily).catch(() => undefined);
      }
      throw error;
    }
  }

  /** An id copied from another table's row gives no right to that row's replay. */
  private async mayReplace(id: string, rows: readonly ScoreRow[]): Promise<boolean> {
    return rows.some((row) => row.id === id) || (await idsIn(this.allTables()))?.has(id) === false;
  }

  /** Tidying up, which is never worth failing over. */
  private async pruneIfDue(): Promise<unknown> {
    const stamp = join(this.own, LOCK_FOLDER, 'pruned');
    await this.afterSubmissions();
    return attempt(stamp, async () => {
      const start = Date.now();
      if (Math.abs(start - (describeFile(stamp)?.modified ?? 0)) < PRUNE_EVERY_MS) return;
      const ids = await this.replays.idsToPrune();
      const named = ids.length > 0 ? await idsIn(this.allTables()) : undefined;
      if (!named) return;
      await makeSubfolder(dirname(stamp));
      // Made anew, since it may be another account's.
      await removeQuietly(stamp);
      await fs.promises.writeFile(stamp, '');
      const spares = ids.filter((id) => !named.has(id));
      await this.queue.run(() => whileLocked(this.folder, () => this.replays.prune(spares, start)));
    });
  }

  private *readingOrThrow(name: TableName): Work<ScoreTable> {
    const spellings = spellingsOf(this.usualPathOf(name));
    const table = yield* readingOfTable(
      spellings.length > 0 ? readTextOrThrow(spellings[0].path) : '',
    );
    const message = spellingNotice(spellings);
    if (!message) return table;
    return { ...table, problems: [{ severity: 'warning', message }, ...table.problems] };
  }

  private tablePaths(): string[] {
    const daily = [...new Set([this.own, this.folder])].flatMap(dailyPaths);
    return [...tenBestPaths(this.folder, this.tableFiles), ...daily];
  }

  /** The daily tables before this day are in the shared folder. Empty if none is. */
  private ownSince(): string {
    return (this.own !== this.folder && new DailySecret(this.own).ownSince) || '';
  }

  private usualPathOf(table: TableName): string {
    const [own, shared] = [pathIn(this.own, table), pathIn(this.folder, table)];
    if (!table.isDaily) return shared;
    return table.fileName < this.ownSince() && !fs.existsSync(own) ? shared : own;
  }

  private pathOf(table: TableName): string {
    return spellingsOf(this.usualPathOf(table))[0]?.path ?? this.usualPathOf(table);
  }
}

function pathIn(folder: string, { fileName, isDaily }: TableName): string {
  return join(folder, isDaily ? DAILY_FOLDER : '', fileName);
}

export function isSameFolder(one: string, other: string): boolean {
  const real = (path: string): string => orIfUnreadable(path, () => fs.realpathSync(path));
  return one === other || real(one) === real(other);
}

/** Like `Promise.all`, but a failure waits for the others to end. */
async function allSettledThenThrow(writes: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
