import type { Mode } from '../games/mode';
import { ModeList } from '../games/mode-list';
import { parseSave, type Save } from '../games/save';
import type { ScoreFolder } from '../repository/scores/score-folder';
import type { ScoreRow } from '../repository/scores/score-rows';

/** As its file has it, not yet verified. Undefined if there is none of those modes to be read. */
export function replayOf(
  { id }: ScoreRow,
  scores: ScoreFolder,
  modes: readonly Mode[],
): Save | undefined {
  const text = id === undefined ? undefined : scores.replays.read(id);
  return text?.ok ? parseSave(text.value, new ModeList(modes)).value : undefined;
}
