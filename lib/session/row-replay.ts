import type { Mode } from '../games/mode';
import { ModeList } from '../games/mode-list';
import { parseSave, type Save } from '../games/save';
import type { ScoreFolder } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';
import { rankedName } from './ranking';

/** As its file has it, not yet verified. Undefined if there is none of those modes to be read. */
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
