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
const [NO_LEVEL, HAS_PAR] = ['-', '+'];

/**
 * By the digest of a file: the name of its best, after HAS_PAR if it has one, or else NO_LEVEL.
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

export interface Standing {
  /** The same for all copies of a level. */
  readonly name: string;
  readonly hasPar: boolean;
  readonly isCleared?: boolean;
  readonly medal?: Medal;
}

/** A job. Undefined for a file that is no level. */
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
    if (note === NO_LEVEL) return undefined;
    const noted = note?.replace(HAS_PAR, '');
    if (noted && !kept.has(noted)) return { name: noted, hasPar: noted !== note };

    const { value } = parseSave(text, modes, isInPack ? usualTitleOf(path) : undefined);
    if (!value || !isLevel(value)) return void remember(key, NO_LEVEL);
    const [name, hasPar] = [bestNameOf(value), value.par !== undefined];
    remember(key, hasPar ? HAS_PAR + name : name);
    const best = kept.has(name) ? bestOf(value, bests, name) : undefined;
    return { name, hasPar, isCleared: !!best, medal: best && medalFor(best.cost, value.par) };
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
  tell: (standings: readonly (Standing | undefined)[], isAll: boolean) => void,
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
    if (isAll) keep();
    tell(standings, isAll);
  });
  return () => {
    cancel();
    keep();
  };
}

/** Over every level that the menus offer, in a pack or under Load. Copies of a level count once. */
export function countMedals(needs: Needs, done: (count: MedalCount) => void): Cancel {
  const { packs, saves } = needs.storage;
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
      if (!isAll) return;
      const levels = [...distinct.values()];
      done({ ...medalsIn(levels), levels: levels.filter(({ hasPar }) => hasPar).length });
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
