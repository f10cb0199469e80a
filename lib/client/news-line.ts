import { Alarm, type Clock } from '../core/clock';
import { both, type Words } from '../text/phrase';
import { padEnd, shorten } from '../text/width';
import { MESSAGE_ROW } from '../ui/chrome';
import type { Frame } from '../ui/frame';
import type { Hint } from '../ui/hints';
import { INVERSE, Look, type Style } from '../ui/style';

const ANNOUNCEMENT_MS = 10_000;
const FLASH_MS = 3000;
const ANNOUNCEMENTS_WAITING = 5;

/** No game has a use for it, and nobody presses it by accident. */
export const TALK_KEY = '!';
export const TALK: Hint = [TALK_KEY, both('say', 'decir')];

/** Something that waits on the message line until the player opens it. */
export interface Offer {
  readonly text: Words;
  open(): void;
}

/**
 * What other people have to say, over whichever screen is up. It takes no keys, and covers no game:
 * passing news borrows the last line, where the keys are listed.
 */
export class NewsLine {
  offer?: Offer;
  private readonly announcements: Words[] = [];
  private flashed?: Words;
  private readonly announcementEnd: Alarm;
  private readonly flashEnd: Alarm;

  constructor(
    clock: Clock,
    private readonly redraw: () => void,
  ) {
    this.announcementEnd = new Alarm(clock);
    this.flashEnd = new Alarm(clock);
  }

  /** Each has its full time, after those before it. */
  announce(text: Words): void {
    if (this.announcements.length > ANNOUNCEMENTS_WAITING) this.announcements.splice(1, 1);
    this.announcements.push(text);
    if (!this.announcementEnd.isSet) this.showAnnouncement();
  }

  /** For a moment, in the place of the last one, unless there is an announcement. */
  flash(text: Words): void {
    this.flashed = text;
    this.flashEnd.after(FLASH_MS, () => {
      this.flashed = undefined;
      this.redraw();
    });
    this.redraw();
  }

  setOffer(offer: Offer | undefined): void {
    this.offer = offer;
    this.redraw();
  }

  /** An offer makes way for a screen's own notice. Gives whether the last line was taken. */
  draw(frame: Frame, hasNotice: boolean): boolean {
    const { offer } = this;
    const announcement = this.announcements.at(0);
    const text = announcement ?? this.flashed;
    const lastRow = frame.height - 1;
    if (offer) {
      const y = hasNotice ? lastRow : MESSAGE_ROW;
      drawLine(frame, y, offer.text, Look.accent);
      frame.onClick({ x: 0, y, width: frame.width, height: 1 }, () => offer.open());
    }
    if (text === undefined) return offer !== undefined && hasNotice;
    drawLine(frame, lastRow, text, announcement ? Look.warning | INVERSE : Look.accent);
    return true;
  }

  private showAnnouncement(): void {
    this.redraw();
    if (this.announcements.length === 0) return;
    this.announcementEnd.after(ANNOUNCEMENT_MS, () => {
      this.announcements.shift();
      this.showAnnouncement();
    });
  }
}

function drawLine(frame: Frame, y: number, words: Words, style: Style): void {
  frame.put(0, y, padEnd(` ${shorten(frame.say(words), frame.width - 2)}`, frame.width), style);
}
