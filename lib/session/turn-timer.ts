import { Alarm, type Clock } from '../core/clock';

/** The time that a person has for each move, in a game that limits it. */
export class TurnTimer {
  isOverdue = false;
  private readonly alarm: Alarm;
  private deadline?: number;

  constructor(
    private readonly clock: Clock,
    private readonly seconds: number | undefined,
    private readonly onOverdue: () => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  /** Undefined while it is stopped. */
  get secondsLeft(): number | undefined {
    return this.deadline && Math.max(0, Math.ceil((this.deadline - this.clock.now()) / 1000));
  }

  /** Starts it, unless it has been started since it last stopped. */
  start(): void {
    if (this.seconds === undefined || this.deadline !== undefined) return;
    this.deadline = this.clock.now() + this.seconds * 1000;
    this.alarm.at(this.deadline, () => {
      this.isOverdue = true;
      this.onOverdue();
    });
  }

  stop(): void {
    this.alarm.cancel();
    this.deadline = undefined;
    this.isOverdue = false;
  }
}
