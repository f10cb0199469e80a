import type { TaskScope } from '../core/task-scope';
import type { ModeList } from '../games/mode-list';
import { parseSave } from '../games/save';
import type { FoundFile } from '../repository/disk/files';
import type { Storage } from '../repository/storage';
import { readInBatches, readSome } from './batches';
import { textAt } from './save-summary';
import { isBehind, Tries } from './tries';

interface GameFile {
  readonly file: FoundFile;
  readonly isAutosave: boolean;
}

/** The file from which a game for a shared table can go on, unless it is open elsewhere or deleted. */
export function findGame(
  { tasks, storage, catalog }: { tasks: TaskScope; storage: Storage; catalog: ModeList },
  id: string,
  done: (found: GameFile | undefined) => void,
): void {
  const { autosaves, saves, tryLog } = storage;
  const files = [
    ...autosaves.waiting().map((file) => ({ file, isAutosave: true })),
    ...[...saves.files('saved'), ...saves.files('old')].map((file) => ({
      file,
      isAutosave: false,
    })),
  ];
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
