import { fullTitleOf, isClassic, type Mode } from '../games/mode';
import type { TableName } from '../repository/scores/score-folder';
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
