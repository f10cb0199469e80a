import { nextTurn, type Cancel } from '../../core/clock';
import type { TaskScope } from '../../core/task-scope';
import { runInBatches, runJob } from '../../core/workers';
import type { Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import type { Save } from '../../games/save';
import { orIfUnreadable } from '../../repository/disk/files';
import { RECORD_FILES, type RecordFile } from '../../repository/record-folder';
import type { Storage } from '../../repository/storage';
import { nameKey } from '../../text/names';
import type { Language, Phrase } from '../../text/phrase';
import { addDays } from '../../text/time';
import { digestOf, keptId } from '../game-id';
import { rankedName } from '../ranking';
import { daysWithTables, entriesInTables, type FiledEntry, type FoundEntries } from './entries';
import {
  datesIn,
  formatEntry,
  momentOf,
  parseEntry,
  RECORD_HEADING,
  type RecordEntry,
} from './lines';
import { streakOn } from './streak';
import {
  distinct,
  idsInRecord,
  shortened,
  summariseRecord,
  type RecordText,
  type WholeRecord,
} from './summary';

/** A file keeps this many of its latest lines whole. It is shortened once it has `SLACK` more. */
export const LINES_KEPT = { 'dailies.txt': 5000, 'games.txt': 1000 };
export const SLACK = 500;

const DAYS_A_JOB = 50;

export interface RecordOptions {
  readonly storage: Pick<Storage, 'record' | 'scores' | 'sharesScores' | 'workers'>;
  readonly modes: ModeList;
  readonly tasks: TaskScope;
  /** Every name that the player has, by which their rows are found in a shared table. */
  names(): readonly string[];
  language(): Language;
}

export interface Day {
  readonly dailies: readonly RecordEntry[];
  readonly streak: number;
}

/** The games that one player has finished. Nothing waits for it to be written. */
export class PlayerRecord {
  /** The daily games that were finished since the program was opened. */
  readonly freshDailies: RecordEntry[] = [];
  /** The modes suggested and the levels tried since then. The record's files do not keep these. */
  readonly met = { modes: new Set<Mode>(), levelTries: 0 };
  /** Entries not yet on disk. They count already, and a failed write is tried again with the next. */
  private readonly unwritten = new Set<FiledEntry>();
  private failure?: Phrase;
  private starting?: Promise<boolean>;

  constructor(private readonly options: RecordOptions) {}

  get today(): string {
    return this.options.storage.scores.days.today(this.options.tasks.date());
  }

  isOpen(day: string): boolean {
    return this.options.storage.scores.days.isOpen(day, this.options.tasks.date());
  }

  /** The id of a finished game's line, which is that of its row and replay. */
  idOf(save: Save): string | undefined {
    const names = this.options.names();
    const key = nameKey(rankedName(save) ?? '');
    const own = names.some((name) => nameKey(name) === key) ? names : [];
    return save.id && orIfUnreadable(save.id, () => keptId(save, this.options.storage.scores, own));
  }

  add(game: FiledEntry): void {
    const isDaily = game.file === 'dailies.txt';
    const { tasks, storage } = this.options;
    const hoursAhead = (isDaily && this.hoursAheadOn(game.date)) || undefined;
    const isCharted = game.score !== undefined || game.accuracy !== undefined;
    const ended = isCharted ? momentOf(tasks.date()) : undefined;
    const entry = { ...game, hoursAhead, ended };
    if (isDaily) this.freshDailies.push(entry);
    this.unwritten.add(entry);
    tasks.await(storage.scores.afterSubmissions().then(() => this.write()));
  }

  /** For the main menu. It reads one file, and parses only that day's lines. */
  day(date = this.today): Day {
    const lines = this.dailyLines();
    const entries = lines
      .filter((line) => line.includes(date))
      .flatMap((line) => parseEntry(line, this.options.modes) ?? [])
      .filter((entry) => entry.date === date);
    const streak = streakOn(date, this.hoursAheadOn(date), datesIn(lines));
    return { dailies: distinct(entries), streak };
  }

  read(then: (whole: WholeRecord) => void): Cancel {
    const { tasks, modes } = this.options;
    const [dailies, games] = RECORD_FILES.map((file) => this.textOf(file));
    const today = { date: this.today, hoursAhead: this.hoursAheadOn() };
    return tasks.compute(summariseRecord, [dailies, games, modes, today], (whole) =>
      then({ ...whole, problem: this.failure ?? whole.problem }),
    );
  }

  /** Imports the rows that the tables held before there was a record. Gives whether there were any. */
  start(): Promise<boolean> {
    return this.mayBeBehind ? this.takeInTables() : Promise.resolve(false);
  }

  /** Like `start`, but only if the last two days' tables have a game that the record lacks. */
  async startIfBehind(): Promise<boolean> {
    if (!this.mayBeBehind) return false;
    const recent = await this.findInTables([addDays(this.today, -1), this.today]);
    return (await this.unknownAmong(recent.entries)).length > 0 && this.takeInTables();
  }

  private get mayBeBehind(): boolean {
    const { record } = this.options.storage;
    return (
      !record.isStarted && this.ownNames?.length !== 0 && !record.wasSearchedFor(this.namesDigest)
    );
  }

  /** Undefined where every row is the player's. */
  private get ownNames(): readonly string[] | undefined {
    return this.options.storage.sharesScores ? this.options.names() : undefined;
  }

  private get namesDigest(): string {
    return digestOf(JSON.stringify(this.ownNames?.map(nameKey).sort() ?? null));
  }

  private takeInTables(): Promise<boolean> {
    const { storage, tasks } = this.options;
    const takeIn = async (): Promise<boolean> => {
      const digest = this.namesDigest;
      const days = await runJob(storage.workers, daysWithTables, storage.scores.place);
      const { entries, isWhole } = await this.findInTables([...days, undefined]);
      for (const entry of await this.unknownAmong(entries)) this.unwritten.add(entry);
      const finish = async (): Promise<void> => {
        if (!(await this.write()) || !isWhole) return;
        if (entries.length > 0) await storage.record.noteStarted();
        // Not marked as started, since the player may yet take a name that has rows.
        else if (days.length > DAYS_A_JOB) await storage.record.noteSearched(digest);
      };
      tasks.await(finish());
      return entries.length > 0;
    };
    return (this.starting ??= takeIn().finally(() => (this.starting = undefined)));
  }

  private async findInTables(days: readonly (string | undefined)[]): Promise<FoundEntries> {
    const { storage, modes } = this.options;
    const names = this.ownNames;
    const found = await runInBatches(days, DAYS_A_JOB, async (batch) => {
      // At home the jobs run on this thread, and keys go between them.
      await nextTurn();
      return [
        await runJob(storage.workers, entriesInTables, storage.scores.place, modes, batch, names),
      ];
    });
    const entries = found.flatMap((one) => one.entries);
    return { entries, isWhole: found.every((one) => one.isWhole) };
  }

  /** The entries that the record lacks. A daily game that is in two tables is given once. */
  private async unknownAmong(entries: readonly FiledEntry[]): Promise<FiledEntry[]> {
    if (entries.length === 0) return [];
    const { storage, modes } = this.options;
    const texts = RECORD_FILES.map((file) => this.textOf(file));
    const known = new Set(await runJob(storage.workers, idsInRecord, texts, modes));
    return entries.filter(({ id = '' }) => !known.has(id) && known.add(id));
  }

  private hoursAheadOn(date = this.today): number {
    return this.options.storage.scores.days.hoursAheadOfUtc(date, this.options.tasks.date());
  }

  private unwrittenIn(file: RecordFile): FiledEntry[] {
    return [...this.unwritten].filter((entry) => entry.file === file);
  }

  private dailyLines(): string[] {
    const read = this.options.storage.record.lines('dailies.txt');
    return (read.ok ? read.value : []).concat(this.unwrittenLines('dailies.txt'));
  }

  private unwrittenLines(file: RecordFile): string[] {
    return this.unwrittenIn(file).map((entry) => formatEntry(entry, this.options.language()));
  }

  private textOf(file: RecordFile): RecordText {
    const lines = this.options.storage.record.lines(file);
    return { file, lines, unwritten: this.unwrittenLines(file) };
  }

  /** Gives whether all was written. */
  private async write(): Promise<boolean> {
    let failure: Phrase | undefined;
    for (const file of RECORD_FILES) {
      const entries = this.unwrittenIn(file);
      const added = this.unwrittenLines(file);
      if (entries.length === 0) continue;
      const written = await this.options.storage.record.change(file, (lines) =>
        this.withLines(file, lines, added),
      );
      if (written.ok) for (const entry of entries) this.unwritten.delete(entry);
      else failure = written.error;
    }
    this.failure = failure;
    return failure === undefined;
  }

  private async withLines(file: RecordFile, lines: string[], added: string[]): Promise<string[]> {
    const language = this.options.language();
    const present = new Set(lines);
    const start = lines.length > 0 ? lines : [RECORD_HEADING[language]];
    const all = [...start, ...added.filter((line) => !present.has(line))];
    if (all.length <= LINES_KEPT[file] + SLACK) return all;
    const { storage, modes } = this.options;
    return runJob(storage.workers, shortened, all, LINES_KEPT[file], modes, language);
  }
}
