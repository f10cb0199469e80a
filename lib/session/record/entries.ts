import type { Outcome, Seat } from '../../core/rules';
import { outcomeFor, rankedSeatIn, type Mode } from '../../games/mode';
import { ModeList } from '../../games/mode-list';
import { isPractice, type Save } from '../../games/save';
import { tryReading } from '../../repository/disk/files';
import type { RecordFile } from '../../repository/record-folder';
import { scoresAt, type ScoreFolder } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { parseTable } from '../../repository/scores/score-table';
import { rowFinder, type ScorePlace } from '../../repository/scores/table-files';
import { calendarDate } from '../../repository/syntax/fields';
import { digestOf } from '../game-id';
import { rankingOf } from '../ranking';
import { sumOfFeats, type RecordEntry } from './lines';
import { replayOf } from '../row-replay';
import { tableOf } from '../tables';
import type { Terms } from '../terms';

// Where a record's entries come from: games as they end, and the rows that the tables already hold.

export interface FiledEntry extends RecordEntry {
  readonly file: RecordFile;
}

function resultFor({ mode, state }: Save, seats: readonly Seat[]): Outcome | undefined {
  return seats.length > 1 ? undefined : outcomeFor(mode, state, seats[0]);
}

/** What only some modes put in the record. An edited game has no feats. */
function extrasOf(
  save: Save,
  isPractice: boolean,
): Pick<RecordEntry, 'feats' | 'attempts' | 'par'> {
  const { mode, state, edited, daily } = save;
  const names = edited ? [] : (mode.career?.featsOf(state, isPractice) ?? []);
  const feats = sumOfFeats(names.map((name) => ({ [name]: 1 })));
  const solving = daily === undefined ? undefined : mode.solving;
  return {
    ...(feats && { feats }),
    ...(solving && { attempts: solving.attemptsIn(state), par: solving.parOf(state) }),
  };
}

/** A game as it stands for whoever holds `seats`. */
export function entryOfGame(
  save: Save,
  seats: readonly Seat[],
  terms: Terms,
  days: { readonly today: string; isOpen(day: string): boolean },
): FiledEntry {
  const ranking = terms.kind === 'match' ? undefined : rankingOf(save, terms);
  // One that is finished on a later day must not mend a streak.
  const isDaily = save.daily !== undefined && !save.edited && days.isOpen(save.daily);
  return {
    file: isDaily ? 'dailies.txt' : 'games.txt',
    mode: save.mode,
    date: isDaily ? save.daily : days.today,
    result: resultFor(save, seats),
    isPractice: isPractice(save),
    score: ranking?.ok ? ranking.value.score : undefined,
    seconds: Math.floor(save.seconds),
    ...extrasOf(save, isPractice(save) || terms.result === 'standings'),
    id: save.id,
  };
}

/** Only a row's replay tells how its game ended. */
function entryOfRow(row: ScoreRow, mode: Mode, scores: ScoreFolder, daily?: string): FiledEntry {
  const { name, score, seconds } = row;
  const replay = replayOf(row, scores, [mode]);
  const date = daily ?? calendarDate.read(row.date ?? '');
  return {
    file: daily ? 'dailies.txt' : 'games.txt',
    mode,
    date,
    result: replay && resultFor(replay, [rankedSeatIn(mode, replay.state)]),
    score,
    seconds,
    ...(replay && extrasOf(replay, false)),
    id: row.id ?? digestOf([mode.tableFile, name, score, seconds, date].join(';')),
  };
}

/** The days that have a table, oldest first. */
export function daysWithTables(place: ScorePlace): string[] {
  const days = new Set(
    scoresAt(place)
      .dailyFileNames()
      .map((name) => name.slice(0, 10)),
  );
  return [...days].filter((day) => calendarDate.read(day)).sort();
}

export interface FoundEntries {
  readonly entries: FiledEntry[];
  /** False if a table could not be read. */
  readonly isWhole: boolean;
}

/** The rows under `names`, or all rows if there are none. An undefined day means the ten best. */
export function entriesInTables(
  place: ScorePlace,
  { modes }: ModeList,
  days: readonly (string | undefined)[],
  names?: readonly string[],
): FoundEntries {
  const scores = scoresAt(place);
  const rowsIn = names ? rowFinder(names) : (text: string) => parseTable(text).rows;
  const files = new Set(scores.dailyFileNames().map((name) => name.toLowerCase()));
  const entries: FiledEntry[] = [];
  let isWhole = true;
  for (const day of days) {
    for (const mode of modes) {
      const name = tableOf(mode, day);
      if (day && !files.has(name.fileName)) continue;
      const text = tryReading(() => scores.textOf(name));
      isWhole &&= text.ok;
      if (!text.ok) continue;
      for (const row of rowsIn(text.value)) entries.push(entryOfRow(row, mode, scores, day));
    }
  }
  return { entries, isWhole };
}
