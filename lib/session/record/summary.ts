import type { Result } from '../../core/result';
import type { ModeList } from '../../games/mode-list';
import type { RecordFile } from '../../repository/record-folder';
import { both, phrase, type Phrase } from '../../text/phrase';
import { distinct, scoresOf, totalOf } from './figures';
import { datesIn, isBlank, parseEntry, type RecordEntry } from './lines';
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
}

export interface WholeRecord {
  readonly modes: readonly ModeSummary[];
  /** Oldest first. */
  readonly dailies: readonly Pick<RecordEntry, 'mode' | 'date'>[];
  readonly streak: number;
  readonly longestStreak: number;
  readonly problem?: Phrase;
}

export function summarise(
  dailyText: RecordText,
  gameText: RecordText,
  modes: ModeList,
  today: { date: string; hoursAhead: number },
): WholeRecord {
  const days = datesIn([
    ...(dailyText.lines.ok ? dailyText.lines.value : []),
    ...dailyText.unwritten,
  ]);
  const [dailies, games] = [parseFile(dailyText, modes), parseFile(gameText, modes)];
  const all = distinct(inOrder([...dailies.entries, ...games.entries]));
  return {
    modes: modes.modes.map((mode) => ({ total: totalOf(mode, all), scores: scoresOf(mode, all) })),
    dailies: distinct(inOrder(dailies.entries)).map(({ mode, date }) => ({ mode, date })),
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
  if (!lines.ok) {
    const couldNot = both('Could not read', 'No se pudo leer');
    return { entries, problem: phrase`${couldNot} record/${file}: ${lines.error}.` };
  }
  const number = written.findIndex((line, index) => !parsed[index] && !isBlank(line)) + 1;
  const damage = both(
    `Line ${number} of record/${file} is not understood, so it is not counted.`,
    `La línea ${number} de record/${file} no se entiende, así que no cuenta.`,
  );
  return { entries, problem: number > 0 ? damage : undefined };
}

function inOrder(entries: readonly RecordEntry[]): RecordEntry[] {
  return entries.toSorted(
    ({ date: one = '' }, { date: other = '' }) => Number(one > other) - Number(one < other),
  );
}
