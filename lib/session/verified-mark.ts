import type { Work } from '../core/work';
import type { ModeList } from '../games/mode-list';
import { isVerified } from '../games/game-record';
import { verify, type Save } from '../games/save';
import type { ScoreFolder, TableName } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import { rankedName, rankingOf } from './ranking';
import { replayOf } from './row-replay';

/** The mark is worked out from the replay each time. No file can claim it. */
export function* earnsMark(
  row: ScoreRow,
  table: TableName,
  scores: ScoreFolder,
  modes: ModeList,
): Work<boolean> {
  const leadsToRow = (save: Save): boolean => {
    const ranking = rankingOf(save, { result: 'own tables' });
    return (
      ranking.ok &&
      isVerified(save) &&
      ranking.value.tables.some(({ fileName }) => fileName === table.fileName) &&
      ranking.value.score === row.score &&
      rankedName(save) === row.name
    );
  };
  const save = replayOf(row, scores, modes.modes);
  // Playing the history is the costly part, so it comes last. It may yet turn up a hint.
  return save !== undefined && leadsToRow(save) && leadsToRow(verify(save));
}
