import { randomInt } from 'node:crypto';
import type { Cancel, Clock } from '../core/clock';

// The real clock and source of randomness. Specs give a client fake ones.

/** A server rounds its timers to this. The usual ticks are multiples of it, so they get no jitter. */
export const TIMER_GRAIN_MS = 5;

export const entropy = (): number => randomInt(2 ** 32);

/** The jobs that share one of Node's timers. */
interface Batch {
  /** A job that has run or been cancelled leaves undefined in its place. */
  readonly jobs: ((() => void) | undefined)[];
  readonly timer: NodeJS.Timeout;
}

export class SystemClock implements Clock {
  /** Told how late each timer runs. */
  onLateness?: (ms: number) => void;
  private readonly waiting = new Set<{ job: () => void }>();
  /** By the time at which they are due. */
  private readonly batches = new Map<number, Batch>();
  private turnIsBooked = false;

  /** Deadlines are rounded up to `grainMs`. With exact timers, 400 ships take a third more CPU. */
  constructor(private readonly grainMs = 1) {}

  now(): number {
    return performance.now();
  }

  date(): Date {
    return new Date();
  }

  at(deadline: number, job: () => void): Cancel {
    const due = Math.ceil(deadline / this.grainMs) * this.grainMs;
    const { jobs, timer } = this.batches.get(due) ?? this.startBatch(due);
    const earliest = Math.max(deadline, this.now());
    const run = (): void => {
      this.onLateness?.(Math.max(0, this.now() - earliest));
      job();
    };
    const place = jobs.push(run) - 1;
    return () => {
      if (!jobs[place]) return;
      jobs[place] = undefined;
      if (jobs.some(Boolean)) return;
      clearTimeout(timer);
      if (this.batches.get(due)?.timer === timer) this.batches.delete(due);
    };
  }

  /** Runs one job in each turn of the event loop, so that a tick waits for one job at most. */
  soon(job: () => void): Cancel {
    const entry = { job };
    this.waiting.add(entry);
    this.bookTurn();
    return () => this.waiting.delete(entry);
  }

  private startBatch(due: number): Batch {
    const jobs: Batch['jobs'] = [];
    const run = (): void => {
      this.batches.delete(due);
      jobs.forEach((job, place) => {
        jobs[place] = undefined;
        if (job) runAlone(job);
      });
    };
    const batch = { jobs, timer: setTimeout(run, Math.max(0, Math.ceil(due - this.now()))) };
    this.batches.set(due, batch);
    return batch;
  }

  private bookTurn(): void {
    if (this.turnIsBooked || this.waiting.size === 0) return;
    this.turnIsBooked = true;
    setImmediate(() => {
      const [next] = this.waiting;
      this.waiting.delete(next);
      this.turnIsBooked = false;
      this.bookTurn();
      next?.job();
    });
  }
}

/** An error is still uncaught, as from a timer of its own, but the rest of the batch runs. */
function runAlone(job: () => void): void {
  try {
    job();
  } catch (error) {
    process.nextTick(() => {
      throw error;
    });
  }
}
