import type { Cancel, Clock } from './clock';

/**
 * Everything that one visit has left to happen later. A bug in any of it ends that visit alone,
 * and once the visit ends none of it runs, except for writes, which are waited for.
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

  /** Runs `job` now, as part of this visit, whoever calls. */
  guard(job: () => void): void {
    try {
      if (!this.stopped) job();
    } catch (error) {
      this.onError(error);
    }
  }

  /** The visit will not finish ending before `work` does. */
  await<Value>(work: Promise<Value>, then?: (value: Value) => void): void {
    const chore = work
      .then((value) => this.guard(() => then?.(value)), this.onError)
      .finally(() => this.pending.delete(chore));
    this.pending.add(chore);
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
