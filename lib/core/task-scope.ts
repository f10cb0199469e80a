import type { Cancel, Clock } from './clock';

/**
 * The timers and writes of one player, or of the server. A bug in any of them goes to `onError`
 * and harms nobody else. After `stop` no timer runs, and `idle` waits for the writes.
 */
export class TaskScope implements Clock {
  private readonly timers = new Set<Cancel>();
  private readonly pending = new Set<Promise<unknown>>();
  private stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly onError: (error: unknown) => void,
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

  /** Runs `job` now, in this scope, whoever calls. */
  guard(job: () => void): void {
    try {
      if (!this.stopped) job();
    } catch (error) {
      this.onError(error);
    }
  }

  /** `idle` will wait for `work`. */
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
  }

  private track(schedule: (run: () => void) => Cancel, job: () => void): Cancel {
    if (this.stopped) return () => undefined;
    const cancelTimer = schedule(() => {
      this.timers.delete(cancel);
      this.guard(job);
    });
    const cancel = (): void => {
      this.timers.delete(cancel);
      cancelTimer();
    };
    this.timers.add(cancel);
    return cancel;
  }
}
