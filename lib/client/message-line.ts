import { Alarm, type Clock } from '../core/clock';
import type { Words } from '../text/phrase';
import type { Notice } from '../ui/chrome';
import type { Say } from '../ui/outline';

/** Long enough to read a line. */
const TURN_MS = 4000;

/** One notice at a time. Any others wait for their turn. Plain mode says each as it comes. */
export class MessageLine {
  private notices: Notice[] = [];
  private held?: Notice;
  private readonly nextTurn: Alarm;

  constructor(
    clock: Clock,
    private readonly redraw: () => void,
    private readonly say?: Say,
  ) {
    this.nextTurn = new Alarm(clock);
  }

  get notice(): Notice | undefined {
    return this.notices.at(0);
  }

  /** Replaces the current notice. Undefined clears it. */
  set notice(notice: Notice | undefined) {
    if (notice && this.say) this.say(notice.text);
    else this.notices.splice(0, 1, ...(notice ? [notice] : []));
    this.timeTurn();
  }

  warn(text: Words): void {
    this.notice = { text, tone: 'warning' };
    this.redraw();
  }

  /** Shown after those that are waiting. */
  add(...notices: Notice[]): void {
    if (this.say) return this.say(...notices.map(({ text }) => text));
    this.notices.push(...notices);
    this.timeTurn();
  }

  /** Like `add`, but the notice stays until a key is pressed. */
  hold(notice: Notice): void {
    this.held = notice;
    this.add(notice);
  }

  takeAll(): Notice[] {
    this.nextTurn.cancel();
    return this.notices.splice(0);
  }

  private timeTurn(): void {
    if (this.notices.length < 2 || this.notice === this.held) return this.nextTurn.cancel();
    this.nextTurn.after(TURN_MS, () => {
      this.notice = undefined;
      this.redraw();
    });
  }
}
