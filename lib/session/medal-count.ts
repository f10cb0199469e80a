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

// How a player stands at each of thousands of levels. Only those that have a best need be parsed,
// once it is known what each level's best would be called.

const MOST_KNOWN = 30_000;
/** Fewer are parsed so soon that they are not worth a file. */
const WORTH_KEEPING = 200;
const NO_LEVEL = '-';

/**
 * By the digest of a file: the name that its best would have, or else NO_LEVEL.
 * This only says where to look. A best that is found there is played again before it counts.
 */
const known = new Map<string, string>();
let newlyKnown = 0;

interface Needs {
  readonly tasks: TaskScope;
  readonly storage: Storage;
  readonly catalog: ModeList;
}

interface LevelPath {
  readonly path: string;
  readonly isInPack: boolean;
}

/** Of a level that has been cleared. */
export interface Standing {
  /** The same for all copies of a level. */
  readonly name: string;
  readonly medal?: Medal;
}

/** A job. Undefined for any file but a level that has been cleared. */
export function standingsAt(
  files: readonly LevelPath[],
  { home, modes }: { home: string; modes: ModeList },
): (Standing | undefined)[] {
  const bests = new BestFolder(home, inert);
  const kept = bests.names();
  return readSome(files, ({ path, isInPack }) => {
    const text = textAt(path);
    const key = digestOf(`${isInPack} ${text}`);
    const note = known.get(key);
    if (note !== undefined && !kept.has(note)) return undefined;

    const { value } = parseSave(text, modes, isInPack ? usualTitleOf(path) : undefined);
    const name = value && isLevel(value) ? bestNameOf(value) : NO_LEVEL;
    remember(key, name);
    const best = value && kept.has(name) ? bestOf(value, bests, name) : undefined;
    return best && { name, medal: medalFor(best.cost, value?.par) };
  });
}

function remember(key: string, note: string): void {
  if (known.size >= MOST_KNOWN) known.clear();
  if (!known.has(key)) newlyKnown++;
  known.set(key, note);
}

/** A server's threads remember for all of its players. At home a file does, from one run to the next. */
export function readStandings(
  { tasks, storage: { bests, workers }, catalog }: Needs,
  files: readonly LevelPath[],
  tell: (standings: readonly (Standing | undefined)[], isAll: boolean) => unknown,
): Cancel {
  const isKept = workers === THIS_THREAD && files.length > WORTH_KEEPING;
  if (isKept) for (const [key, note] of bests.readIndex()) known.set(key, note);
  const keep = (): void => {
    if (!isKept || newlyKnown < WORTH_KEEPING) return;
    newlyKnown = 0;
    // A later release may read a file that this one cannot.
    bests.writeIndex([...known].filter(([, note]) => note !== NO_LEVEL).slice(-MOST_KNOWN));
  };
  const how = { home: bests.home, modes: catalog };
  const cancel = readInBatches(tasks, standingsAt, [files, how], (standings, isAll) => {
    const answer = tell(standings, isAll);
    if (isAll || answer === 'stop') keep();
    return answer;
  });
  return () => {
    cancel();
    keep();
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
    const distinct = new Map<string, Standing>();
    let seen = 0;
    return readStandings(needs, files, (standings, isAll) => {
      for (const one of standings.slice(seen))
        if (one && !distinct.has(one.name)) distinct.set(one.name, one);
      seen = standings.length;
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
