import type { Outcome, Seat } from '../../core/rules';
import type { Work } from '../../core/work';
import { outcomeFor, rankedSeatIn, type Mode } from '../../games/mode';
import { ModeList } from '../../games/mode-list';
import { isPractice, type Save } from '../../games/save';
import type { RecordFile } from '../../repository/record-folder';
import type { ScoreFolder } from '../../repository/scores/score-folder';
import type { ScoreRow } from '../../repository/scores/score-rows';
import { calendarDate } from '../../repository/syntax/fields';
import { digestOf } from '../game-id';
import { rankingOf } from '../ranking';
import type { RecordEntry } from './lines';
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

/** A game as it stands for whoever holds `seats`. */
export function entryOfGame(
  save: Save,
  seats: readonly Seat[],
  terms: Terms,
  today: string,
): FiledEntry {
  const ranking = terms.kind === 'match' ? undefined : rankingOf(save, terms);
  const isDaily = save.daily !== undefined && !save.edited;
  return {
    file: isDaily ? 'dailies.txt' : 'games.txt',
    mode: save.mode,
    date: isDaily ? save.daily : today,
    result: resultFor(save, seats),
    isPractice: isPractice(save),
    score: ranking?.ok ? ranking.value.score : undefined,
    seconds: Math.floor(save.seconds),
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
    id: row.id ?? digestOf([mode.tableFile, name, score, seconds, date].join(';')),
  };
}

/** The wanted rows of the daily tables from `firstDay` on, and of the ten best. */
export function* entriesInTables(
  scores: ScoreFolder,
  { modes }: ModeList,
  isWanted: (row: ScoreRow) => boolean,
  firstDay = '',
): Work<{ entries: FiledEntry[]; isWhole: boolean }> {
  const names = new Set(scores.dailyFileNames().map((name) => name.toLowerCase()));
  const days = [...new Set([...names].map((name) => name.slice(0, 10)))]
    .filter((day) => day >= firstDay && calendarDate.read(day))
    .sort();
  const entries = new Map<string | undefined, FiledEntry>();
  let isWhole = true;
  for (const day of [...days, undefined]) {
    for (const mode of modes) {
      const name = tableOf(mode, day);
      if (day && !names.has(name.fileName)) continue;
      const table = yield* scores.reading(name);
      isWhole &&= table.ok;
      for (const row of table.ok ? table.value.rows.filter(isWanted) : []) {
        const entry = entryOfRow(row, mode, scores, day);
        // A daily game may be among the ten best too.
        if (!entries.has(entry.id)) entries.set(entry.id, entry);
        yield;
      }
      yield;
    }
  }
  return { entries: [...entries.values()], isWhole };
}
