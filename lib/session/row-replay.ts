import { isVerified } from '../games/game-record';
import type { Mode } from '../games/mode';
import { ModeList } from '../games/mode-list';
import { parseSave, verify, type Save } from '../games/save';
import { scoresAt, type ScoreFolder, type TableName } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import type { ScorePlace } from '../repository/scores/table-files';
import { rankedName, rankingOf } from './ranking';

/** A row's replay, not yet verified. Undefined if it is missing, damaged or of another mode. */
export function replayOf(
  { id }: ScoreRow,
  scores: ScoreFolder,
  modes: readonly Mode[],
): Save | undefined {
  const text = id === undefined ? undefined : scores.replays.read(id);
  return text?.ok ? parseSave(text.value, new ModeList(modes)).value : undefined;
}

/** Whether the row is as the program wrote it for that game. */
export function isRowOf(replay: Save | undefined, { name, score, seconds }: ScoreRow): boolean {
  if (!replay) return false;
  const scored = replay.mode.score(replay.state);
  const isSameScore = scored.ok && scored.value === score && Math.floor(replay.seconds) === seconds;
  return isSameScore && (rankedName(replay) ?? name) === name;
}

/** A replay may take tens of milliseconds to play through. */
export const MARKS_A_JOB = 20;

/** Whether a row is verified. It is worked out from the replay each time, so no file can fake it. */
export function isVerifiedRow(
  row: ScoreRow,
  table: TableName,
  scores: ScoreFolder,
  modes: ModeList,
): boolean {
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

export function marksOf(
  place: ScorePlace,
  table: TableName,
  rows: readonly ScoreRow[],
  modes: ModeList,
): boolean[] {
  const scores = scoresAt(place);
  return rows.map((row) => isVerifiedRow(row, table, scores, modes));
}
