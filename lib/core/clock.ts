export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export type Cancel = () => void;

/** All time comes through here, so that specs can run a whole client on a fake one. */
export interface Clock {
  /** Milliseconds that only ever go forward. */
  now(): number;
  date(): Date;
  at(deadline: number, job: () => void): Cancel;
  /** Runs `job` once keys and due timers have had their turn. */
  soon(job: () => void): Cancel;
}

/** A timer that can be cancelled. Setting it again replaces the earlier job. */
export class Alarm {
  private cancelJob?: Cancel;

  constructor(private readonly clock: Clock) {}

  get isSet(): boolean {
    return this.cancelJob !== undefined;
  }

  after(delay: number, job: () => void): void {
    this.at(this.clock.now() + delay, job);
  }

  at(deadline: number, job: () => void): void {
    this.cancel();
    this.cancelJob = this.clock.at(deadline, () => {
      this.cancelJob = undefined;
      job();
    });
  }

  cancel(): void {
    this.cancelJob?.();
    this.cancelJob = undefined;
  }
}

/** Resolves in the next turn of the event loop, so that due ticks and keys go first. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
