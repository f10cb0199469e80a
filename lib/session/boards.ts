import type { ModeList } from '../games/mode-list';
import { parseSave, type Save } from '../games/save';
import { readText, type FoundFile } from '../repository/disk/files';
import { inert } from '../text/width';

/**
 * A job: the positions that a room or a contest can start from, without what led to them. A daily
 * board is not a player's to show.
 */
export function boardsIn(
  files: readonly FoundFile[],
  modes: ModeList,
): { name: string; save: Save }[] {
  return files.flatMap(({ path, name }) => {
    const text = readText(path);
    const save = text.ok ? parseSave(text.value, modes).value : undefined;
    if (!save || save.daily !== undefined || save.mode.rules.outcome(save.state)) return [];
    return { name: inert(name), save: { ...save, moves: [], solution: undefined } };
  });
}
