import type { Cancel, Clock } from './clock';
import type { Job, Workers } from './workers';

/**
 * The timers, jobs and writes of one player, or of the server. A bug in any of them goes to `onError`
 * and harms nobody else. After `stop` no timer runs, and `idle` waits for the writes.
 */
export class TaskScope implements Clock {
  private readonly timers = new Set<Cancel>();
  private readonly pending = new Set<Promise<unknown>>();
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
    readonly workers: Workers,
  ) {}

  now(): number {
    return this.clock.now();
  }

  date(): Date {
    return this.clock.date();
  }

  at(deadline: number, job: () => void): Cancel {
    return this.track((run) => this.clock.at(deadline, run), job);
  }

  soon(job: () => void): Cancel {
    return this.track((run) => this.clock.soon(run), job);
  }

  /** Runs `job` now, unless the scope has stopped. An error goes to `onError`. */
  guard(job: () => void): void {
    try {
      if (!this.stopped) job();
    } catch (error) {
      this.onError(error);
    }
  }

  /** Has a worker run `job`, and `idle` wait for it. At home, `done` is called before this returns. */
  compute<Args extends unknown[], Value>(
    job: Job<Args, Value>,
    args: Args,
    done: (value: Value) => void,
  ): Cancel {
    if (this.stopped) return () => undefined;
    let end: Cancel = () => undefined;
    this.await(new Promise<void>((resolve) => (end = resolve)));
    const cancel = (): void => {
      this.timers.delete(cancel);
      cancelJob?.();
      end();
    };
    const then =
      <Given>(tell: (given: Given) => void) =>
      (given: Given): void => {
        cancel();
        this.guard(() => tell(given));
      };
    let cancelJob: Cancel | undefined = undefined;
    this.timers.add(cancel);
    cancelJob = this.workers.start(job, args, then(done), then(this.onError));
    return cancel;
  }

  /** Makes `idle` wait for `work`. `then` is skipped if the scope has stopped. */
  await<Value>(work: Promise<Value>, then?: (value: Value) => void): void {
    const task = work
      .then((value) => this.guard(() => then?.(value)), this.onError)
      .finally(() => this.pending.delete(task));
    this.pending.add(task);
  }

  async idle(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  stop(): void {
    this.stopped = true;
    for (const cancel of this.timers) cancel();
    this.timers.clear();
  }

  private track(schedule: (run: () => void) => Cancel, job: () => void): Cancel {
    if (this.stopped) return () => undefined;
    const cancel = schedule(() => {
      this.timers.delete(cancel);
      this.guard(job);
    });
    this.timers.add(cancel);
    return () => {
      this.timers.delete(cancel);
      cancel();
    };
  }
}
