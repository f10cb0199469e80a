import { finishInSlices, type Work } from '../core/work';
import type { Workers } from '../core/workers';
import type { ModeList } from '../games/mode-list';
import { formatSave, isUntouched, parseSave, type Save } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { SaveFolder } from '../repository/saves/save-folder';
import type { Language } from '../text/phrase';

/** Where a player keeps the saves that they choose to make, and how they are read and written. */
export interface SaveTarget {
  readonly saves: SaveFolder;
  readonly modes: ModeList;
  readonly language: Language;
  readonly workers?: Workers;
}

/** Makes `save` its game's chosen save. */
export function keepSave(save: Save, target: SaveTarget, now: Date): Promise<Written> {
  const text = formatSave(save, target.language);
  return target.saves.save(save.mode.game.saveFile, text, now, (old, later) =>
    finishInSlices(isEarlierCopy(old, later, target.modes)),
  );
}

/** Whether one of the `later` saves is the same game, with all of this one's moves. */
function* isEarlierCopy(text: string, later: readonly string[], modes: ModeList): Work<boolean> {
  // Most files in old/ are the last of their game, and this spares reading them at each save.
  const idLine = /^id: \w+$/m.exec(text)?.[0];
  const copies = later.filter((other) => other.includes(idLine ?? text));
  if (copies.length === 0 || !isUntouched(text, modes)) return false;
  const history = historyIn(text, modes);
  for (const copy of copies) {
    yield;
    if (historyIn(copy, modes).startsWith(history) && isUntouched(copy, modes)) return true;
  }
  return false;
}

/** Which board it is, who plays it, and then each move. */
function historyIn(text: string, modes: ModeList): string {
  const { value: save } = parseSave(text, modes);
  if (!save) return '';
  const { mode, seed, names, moves = [] } = save;
  const game = [mode.game.keyword.en, mode.keyword.en, seed, names.join()];
  return [...game, ...moves.map((move) => mode.notation.format(move)), ''].join('\n');
}
