import type { Cancel, Clock } from '../match/clock';

/** Real time. `performance` would do, but it takes a millisecond of every launch to load. */
export class SystemClock implements Clock {
  private readonly waiting = new Set<{ job: () => void }>();
  private turnIsBooked = false;

  now(): number {
    return process.uptime() * 1000;
  }

  date(): Date {
    return new Date();
  }

  at(deadline: number, job: () => void): Cancel {
    const timer = setTimeout(job, Math.max(0, Math.ceil(deadline - this.now())));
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
