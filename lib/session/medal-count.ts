import type { Cancel } from '../core/clock';
import type { TaskScope } from '../core/task-scope';
import { THIS_THREAD } from '../core/workers';
import { medalFor, type Medal } from '../games/level';
import type { ModeList } from '../games/mode-list';
import { isLevel, parseSave } from '../games/save';
import { BestFolder } from '../repository/levels/best-folder';
import type { Storage } from '../repository/storage';
import { inert } from '../text/width';
import { readInBatches, readSome } from './batches';
import { digestOf } from './game-id';
import { bestNameOf, bestOf } from './level-bests';
import { levelPathsIn, medalsIn, usualTitleOf, type MedalCount } from './levels';
import { textAt } from './save-summary';

// Finds a player's medals among thousands of levels.

const MOST_CACHED = 30_000;
/** Fewer levels than this are quick to parse again. */
const WORTH_STORING = 200;
const NO_LEVEL = '-';

/**
 * A cache, from a file's digest to the name that its best would have, or NO_LEVEL. Without it, a
 * list of 20,000 levels takes 20 s each time. Each thread has its own.
 * It never changes a result: a best is replayed before it counts.
 */
const bestNames = new Map<string, string>();

interface Needs {
  readonly tasks: TaskScope;
  readonly storage: Storage;
  readonly catalog: ModeList;
}

interface LevelPath {
  readonly path: string;
  readonly isInPack: boolean;
}

/** A player's result at a level that they have cleared. */
export interface ClearedLevel {
  /** The same for all copies of a level. */
  readonly name: string;
  readonly medal?: Medal;
}

/** A job. Undefined for any file but a level that has been cleared. */
export function clearedLevelsAt(
  files: readonly LevelPath[],
  { home, modes }: { home: string; modes: ModeList },
): (ClearedLevel | undefined)[] {
  const bests = new BestFolder(home, inert);
  const kept = bests.names();
  return readSome(files, ({ path, isInPack }) => {
    const text = textAt(path);
    const key = digestOf(`${isInPack} ${text}`);
    const cachedName = bestNames.get(key);
    if (cachedName !== undefined && !kept.has(cachedName)) return undefined;

    const { value } = parseSave(text, modes, isInPack ? usualTitleOf(path) : undefined);
    const name = value && isLevel(value) ? bestNameOf(value) : NO_LEVEL;
    if (bestNames.size >= MOST_CACHED) bestNames.clear();
    bestNames.set(key, name);
    const best = value && kept.has(name) ? bestOf(value, bests, name) : undefined;
    return best && { name, medal: medalFor(best.cost, value?.par) };
  });
}

/** At home, the cache is stored in a file for the next run. */
export function readClearedLevels(
  { tasks, storage: { bests, workers }, catalog }: Needs,
  files: readonly LevelPath[],
  tell: (cleared: readonly (ClearedLevel | undefined)[], isAll: boolean) => unknown,
): Cancel {
  const isStored = workers === THIS_THREAD && files.length > WORTH_STORING;
  if (isStored) for (const [key, name] of bests.readIndex()) bestNames.set(key, name);
  let storedSize = bestNames.size;
  const store = (): void => {
    // The cache may also have been emptied, on reaching its limit.
    if (!isStored || Math.abs(bestNames.size - storedSize) < WORTH_STORING) return;
    storedSize = bestNames.size;
    // NO_LEVEL is not stored, since a later release may be able to read that file.
    bests.writeIndex([...bestNames].filter(([, name]) => name !== NO_LEVEL).slice(-MOST_CACHED));
  };
  const how = { home: bests.home, modes: catalog };
  const cancel = readInBatches(tasks, clearedLevelsAt, [files, how], (cleared, isAll) => {
    const answer = tell(cleared, isAll);
    if (isAll || answer === 'stop') store();
    return answer;
  });
  return () => {
    cancel();
    store();
  };
}

/** Over every level that the menus offer, in a pack or under Load. Copies of a level count once. */
export function countMedals(needs: Needs, done: (count: MedalCount) => void): Cancel {
  const { packs, saves, bests } = needs.storage;
  const bestCount = bests.names().size;
  if (bestCount === 0) {
    done(medalsIn([]));
    return () => undefined;
  }
  let stopCounting: Cancel | undefined;
  const count = (inPacks: readonly string[]): Cancel => {
    const loose = [...saves.files('saved'), ...saves.files('example')];
    const files = [
      ...inPacks.map((path) => ({ path, isInPack: true })),
      ...loose.map(({ path }) => ({ path, isInPack: false })),
    ];
    const distinct = new Map<string, ClearedLevel>();
    let seen = 0;
    return readClearedLevels(needs, files, (cleared, isAll) => {
      for (const one of cleared.slice(seen))
        if (one && !distinct.has(one.name)) distinct.set(one.name, one);
      seen = cleared.length;
      if (!isAll && distinct.size < bestCount) return undefined;
      done(medalsIn([...distinct.values()]));
      return 'stop';
    });
  };
  const stopListing = needs.tasks.compute(levelPathsIn, [packs.list()], (paths) => {
    stopCounting = count(paths);
  });
  return () => {
    stopListing();
    stopCounting?.();
  };
}
