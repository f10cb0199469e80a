import type { Cancel } from './clock';
import { batchesOf } from './lists';

/**
 * A function that may take long. It changes nothing, and takes and gives plain data, which may
 * hold games and modes. host/workers/jobs.ts must list it. If it gives a promise, its caller
 * is told later, even at home.
 */
export type Job<Args extends unknown[], Value> = (...args: Args) => Value | Promise<Value>;

/** Where jobs run. On a server that is on other threads, so that no game's tick waits for one. */
export interface Workers {
  /** Calls `done` or `fail`, perhaps before it returns, unless it has been cancelled. */
  start<Args extends unknown[], Value>(
    job: Job<Args, Value>,
    args: Args,
    done: (value: Value) => void,
    fail: (error: unknown) => void,
    /** Whose job it is, unless it is the server's own. */
    player?: string,
  ): Cancel;
}

/** For a process with one player, who would only wait longer for a thread to start. */
export const THIS_THREAD: Workers = {
  start(job, args, done, fail) {
    let value;
    try {
      value = job(...args);
    } catch (error) {
      fail(error);
      return () => undefined;
    }
    let isWanted = true;
    if (value instanceof Promise)
      void value.then(
        (given) => isWanted && done(given),
        (error: unknown) => isWanted && fail(error),
      );
    else done(value);
    return () => void (isWanted = false);
  },
};

/** For work that must go on even if its player leaves. Otherwise use `TaskScope.compute`. */
export function runJob<Args extends unknown[], Value>(
  workers: Workers,
  job: Job<Args, Value>,
  ...args: Args
): Promise<Value> {
  return new Promise((resolve, reject) => workers.start(job, args, resolve, reject));
}

/** For a long scan: `run` is given `size` of the items at a time, so that no one job is long. */
export async function runInBatches<Item, Value>(
  items: readonly Item[],
  size: number,
  run: (batch: Item[]) => Promise<readonly Value[]>,
): Promise<Value[]> {
  const values = [];
  for (const batch of batchesOf(items, size)) values.push(await run(batch));
  return values.flat();
}

/** Runs each player's jobs one at a time, in order, so that nobody can occupy more than one thread. */
export class PlayerQueues {
  /** By player, while one of their jobs is running. */
  private readonly waiting = new Map<string, Set<() => void>>();

  constructor(private readonly workers: Workers) {}

  of(player: string): Workers {
    return {
      start: (job, args, done, fail) => {
        let isWanted = true;
        const then =
          <Value>(tell: (value: Value) => void) =>
          (value: Value): void => {
            this.beginNext(player);
            if (isWanted) tell(value);
          };
        const begin = (): void =>
          void this.workers.start(job, args, then(done), then(fail), player);
        const queue = this.waiting.get(player)?.add(begin);
        if (!queue) {
          this.waiting.set(player, new Set());
          begin();
        }
        return () => {
          isWanted = false;
          queue?.delete(begin);
        };
      },
    };
  }

  private beginNext(player: string): void {
    const queue = this.waiting.get(player);
    const [begin] = queue ?? [];
    if (queue?.delete(begin)) begin();
    else this.waiting.delete(player);
  }
}

/** A long list as JSON, which passes to or from a worker four times faster than its objects would. */
export type Packed<Item> = string & { readonly of?: Item };

export function pack<Item>(items: readonly Item[]): Packed<Item> {
  return JSON.stringify(items);
}

export function unpack<Item>(packed: Packed<Item>): Item[] {
  return JSON.parse(packed) as Item[];
}
