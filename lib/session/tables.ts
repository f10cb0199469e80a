import type { Work } from '../core/work';
import { rankedSeatIn, type Game } from '../games/game';
import { isPractice, parseSave, verify, type Save } from '../games/save';
import { isVerified } from '../games/record';
import type { ScoreFolder, TableName } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import { both, phrase } from '../text/phrase';

export const TABLE_LENGTH = 10;

/** A game's ten best, or with a date its table of that day. */
export function tableOf(game: Game, daily?: string): TableName {
  if (daily === undefined) {
    const title = phrase`${game.title}: ${both('the ten best', 'los diez mejores')}`;
    return { fileName: game.tableFile, isDaily: false, title };
  }
  const title = phrase`${game.title}: ${both('daily game of', 'partida del día')} ${daily}`;
  return { fileName: `${daily}-${game.keyword.en}.txt`, isDaily: true, title };
}

/** A daily table keeps every name. */
export function rowsShown(table: TableName, rows: readonly ScoreRow[]): readonly ScoreRow[] {
  return table.isDaily ? rows : rows.slice(0, TABLE_LENGTH);
}

export function rankedName({ game, state, names }: Save): string | undefined {
  return names[rankedSeatIn(game, state) - 1];
}

/** The mark is worked out from the replay each time. No file can claim it. */
export function* earnsMark(scores: ScoreFolder, table: TableName, row: ScoreRow): Work<boolean> {
  const text = row.id === undefined ? undefined : scores.readReplay(row.id);
  const save = text?.ok ? parseSave(text.value).value : undefined;
  if (!save || save.edited || isPractice(save)) return false;
  const score = save.game.score(save.state);
  const isOfRow =
    tableOf(save.game, save.daily).fileName === table.fileName &&
    rankedName(save) === row.name &&
    score.ok &&
    score.value === row.score;
  // Playing the history is the costly part, so it comes last. It may yet turn up a hint.
  const played = isOfRow ? yield* verify(save) : undefined;
  return played !== undefined && isVerified(played) && !played.practice;
}
