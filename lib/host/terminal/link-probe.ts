import { Alarm, type Clock } from '../../core/clock';

const STATUS_REQUEST = '\x1b[5n';

const ASK_EVERY_MS = 250;
/** Well over the round trip of a slow but steady link. */
const STALLED_AFTER_MS = 800;
/** Keys typed during a stall can arrive just behind the answer. */
const BURST_MS = 250;
/** If keys come and no answer does, the terminal has lost the question. */
const LOST_AFTER_MS = 3000;
/** A terminal that has not answered by then is taken for one that never does. */
const FIRST_ANSWER_MS = 1000;

/** Finds out that the link has stalled, by asking the terminal for its status while in flight. */
export class LinkProbe {
  private readonly alarm: Alarm;
  private askedAt = -Infinity;
  private firstAskedAt = Infinity;
  private isWaiting = false;
  private hasAnswered = false;
  private stalled = false;

  constructor(
    private readonly clock: Clock,
    private readonly onStall: (stalled: boolean) => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  /** If the program ended now, the answer would be typed into the player's shell. */
  get expectsAnswer(): boolean {
    const isFirstFresh = this.clock.now() - this.firstAskedAt < FIRST_ANSWER_MS;
    return this.isWaiting && (this.hasAnswered || isFirstFresh);
  }

  /** What to send along with a frame: the question, when one is due. */
  question(): string {
    const age = this.clock.now() - this.askedAt;
    if (this.isWaiting ? this.hasAnswered || age < LOST_AFTER_MS : age < ASK_EVERY_MS) return '';
    this.askedAt = this.clock.now();
    this.firstAskedAt = Math.min(this.firstAskedAt, this.askedAt);
    this.isWaiting = true;
    return STATUS_REQUEST;
  }

  /** Called on each tick. A terminal that has never answered plays on. */
  check(): void {
    const isLate = this.isWaiting && this.clock.now() - this.askedAt > STALLED_AFTER_MS;
    if (isLate && this.hasAnswered) this.set(true);
  }

  answered(): void {
    this.hasAnswered = true;
    this.isWaiting = false;
    if (this.stalled) this.alarm.after(BURST_MS, () => this.set(false));
  }

  heardKey(): void {
    if (!this.stalled || this.alarm.isSet) return;
    this.alarm.after(LOST_AFTER_MS, () => {
      this.hasAnswered = false;
      this.set(false);
    });
  }

  /** For a return from the shell, which may have read the answer. */
  forgetQuestion(): void {
    this.isWaiting = false;
    this.askedAt = -Infinity;
  }

  close(): void {
    this.alarm.cancel();
  }

  private set(stalled: boolean): void {
    if (stalled === this.stalled) return;
    this.stalled = stalled;
    this.onStall(stalled);
  }
}
