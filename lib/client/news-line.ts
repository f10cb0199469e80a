import { Alarm, type Clock } from '../core/clock';
import { both, phrase, type Words } from '../text/phrase';
import { padEnd } from '../text/width';
import { excerptOf, messageArea, messageRow } from '../ui/chrome';
import type { Frame, Rect } from '../ui/frame';
import type { Say } from '../ui/outline';
import { INVERSE, Look, type Style } from '../ui/style';

const ANNOUNCEMENT_MS = 10_000;
const FLASH_MS = 3000;
const ANNOUNCEMENTS_WAITING = 5;

/** No game has a use for it, and nobody presses it by accident. */
export const TALK_KEY = '!';
export const TALK = both('say', 'decir');

const HOW_TO_OPEN = {
  byKey: both(`Press ${TALK_KEY} to answer.`, `Presiona ${TALK_KEY} para responder.`),
  byLine: both('Type answer to reply.', 'Escribe responder para contestar.'),
};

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
  private warning?: Words;
  private readonly warningEnd: Alarm;
  private readonly announcementEnd: Alarm;
  private readonly flashEnd: Alarm;

  constructor(
    clock: Clock,
    private readonly redraw: () => void,
    private readonly say?: Say,
  ) {
    this.announcementEnd = new Alarm(clock);
    this.flashEnd = new Alarm(clock);
    this.warningEnd = new Alarm(clock);
  }

  /** Queues a message, which stays for its full time. */
  announce(text: Words): void {
    if (this.say) return this.say(text);
    if (this.announcements.length > ANNOUNCEMENTS_WAITING) this.announcements.splice(1, 1);
    this.announcements.push(text);
    if (!this.announcementEnd.isSet) this.showAnnouncement();
  }

  /** Shows a message briefly, replacing the last one. An announcement takes priority. */
  flash(text: Words): void {
    if (this.say) return this.say(text);
    this.flashed = text;
    this.flashEnd.after(FLASH_MS, () => {
      this.flashed = undefined;
      this.redraw();
    });
    this.redraw();
  }

  /** Shown ahead of all other news, until a key is pressed or `ms` have passed. */
  warn(text: Words, ms: number): void {
    if (this.say) return this.say(text);
    this.warning = text;
    this.warningEnd.after(ms, () => {
      this.dropWarning();
      this.redraw();
    });
    this.redraw();
  }

  dropWarning(): void {
    this.warning = undefined;
  }

  setOffer(offer: Offer | undefined): void {
    this.offer = offer;
    if (offer) this.say?.(phrase`${offer.text} ${HOW_TO_OPEN.byLine}`);
    this.redraw();
  }

  /** A screen's own notice hides an offer. Returns whether it drew over the last line. */
  draw(frame: Frame, hasNotice: boolean): boolean {
    const { offer } = this;
    const announcement = this.warning ?? this.announcements.at(0);
    const text = announcement ?? this.flashed;
    const lastRow = frame.height - 1;
    if (offer) {
      const y = hasNotice ? lastRow : messageRow(frame);
      const area = drawLine(frame, y, phrase`${offer.text} ${HOW_TO_OPEN.byKey}`, Look.accent);
      frame.onClick(area, () => offer.open());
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

/** Ends on row `last`, and in a narrow frame grows upwards. */
function drawLine(frame: Frame, last: number, words: Words, style: Style): Rect {
  const { width } = frame;
  const lines = excerptOf(frame, messageArea(frame, words), words);
  const area = { x: 0, y: last + 1 - lines.length, width, height: lines.length };
  lines.forEach((line, row) => frame.put(0, area.y + row, padEnd(` ${line}`, width), style));
  return area;
}
