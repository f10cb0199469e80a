import { finishInSlices } from '../core/work';
import type { ModeList } from '../games/mode-list';
import { formatSave, isUntouched, type Save } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { SaveFolder } from '../repository/saves/save-folder';
import type { Language } from '../text/phrase';

/** Where a player keeps the saves that they choose to make, and how they are read and written. */
export interface SaveTarget {
  readonly saves: SaveFolder;
  readonly modes: ModeList;
  readonly language: Language;
}

/** Makes `save` its game's chosen save. */
export function keepSave(save: Save, target: SaveTarget, now: Date): Promise<Written> {
  const text = formatSave(save, target.language);
  const mayBePruned = (old: string): Promise<boolean> =>
    finishInSlices(isUntouched(old, target.modes));
  return target.saves.save(save.mode.game.saveFile, text, now, mayBePruned);
}
