import { sum } from '../../core/lists';
import type { Result } from '../../core/result';
import type { Mode } from '../../games/mode';
import type { ModeList } from '../../games/mode-list';
import { couldNotRead } from '../../repository/disk/files';
import type { RecordFile } from '../../repository/record-folder';
import { both, type Language, type Phrase } from '../../text/phrase';
import { datesIn, formatEntry, isBlank, parseEntry, sumOfFeats, type RecordEntry } from './lines';
import { longestStreak, streakOn } from './streak';

// The jobs that read a whole record.

/** A file of the record as it stands. */
export interface RecordText {
  readonly file: RecordFile;
  readonly lines: Result<string[], Phrase>;
  readonly unwritten: readonly string[];
}

export interface ModeSummary {
  readonly total: ReturnType<typeof totalOf>;
  /** Oldest first. */
  readonly scores: readonly number[];
  readonly accuracies: readonly number[];
}

export interface WholeRecord {
  readonly modes: readonly ModeSummary[];
  /** Oldest first. */
  readonly dailies: readonly Pick<RecordEntry, 'mode' | 'date' | 'attempts' | 'par'>[];
  readonly streak: number;
  readonly longestStreak: number;
  readonly problem?: Phrase;
}

export function summariseRecord(
  dailyText: RecordText,
  gameText: RecordText,
  modes: ModeList,
  today: { date: string; hoursAhead: number },
): WholeRecord {
  const days = datesIn([
    ...(dailyText.lines.ok ? dailyText.lines.value : []),
    ...dailyText.unwritten,
  ]);
  const dailies = parseFile(dailyText, modes);
  const games = parseFile(gameText, modes);
  const lines = inOrder([...dailies.entries, ...games.entries], (one) => one.ended ?? one.date);
  const all = distinct(lines);
  return {
    modes: modes.modes.map((mode) => ({
      total: totalOf(mode, all),
      scores: scoresOf(mode, all),
      accuracies: lines.flatMap((one) => (one.mode === mode ? (one.accuracy ?? []) : [])),
    })),
    dailies: distinct(inOrder(dailies.entries, (one) => one.date)).map(
      ({ mode, date, attempts, par }) => ({
        mode,
        date,
        ...(par && { attempts, par }),
      }),
    ),
    streak: streakOn(today.date, today.hoursAhead, days),
    longestStreak: longestStreak(days),
    problem: dailies.problem ?? games.problem,
  };
}

export function idsInRecord(texts: readonly RecordText[], modes: ModeList): string[] {
  return texts.flatMap((text) => parseFile(text, modes).entries.flatMap(({ id }) => id ?? []));
}

function parseFile(
  { file, lines, unwritten }: RecordText,
  modes: ModeList,
): { entries: RecordEntry[]; problem?: Phrase } {
  const written = lines.ok ? lines.value : [];
  const parsed = [...written, ...unwritten].map((line) => parseEntry(line, modes));
  const entries = parsed.filter((entry) => entry !== undefined);
  if (!lines.ok) return { entries, problem: couldNotRead(`record/${file}`, lines.error) };
  const number = written.findIndex((line, index) => !parsed[index] && !isBlank(line)) + 1;
  const damage = both(
    `Line ${number} of record/${file} is not understood, so it is not counted.`,
    `La línea ${number} de record/${file} no se entiende, así que no cuenta.`,
  );
  return { entries, problem: number > 0 ? damage : undefined };
}

function inOrder(
  entries: readonly RecordEntry[],
  timeOf: (entry: RecordEntry) => string | undefined,
): RecordEntry[] {
  return entries.toSorted((first, second) => {
    const [one, other] = [timeOf(first) ?? '', timeOf(second) ?? ''];
    return Number(one > other) - Number(one < other);
  });
}

function isBetter(one: RecordEntry, other: RecordEntry): boolean {
  if (one.score === undefined || other.score === undefined) return one.score !== undefined;
  if (one.score !== other.score) return one.score > other.score;
  return (one.seconds ?? Infinity) < (other.seconds ?? Infinity);
}

/** One entry for each game, with its best score. A game is listed twice if it was played on. */
export function distinct(entries: readonly RecordEntry[]): RecordEntry[] {
  const games = new Map<unknown, RecordEntry>();
  for (const entry of entries) {
    const earlier = games.get(entry.id ?? entry) ?? entry;
    const best = isBetter(entry, earlier) ? entry : earlier;
    const isWon = entry.result === 'won' || earlier.result === 'won';
    games.set(entry.id ?? entry, isWon ? { ...best, result: 'won' } : best);
  }
  return [...games.values()];
}

export function totalOf(
  mode: Mode,
  entries: readonly RecordEntry[],
): RecordEntry & { games: number; wins: number } {
  const own = entries.filter((entry) => entry.mode === mode);
  const { score, seconds } = own.reduce((best, entry) => (isBetter(entry, best) ? entry : best), {
    mode,
  });
  return {
    mode,
    games: sum(own.map(({ games = 1 }) => games)),
    wins: sum(own.map(({ wins, result }) => wins ?? (result === 'won' ? 1 : 0))),
    score,
    seconds,
    feats: sumOfFeats(own.map(({ feats }) => feats)),
  };
}

/** Oldest first. A total's score is only the best of many, and is left out. */
export function scoresOf(mode: Mode, entries: readonly RecordEntry[]): number[] {
  return entries.flatMap((one) =>
    one.mode === mode && one.games === undefined ? (one.score ?? []) : [],
  );
}

/** Sums all but the last `kept` lines into a total for each mode. Comments and damaged lines stay. */
export function shortened(
  lines: readonly string[],
  kept: number,
  modes: ModeList,
  language: Language,
): string[] {
  const entries = lines.map((line) => parseEntry(line, modes));
  const recent = new Set(entries.slice(-kept).map((entry) => entry?.id));
  const old: RecordEntry[] = [];
  const rest = lines.slice(0, -kept).filter((line, index) => {
    const entry = entries[index];
    if (!entry || line.includes('#') || (entry.id && recent.has(entry.id))) return true;
    old.push(entry);
    return false;
  });
  const games = distinct(old);
  const totals = modes.modes.map((mode) => totalOf(mode, games)).filter((total) => total.games > 0);
  return [...rest, ...totals.map((total) => formatEntry(total, language)), ...lines.slice(-kept)];
}
