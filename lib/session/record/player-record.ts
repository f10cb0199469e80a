import type { TaskScope } from '../../core/task-scope';
import type { Work } from '../../core/work';
import type { ModeList } from '../../games/mode-list';
import type { Save } from '../../games/save';
import { orIfUnreadable } from '../../repository/disk/files';
import { RECORD_FILES, type RecordFile } from '../../repository/record-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import type { Storage } from '../../repository/storage';
import { nameKey } from '../../text/names';
import { both, phrase, type Language, type Phrase } from '../../text/phrase';
import { addDays } from '../../text/time';
import { keptId } from '../kept-id';
import { rankedName } from '../ranking';
import { entriesInTables, type FiledEntry } from './entries';
import { distinct, parseLines, shortened } from './figures';
import {
  datesIn,
  formatEntry,
  isBlank,
  parseEntry,
  RECORD_HEADING,
  type RecordEntry,
} from './lines';
import { longestStreak, streakOn } from './streak';

/** A file keeps this many of its latest lines whole. It is shortened once it has `SLACK` more. */
export const LINES_KEPT = { 'dailies.txt': 5000, 'games.txt': 1000 };
export const SLACK = 500;

export interface RecordOptions {
  readonly storage: Pick<Storage, 'record' | 'scores' | 'sharesScores'>;
  readonly modes: ModeList;
  readonly tasks: TaskScope;
  /** Every name that the player is known by, which tells their rows in a shared table. */
  names(): readonly string[];
  language(): Language;
}

export interface Day {
  readonly dailies: readonly RecordEntry[];
  readonly streak: number;
}

export interface WholeRecord {
  /** Both oldest first. `all` has the dailies too. */
  readonly all: readonly RecordEntry[];
  readonly dailies: readonly RecordEntry[];
  readonly problem?: Phrase;
}

/** The games that one player has finished. Nothing waits for it to be written. */
export class PlayerRecord {
  /** The daily games that were finished since the program was opened. */
  readonly freshDailies: RecordEntry[] = [];
  /** They count from the moment that they are added, and go with the next write if theirs fails. */
  private readonly unwritten = new Set<FiledEntry>();
  private failure?: Phrase;

  constructor(private readonly options: RecordOptions) {}

  get today(): string {
    return this.options.storage.scores.days.today(this.options.tasks.date());
  }

  /** The id of a finished game's line, which is that of its row and replay. */
  idOf(save: Save): string | undefined {
    const [names, key] = [this.options.names(), nameKey(rankedName(save) ?? '')];
    const own = names.some((name) => nameKey(name) === key) ? names : [];
    return save.id && orIfUnreadable(save.id, () => keptId(save, this.options.storage.scores, own));
  }

  add(game: FiledEntry): void {
    const isDaily = game.file === 'dailies.txt';
    const entry = isDaily
      ? { ...game, hoursAhead: this.hoursAheadOn(game.date) || undefined }
      : game;
    if (isDaily) this.freshDailies.push(entry);
    this.unwritten.add(entry);
    const { tasks, storage } = this.options;
    tasks.await(storage.scores.afterSubmissions().then(() => this.write()));
  }

  /** Quick enough for a first frame: it reads one file, and parses only that day's lines. */
  day(date = this.today): Day {
    const lines = this.dailyLines();
    const entries = lines
      .filter((line) => line.includes(date))
      .flatMap((line) => parseEntry(line, this.options.modes) ?? [])
      .filter((entry) => entry.date === date);
    const streak = streakOn(date, this.hoursAheadOn(date), datesIn(lines));
    return { dailies: distinct(entries), streak };
  }

  longestStreak(): number {
    return longestStreak(datesIn(this.dailyLines()));
  }

  *read(): Work<WholeRecord> {
    const dailies = yield* this.readFile('dailies.txt');
    const games = yield* this.readFile('games.txt');
    return {
      all: distinct(inOrder([...dailies.entries, ...games.entries])),
      dailies: distinct(inOrder(dailies.entries)),
      problem: this.failure ?? dailies.problem ?? games.problem,
    };
  }

  /** Takes in what the tables held before there was a record. Gives whether there was anything. */
  *start(): Work<boolean> {
    const { storage, modes, tasks } = this.options;
    if (storage.record.isStarted) return false;
    const { entries, isWhole } = yield* entriesInTables(storage.scores, modes, this.ownRows());
    const known = yield* this.knownIds();
    for (const entry of entries) if (!known.has(entry.id)) this.unwritten.add(entry);
    // With no row found, the player may only be without their name so far.
    const isDone = isWhole && entries.length > 0;
    const finish = async (): Promise<void> => {
      if ((await this.write()) && isDone) await storage.record.noteStarted();
    };
    tasks.await(finish());
    return entries.length > 0;
  }

  /** `start` reads every table. This first looks at just the ten best and the last two days. */
  *startIfBehind(): Work<boolean> {
    const { storage, modes } = this.options;
    yield;
    if (storage.record.isStarted) return false;
    const recent = yield* entriesInTables(
      storage.scores,
      modes,
      this.ownRows(),
      addDays(this.today, -1),
    );
    if (recent.entries.length === 0) return false;
    const known = yield* this.knownIds();
    return recent.entries.some(({ id }) => !known.has(id)) && (yield* this.start());
  }

  private hoursAheadOn(date = this.today): number {
    return this.options.storage.scores.days.hoursAheadOfUtc(date, this.options.tasks.date());
  }

  private ownRows(): (row: ScoreRow) => boolean {
    if (!this.options.storage.sharesScores) return () => true;
    const keys = this.options.names().map(nameKey);
    return ({ name }) => keys.includes(nameKey(name));
  }

  private *knownIds(): Work<Set<string | undefined>> {
    return new Set((yield* this.read()).all.map(({ id }) => id));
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

  private *readFile(file: RecordFile): Work<{ entries: RecordEntry[]; problem?: Phrase }> {
    const { storage, modes } = this.options;
    const [read, unwritten] = [storage.record.lines(file), this.unwrittenIn(file)];
    if (!read.ok) {
      const couldNot = both('Could not read', 'No se pudo leer');
      return { entries: unwritten, problem: phrase`${couldNot} record/${file}: ${read.error}.` };
    }
    const parsed = yield* parseLines(read.value, modes);
    const number = read.value.findIndex((line, index) => !parsed[index] && !isBlank(line)) + 1;
    const damage = both(
      `Line ${number} of record/${file} is not understood, so it is not counted.`,
      `La línea ${number} de record/${file} no se entiende, así que no cuenta.`,
    );
    return {
      entries: [...parsed.filter((entry) => entry !== undefined), ...unwritten],
      problem: number > 0 ? damage : undefined,
    };
  }

  /** Gives whether all was written. */
  private async write(): Promise<boolean> {
    let failure: Phrase | undefined;
    for (const file of RECORD_FILES) {
      const [entries, added] = [this.unwrittenIn(file), this.unwrittenLines(file)];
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

  private *withLines(file: RecordFile, lines: string[], added: string[]): Work<string[]> {
    const language = this.options.language();
    const present = new Set(lines);
    const start = lines.length > 0 ? lines : [RECORD_HEADING[language]];
    const all = [...start, ...added.filter((line) => !present.has(line))];
    if (all.length <= LINES_KEPT[file] + SLACK) return all;
    return yield* shortened(all, LINES_KEPT[file], this.options.modes, language);
  }
}

function inOrder(entries: readonly RecordEntry[]): RecordEntry[] {
  return entries.toSorted(
    ({ date: one = '' }, { date: other = '' }) => Number(one > other) - Number(one < other),
  );
}
