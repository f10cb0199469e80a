import './utc';
import type { Cancel, Clock } from '../../lib/core/clock';

const START = Date.parse('2026-12-25T12:00:00Z');

/** Time that passes only when a spec says so. */
export class FakeClock implements Clock {
  private time = 0;
  /** How far the date has been set from the true one. No timer follows it. */
  dateOffset = 0;
  /** In the order set, which is the order of those due at the same moment. */
  private readonly timers = new Set<{ deadline: number; job: () => void }>();
  private readonly waiting = new Set<{ job: () => void }>();

  now(): number {
    return this.time;
  }

  date(): Date {
    return new Date(START + this.time + this.dateOffset);
  }

  at(deadline: number, job: () => void): Cancel {
    const timer = { deadline, job };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  soon(job: () => void): Cancel {
    const entry = { job };
    this.waiting.add(entry);
    return () => void this.waiting.delete(entry);
  }

  /** Jobs that have neither run nor been called off. */
  get pending(): number {
    return this.timers.size + this.waiting.size;
  }

  /** Runs each timer at its deadline, and all `soon` jobs before time moves on. */
  advance(ms = 0): void {
    const end = this.time + ms;
    for (;;) {
      this.drain();
      const due = [...this.timers].filter((timer) => timer.deadline <= Math.max(end, this.time));
      const [next] = due.sort((one, other) => one.deadline - other.deadline);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.deadline);
      next.job();
    }
    this.time = Math.max(this.time, end);
  }

  /** Time passes and nothing runs, as in a busy or suspended process. */
  stall(ms: number): void {
    this.time += ms;
  }

  private drain(): void {
    // A set's iterator also visits what is added meanwhile.
    for (const entry of this.waiting) {
      this.waiting.delete(entry);
      entry.job();
    }
  }
}
