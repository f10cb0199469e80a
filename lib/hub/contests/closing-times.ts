import { Alarm, MINUTE_MS, type Clock } from '../../core/clock';

/** When each open contest is due. It goes by the date or the monotonic clock, whichever is first. */
export class ClosingTimes {
  private readonly times = new Map<string, { closes: number; deadline: number }>();
  private readonly alarm: Alarm;

  /** `onDue` is told of a contest until it is deleted from here. */
  constructor(
    private readonly clock: Clock,
    private readonly onDue: (codes: string[]) => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  add(contests: readonly { code: string; closes: number }[]): void {
    const { clock, times } = this;
    for (const { code, closes } of contests.filter((one) => !times.has(one.code))) {
      const deadline = clock.now() + Math.max(0, closes - clock.date().getTime());
      times.set(code, { closes, deadline });
    }
    this.alarm.after(0, () => this.look());
  }

  has(code: string): boolean {
    return this.times.has(code);
  }

  delete(code: string): void {
    this.times.delete(code);
  }

  /** Milliseconds of uptime since the contest fell due. Negative until then. */
  overdue(code: string): number {
    const { closes = 0, deadline = this.clock.now() } = this.times.get(code) ?? {};
    const late = this.clock.now() - deadline;
    return this.clock.date().getTime() >= closes ? Math.max(0, late) : late;
  }

  stop(): void {
    this.alarm.cancel();
  }

  private look(): void {
    // At least once a minute, so that a date set forward is noticed.
    let wait = MINUTE_MS;
    const due = [];
    for (const code of this.times.keys()) {
      const overdue = this.overdue(code);
      if (overdue >= 0) due.push(code);
      else wait = Math.min(wait, -overdue);
    }
    if (due.length < this.times.size) this.alarm.after(wait, () => this.look());
    if (due.length > 0) this.onDue(due);
  }
}
