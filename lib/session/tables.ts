import { pack, type Packed } from '../core/workers';
import { ok, type Result } from '../core/result';
import { fullTitleOf, isClassic, type Mode } from '../games/mode';
import { scoresAt, type TableName } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import type { ScoreTable } from '../repository/scores/score-table';
import type { ScorePlace } from '../repository/scores/table-files';
import { both, phrase, type Phrase } from '../text/phrase';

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

export type ShownRows = Pick<ScoreTable, 'problems'> & { readonly rows: Packed<ScoreRow> };

/** The job that reads a table to be shown. A daily table keeps every name. */
export function readShownRows(
  place: ScorePlace,
  table: TableName,
  shownPath: string,
  most = table.isDaily ? Infinity : TABLE_LENGTH,
): Result<ShownRows, Phrase> {
  const read = scoresAt(place, shownPath).read(table);
  if (!read.ok) return read;
  const { rows, problems } = read.value;
  return ok({ rows: pack(rows.slice(0, most)), problems });
}

/** The days before `today` on which a mode has a table, latest first. */
export function earlierDays(mode: Mode, place: ScorePlace, today: string): string[] {
  const isOurs = (name: string): boolean =>
    tableOf(mode, name.slice(0, 10)).fileName === name.toLowerCase();
  const days = scoresAt(place)
    .dailyFileNames()
    .filter(isOurs)
    .map((name) => name.slice(0, 10));
  return [...new Set(days)]
    .filter((day) => day < today)
    .sort()
    .reverse();
}
