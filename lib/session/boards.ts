import type { ModeList } from '../games/mode-list';
import { parseSave, type Save } from '../games/save';
import type { FoundFile } from '../repository/disk/files';
import { inert } from '../text/width';
import { textAt } from './save-summary';

/**
 * A job: the positions that a room or a contest can start from. Each keeps its first move
 * alone, which tells that it was played. A daily board is not a player's to show.
 */
export function boardsIn(
  files: readonly FoundFile[],
  modes: ModeList,
): { name: string; save: Save }[] {
  return files.flatMap(({ path, name }) => {
    const save = parseSave(textAt(path), modes).value;
    if (!save || save.daily !== undefined || save.mode.rules.outcome(save.state)) return [];
    return {
      name: inert(name),
      save: { ...save, moves: save.moves?.slice(0, 1), solution: undefined },
    };
  });
}
