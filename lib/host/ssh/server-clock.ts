import type { Cancel } from '../../core/clock';
import { SystemClock } from '../system-clock';

/** The usual ticks are whole numbers of these, so rounding adds no jitter to them. */
export const TIMER_GRAIN_MS = 5;

/** The clock of every game on a server. It can say how late its timers run. */
export class ServerClock extends SystemClock {
  onLateness?: (ms: number) => void;

  constructor() {
    super(TIMER_GRAIN_MS);
  }

  override at(deadline: number, job: () => void): Cancel {
    const { onLateness } = this;
    if (!onLateness) return super.at(deadline, job);
    const due = Math.max(deadline, this.now());
    return super.at(deadline, () => {
      onLateness(Math.max(0, this.now() - due));
      job();
    });
  }
}
