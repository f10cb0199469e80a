import { basename, join } from 'node:path';
import { fail, ok, type Result } from '../../core/result';
import { both, phrase, type Language, type Phrase } from '../../text/phrase';
import {
  causeOf,
  describeFile,
  filesIn,
  isTextFile,
  namesIn,
  orIfUnreadable,
  readText,
  readTextOrThrow,
  spellingNotice,
  spellingsOf,
  tryReading,
  unlessMissing,
} from '../disk/files';
import type { ScoreRow } from './score-rows';
import { formatTable, parseTable, type ScoreTable } from './score-table';
import { whileLocked } from './table-lock';
import { attempt, JobQueue, makeSubfolder, removeQuietly, writeSharedText } from '../disk/write';

/** Replays that no table names. Those that one does are never pruned. */
const SPARE_REPLAYS_KEPT = 50;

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
  /** The table's rows with this game in them, or undefined to leave the table as it is. */
  enter?(rows: readonly ScoreRow[]): readonly ScoreRow[] | undefined;
}

/** The score tables and their replays, which several accounts or servers may share. */
export class ScoreFolder {
  private readonly replays: string;
  private readonly daily: string;
  private readonly queue = new JobQueue();

  constructor(
    private readonly folder: string,
    private readonly show: (path: string) => string,
    /** The names of the ten-best tables. */
    private readonly tableFiles: readonly string[],
  ) {
    this.replays = join(folder, 'replays');
    this.daily = join(folder, 'daily');
  }

  shownPath(table: TableName): string {
    return this.show(orIfUnreadable(this.usualPathOf(table), () => this.pathOf(table)));
  }

  /** A table that does not exist yet is an empty one. */
  read(name: TableName): Result<ScoreTable, Phrase> {
    try {
      return ok(this.readOrThrow(name));
    } catch (error) {
      const couldNot = both('Could not read', 'No se pudo leer');
      return fail(phrase`${couldNot} ${this.shownPath(name)}: ${causeOf(error)}.`);
    }
  }

  readReplay(id: string): Result<string, Phrase> {
    return readText(this.replayPath(id));
  }

  submit(submission: Submission): Promise<Result<void, Phrase>> {
    return this.queue.run(() =>
      attempt(this.shownPath(submission.table), () =>
        whileLocked(this.folder, () => this.store(submission)),
      ),
    );
  }

  /** The text of every table, one at a time, for those who only need to know what it mentions. */
  async *allTables(): AsyncGenerator<Result<string, Phrase>> {
    const listed = (folder: string, isTable: (name: string) => boolean): string[] =>
      namesIn(folder)
        .filter(isTable)
        .map((name) => join(folder, name));
    const paths = tryReading(() => [
      ...listed(this.folder, (name) => isTextFile(name) && isNamedAfter(name, this.tableFiles)),
      ...listed(this.daily, isTextFile),
    ]);
    if (!paths.ok) return yield paths;
    for (const path of paths.value) {
      // There are more each day, and games are ticking meanwhile.
      await new Promise(setImmediate);
      yield readText(path);
    }
  }

  private async store(submission: Submission): Promise<void> {
    const { id, table: name } = submission;
    const table = submission.enter && this.readOrThrow(name);
    const rows = table && submission.enter?.(table.rows);
    const named = await this.namedReplays();
    // An id copied from another table's row gives no right to that row's replay.
    const bettersOwnRow = rows !== undefined && table?.rows.some((row) => row.id === id);
    const replay = this.replayPath(id);
    const replaced = bettersOwnRow ? unlessMissing(() => readTextOrThrow(replay)) : undefined;
    const isSpare = named.isComplete && !named.ids.has(id);
    if (bettersOwnRow || isSpare || !describeFile(replay)) {
      await makeSubfolder(this.replays);
      await writeSharedText(replay, submission.replay);
    }
    try {
      if (table && rows) await this.writeTable({ ...table, rows }, submission);
    } catch (error) {
      // The row is as it was, so its replay must be too.
      if (replaced) await writeSharedText(replay, replaced).catch(() => undefined);
      throw error;
    }
    if (named.isComplete) await this.pruneReplays(named.ids.add(id));
  }

  private async writeTable(
    table: ScoreTable,
    { table: name, language }: Submission,
  ): Promise<void> {
    if (name.isDaily) await makeSubfolder(this.daily);
    await writeSharedText(this.pathOf(name), formatTable(table, language, name.title));
  }

  /** By a plain search, so that an id on a damaged line keeps its replay too. */
  private async namedReplays(): Promise<{ ids: Set<string>; isComplete: boolean }> {
    const named = { ids: new Set<string>(), isComplete: true };
    for await (const text of this.allTables()) {
      if (!text.ok) named.isComplete = false;
      else
        for (const [id] of text.value.matchAll(/\b[\da-f]{12}\b/gi))
          named.ids.add(id.toLowerCase());
    }
    return named;
  }

  private async pruneReplays(keep: ReadonlySet<string>): Promise<void> {
    const isSpare = (name: string): boolean =>
      /^[\da-f]{12}\.txt$/.test(name) && !keep.has(name.slice(0, 12));
    const spares = orIfUnreadable([], () => filesIn(this.replays, isSpare));
    // The one just written counts as one of them.
    for (const { path } of spares.slice(SPARE_REPLAYS_KEPT - 1)) await removeQuietly(path);
  }

  private readOrThrow(name: TableName): ScoreTable {
    const spellings = spellingsOf(this.usualPathOf(name));
    const table = parseTable(spellings.length > 0 ? readTextOrThrow(spellings[0].path) : '');
    const message = spellingNotice(spellings);
    if (!message) return table;
    return { ...table, problems: [{ severity: 'warning', message }, ...table.problems] };
  }

  private usualPathOf({ fileName, isDaily }: TableName): string {
    return join(isDaily ? this.daily : this.folder, fileName);
  }

  private pathOf(table: TableName): string {
    return spellingsOf(this.usualPathOf(table))[0]?.path ?? this.usualPathOf(table);
  }

  private replayPath(id: string): string {
    return join(this.replays, `${id}.txt`);
  }
}

/** Whether `name` starts as one of these tables does. A copy, such as TABLE-2025.txt, counts too. */
export function isNamedAfter(name: string, tableFiles: readonly string[]): boolean {
  return tableFiles.some((table) =>
    name.toLowerCase().startsWith(basename(table, '.txt').toLowerCase()),
  );
}
