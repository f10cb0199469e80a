import { fullTitleOf, isClassic, type Mode } from '../games/mode';
import type { ScoreFolder, TableName } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import { both, phrase } from '../text/phrase';

export const TABLE_LENGTH = 10;

/** A mode's ten best, or with a date its table of that day. */
export function tableOf(mode: Mode, daily?: string): TableName {
  const name = fullTitleOf(mode);
  if (daily === undefined) {
    const title = phrase`${name}: ${both('the ten best', 'los diez mejores')}`;
    return { fileName: mode.tableFile, isDaily: false, title };
  }
  const title = phrase`${name}: ${both('daily game of', 'partida del día')} ${daily}`;
  const stem = [daily, mode.game.keyword.en, ...(isClassic(mode) ? [] : [mode.keyword.en])];
  return { fileName: `${stem.join('-')}.txt`, isDaily: true, title };
}

/** A daily table keeps every name. */
export function rowsShown(table: TableName, rows: readonly ScoreRow[]): readonly ScoreRow[] {
  return table.isDaily ? rows : rows.slice(0, TABLE_LENGTH);
}

/** The days before `today` on which a mode has a table, latest first. */
export function earlierDays(mode: Mode, scores: ScoreFolder, today: string): string[] {
  const isOurs = (name: string): boolean =>
    tableOf(mode, name.slice(0, 10)).fileName === name.toLowerCase();
  const days = scores
    .dailyFileNames()
    .filter(isOurs)
    .map((name) => name.slice(0, 10));
  return [...new Set(days)]
    .filter((day) => day < today)
    .sort()
    .reverse();
}
