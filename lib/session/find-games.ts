import type { Cancel } from '../core/clock';
import type { TaskScope } from '../core/task-scope';
import type { Mode } from '../games/mode';
import type { ModeList } from '../games/mode-list';
import { parseSave } from '../games/save';
import type { FoundFile } from '../repository/disk/files';
import type { Storage } from '../repository/storage';
import { readInBatches, readSome } from './batches';
import { textAt } from './save-summary';
import { isBehind, Tries } from './tries';

// Searches a player's autosaves and saves.

interface Searcher {
  readonly tasks: TaskScope;
  readonly storage: Storage;
  readonly catalog: ModeList;
}

function withAutosaves({ autosaves }: Storage, saved: readonly FoundFile[]): GameFile[] {
  return [
    ...autosaves.waiting().map((file) => ({ file, isAutosave: true })),
    ...saved.map((file) => ({ file, isAutosave: false })),
  ];
}

export interface GameFile {
  readonly file: FoundFile;
  readonly isAutosave: boolean;
}

/** Finds the file from which a game for a shared table can be continued, if there is one. */
export function findGame(
  { tasks, storage, catalog }: Searcher,
  id: string,
  done: (found: GameFile | undefined) => void,
): void {
  const { saves, tryLog } = storage;
  const files = withAutosaves(storage, [...saves.files('saved'), ...saves.files('old')]);
  const wanted = { id, step: new Tries(tryLog).knownStep(id), modes: catalog };
  readInBatches(tasks, holdGame, [files, wanted], (answers, isAll) => {
    if (isAll) done(files.find((_, index) => answers[index]));
  });
}

/** A job: whether each file holds the game as it now stands. */
export function holdGame(
  files: readonly GameFile[],
  { id, step, modes }: { id: string; step: string | undefined; modes: ModeList },
): boolean[] {
  return readSome(files, ({ file, isAutosave }) => {
    const text = textAt(file.path);
    const save = text.includes(id) ? parseSave(text, modes).value : undefined;
    return save?.id === id && (isAutosave || !isBehind(save, step));
  });
}

/** Finds the unfinished daily games of a day, or with none, the other games. Autosaves come first. */
export function findUnfinished(
  { tasks, storage, catalog }: Searcher,
  daily: string | undefined,
  done: (found: (GameFile & { mode: Mode })[]) => void,
): Cancel {
  const saved = catalog.games.flatMap(({ saveFile }) => storage.saves.spellings(saveFile));
  const files = withAutosaves(storage, saved);
  return readInBatches(tasks, modesHeld, [files, { daily, modes: catalog }], (modes, isAll) => {
    if (isAll) done(modes.flatMap((mode, index) => (mode ? { ...files[index], mode } : [])));
  });
}

/** A job: for each file whose game has that `daily`, its mode. */
export function modesHeld(
  files: readonly GameFile[],
  { daily, modes }: { daily?: string; modes: ModeList },
): (Mode | undefined)[] {
  return readSome(files, ({ file }) => {
    const text = textAt(file.path);
    const save = text.includes(daily ?? '') ? parseSave(text, modes).value : undefined;
    return save?.daily === daily ? save?.mode : undefined;
  });
}
