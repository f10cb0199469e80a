import type { Cancel, Clock } from '../core/clock';

/** Real time. `performance` would do, but it takes a millisecond of every launch to load. */
export class SystemClock implements Clock {
  private readonly waiting = new Set<{ job: () => void }>();
  private turnIsBooked = false;

  /** Deadlines are rounded up to `grainMs`, so that a busy process wakes once for several. */
  constructor(private readonly grainMs = 1) {}

  now(): number {
    return process.uptime() * 1000;
  }

  date(): Date {
    return new Date();
  }

  at(deadline: number, job: () => void): Cancel {
    const due = Math.ceil(deadline / this.grainMs) * this.grainMs;
    const timer = setTimeout(job, Math.max(0, Math.ceil(due - this.now())));
    return () => clearTimeout(timer);
  }

  /** One job a turn of the event loop, however many visits ask: ten thinkers delay a tick as one. */
  soon(job: () => void): Cancel {
    const entry = { job };
    this.waiting.add(entry);
    this.bookTurn();
    return () => this.waiting.delete(entry);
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
