import type { Cancel, Clock } from '../core/clock';

/**
 * Tells listeners that something has changed, each in its own turn of the event loop. A crowd's
 * redraws then delay nobody's tick, and a burst of changes reaches each listener once.
 */
export class Broadcast {
  /** Each listener, with the call that it is waiting for, if any. */
  private readonly listeners = new Map<() => void, Cancel | undefined>();

  constructor(private readonly clock: Clock) {}

  listen(listener: () => void): Cancel {
    this.listeners.set(listener, undefined);
    return () => {
      this.listeners.get(listener)?.();
      this.listeners.delete(listener);
    };
  }

  send(): void {
    for (const [listener, waiting] of this.listeners) {
      if (waiting) continue;
      const tell = (): void => {
        this.listeners.set(listener, undefined);
        listener();
      };
      this.listeners.set(listener, this.clock.soon(tell));
    }
  }
}
