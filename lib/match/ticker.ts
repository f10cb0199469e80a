import { Alarm, type Clock } from './clock';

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
    const now = this.clock.now();
    // After a stall the missed ticks are dropped, never fired in a burst.
    const stalled = now - this.deadline > period / 2;
    this.deadline = (stalled ? now : this.deadline) + period;
    this.alarm.at(this.deadline, () => {
      this.aim();
      this.onTick();
    });
  }
}
