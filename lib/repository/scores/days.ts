import { MINUTE_MS } from '../../core/time';
import { utcDate } from '../../text/time';

/** For a daily game that is under way at midnight. */
export const GRACE_MINUTES = 5;

/** When the day turns, for everyone who plays for one folder's tables. */
export class Days {
  /** An IANA name, such as America/Lima. */
  get zone(): string {
    return 'UTC';
  }

  /** YYYY-MM-DD. */
  today(now: Date): string {
    return utcDate(now);
  }

  /** Whether a daily game of `day` can still rank. Until it cannot, its seed is kept back. */
  isOpen(day: string, now: Date): boolean {
    const beforeGrace = new Date(now.getTime() - GRACE_MINUTES * MINUTE_MS);
    return day === this.today(now) || day === this.today(beforeGrace);
  }
}
