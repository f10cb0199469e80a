import { Alarm, type Clock } from '../core/clock';

/** A fixed tick aimed at absolute deadlines, so that lateness never adds up. */
export class Ticker {
  private readonly alarm: Alarm;
  private deadline = 0;

  constructor(
    private readonly clock: Clock,
    private readonly period: () => number,
    private readonly onTick: () => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  get running(): boolean {
    return this.alarm.isSet;
  }

  /** The first tick comes a whole period from now: stopping and starting gains no speed. */
  start(): void {
    if (this.running) return;
    this.deadline = this.clock.now();
    this.aim();
  }

  stop(): void {
    this.alarm.cancel();
  }

  private aim(): void {
    const period = this.period();
    const late = this.clock.now() - this.deadline;
    // After a stall the missed ticks are dropped, never fired in a burst. Dropping whole periods
    // keeps a server's ships out of step, so that they do not all tick at once from then on.
    const dropped = late > period / 2 ? Math.ceil(late / period) : 0;
    this.deadline += (dropped + 1) * period;
    this.alarm.at(this.deadline, () => {
      this.aim();
      this.onTick();
    });
  }
}
