import { runJob, THIS_THREAD, type Workers } from '../core/workers';
import type { Game } from '../games/mode';
import type { ModeList } from '../games/mode-list';
import { formatSave, isUntouched, parseSave, type Save } from '../games/save';
import type { Written } from '../repository/disk/write';
import type { SaveFolder } from '../repository/saves/save-folder';
import type { Language } from '../text/phrase';
import { textAt } from './save-summary';

/** Where a player keeps the saves that they choose to make, and how they are read and written. */
export interface SaveTarget {
  readonly saves: SaveFolder;
  readonly modes: ModeList;
  readonly language: Language;
  readonly workers?: Workers;
}

/** Writes `save` to its game's save file. */
export function keepSave(save: Save, target: SaveTarget, now: Date): Promise<Written> {
  return keepSaveText(save.mode.game, formatSave(save, target.language), target, now);
}

export function keepSaveText(
  { saveFile }: Game,
  text: string,
  { saves, modes, workers = THIS_THREAD }: SaveTarget,
  now: Date,
): Promise<Written> {
  return saves.save(saveFile, text, now, (kept, older) =>
    runJob(workers, earlierCopiesIn, kept, older, modes),
  );
}

/** A job: the files in `older` whose game, with all of its moves, is also in a later file. */
export function earlierCopiesIn(kept: string[], older: string[], modes: ModeList): string[] {
  const laterByGame = new Map<string, Copy[]>();
  return [...kept, ...older].filter((path, index) => {
    const copy = new Copy(textAt(path), modes);
    // Most files in old/ are the last of their game, and this spares parsing them at each save.
    const game = /^id: \w+$/m.exec(copy.text)?.[0] ?? copy.text;
    const later = laterByGame.get(game) ?? [];
    const isEarlier = index >= kept.length && later.some((other) => other.covers(copy));
    if (!isEarlier) laterByGame.set(game, [...later, copy]);
    return isEarlier;
  });
}

/** A save's text. Its history is parsed once, however many others it is compared with. */
class Copy {
  private knownHistory?: string;

  constructor(
    readonly text: string,
    private readonly modes: ModeList,
  ) {}

  covers(earlier: Copy): boolean {
    return (
      this.history.startsWith(earlier.history) &&
      [earlier, this].every(({ text }) => isUntouched(text, this.modes))
    );
  }

  private get history(): string {
    return (this.knownHistory ??= historyIn(this.text, this.modes));
  }
}

/** Which board it is, who plays it, and then each move. */
function historyIn(text: string, modes: ModeList): string {
  const { value: save } = parseSave(text, modes);
  if (!save) return '';
  const { mode, seed, names, moves = [] } = save;
  const game = [mode.game.keyword.en, mode.keyword.en, seed, names.join()];
  return [...game, ...moves.map((move) => mode.notation.format(move)), ''].join('\n');
}
