import { nextTurn, type Cancel } from '../core/clock';
import type { TaskScope } from '../core/task-scope';
import type { Job } from '../core/workers';

// Reads many files for a screen, in jobs of limited time, so that the first can be shown early.

const BATCH_MS = 100;
/** The main thread has to copy each item to the worker and back. */
const MOST_IN_BATCH = 250;

/** For a job: reads the first item, and as many more as there is time for. */
export function readSome<Item, Value>(
  items: readonly Item[],
  read: (item: Item) => Value,
): Value[] {
  const deadline = performance.now() + BATCH_MS;
  const values = [];
  for (const item of items) {
    values.push(read(item));
    if (performance.now() > deadline) break;
  }
  return values;
}

/**
 * Runs a job that uses `readSome` until all is read. After each, `tell` gets every value so far,
 * and may answer 'stop'.
 */
export function readInBatches<Item, How, Value>(
  tasks: TaskScope,
  job: Job<[readonly Item[], How], Value[]>,
  [items, how]: [readonly Item[], How],
  tell: (values: readonly Value[], isAll: boolean) => unknown,
): Cancel {
  const values: Value[] = [];
  let isWanted = true;
  let cancel: Cancel | undefined;
  const next = (): void => {
    const batch = items.slice(values.length, values.length + MOST_IN_BATCH);
    cancel = tasks.compute(job, [batch, how], (more) => {
      const isAll = values.push(...more) === items.length;
      // At home a job runs on this thread, and keys must get in between.
      if (!isAll) tasks.await(nextTurn(), () => isWanted && next());
      if (tell(values, isAll) === 'stop') isWanted = false;
    });
  };
  if (items.length === 0) tell(values, true);
  else next();
  return () => {
    isWanted = false;
    cancel?.();
  };
}
