import fs = require('node:fs');
import { join } from 'node:path';
import { fail, ok } from '../../core/result';
import { DAY_MS, MINUTE_MS } from '../../core/clock';
import { both, phrase } from '../../text/phrase';
import { inert } from '../../text/width';
import {
  couldNotRead,
  ignoreFileErrors,
  orIfUnreadable,
  readTextOrThrow,
  tryReading,
  unlessMissing,
} from '../disk/files';
import { attempt, writeSharedText, type Written } from '../disk/write';
import { ownUserId } from '../platform';
import { calendarDate } from '../syntax/fields';
import { mismatch, quoted } from '../syntax/problems';
import { dateIn, machineZone, minutesAheadOfUtc, processZone, zoneName } from './time-zones';

/** How long after midnight a daily game that is under way can still rank. */
export const GRACE_MINUTES = 5;

/** Midnight falls on a quarter of an hour in every zone. */
const QUARTER_MS = 15 * MINUTE_MS;
/** No change of zone delays a day this long. A longer delay was stored under a wrong clock. */
const LONGEST_WAIT_MS = 3 * DAY_MS;
const READABLE_BY_ALL = 0o644;

/** A folder that has one of these and no zone comes from a release whose days were in UTC. */
const SIGNS_OF_PLAY = ['daily', 'daily_secret', 'replays'];

const NOT_HOST = both(
  "only the folder's owner may change its time zone",
  'solo el dueño de la carpeta puede cambiar su zona horaria',
);

interface Calendar {
  /** Undefined at home, where it is the player's own. */
  readonly zone?: string;
  /** The day that was under way in the former zone when it was changed. It lasts `until` then. */
  readonly last?: { readonly zone: string; readonly day: string; readonly until: number };
}

/** When the day turns, for everyone who plays for one folder's tables. */
export class Days {
  private readonly path: string;
  /** The host may change the zone while others play, so it is read again each minute. */
  private known?: { minute: number; calendar: Calendar };

  /** A shared folder takes the host's zone on first use. */
  constructor(
    private readonly folder: string,
    private readonly isShared = false,
  ) {
    this.path = join(folder, 'timezone');
  }

  /** An IANA name, such as America/Lima. */
  get zone(): string {
    return this.storedZone ?? (this.isShared ? this.hostZone() : processZone());
  }

  get storedZone(): string | undefined {
    return parseCalendar(this.text())?.zone;
  }

  /** YYYY-MM-DD. */
  today(now: Date): string {
    return dayAt(this.calendar(now), now.getTime());
  }

  /** Whether a daily game of `day` can rank. */
  isOpen(day: string, now: Date): boolean {
    const beforeGrace = now.getTime() - GRACE_MINUTES * MINUTE_MS;
    return day === this.today(now) || day === dayAt(this.calendar(now), beforeGrace);
  }

  /** A day's seed is secret until it is over. A future day is neither open nor over. */
  isOver(day: string, now: Date): boolean {
    return day < this.today(now) && !this.isOpen(day, now);
  }

  /** The winter offset of the zone in which `day` is counted. */
  hoursAheadOfUtc(day: string, now: Date): number {
    const { zone, last } = this.calendar(now);
    // A move west in the evening leaves the day ahead of the new zone's date, so it counts as +24 h.
    const isEarly = day === last?.day && dateIn(zone, last.until - 1) < day;
    const counting = last && day <= last.day && !isEarly ? last.zone : zone;
    const seasons = [0, 6].map((month) => Date.UTC(now.getUTCFullYear(), month));
    const hours = Math.min(...seasons.map((time) => minutesAheadOfUtc(counting, time))) / 60;
    return isEarly ? hours + 24 : hours;
  }

  /** Stores the zone `asked`. With none, the stored zone stays, and a new folder gets `usual`. */
  async keepZone(asked: string | undefined, now: Date, usual?: string): Promise<Written> {
    const shown = inert(this.path);
    const read = tryReading(() => this.textOrThrow());
    if (!read.ok) return fail(couldNotRead(shown, read.error));
    const text = read.value;
    const stored = parseCalendar(text);
    if (stored && (asked ?? stored.zone) === stored.zone) return ok(undefined);
    if (text !== '' && asked === undefined)
      return fail(phrase`${shown}: ${mismatch(quoted(text.split('\n')[0]), zoneName.expected)}`);
    if (stored && !this.isHost()) return fail(phrase`${inert(this.folder)}: ${NOT_HOST}`);
    const calendar = this.changed(stored, asked ?? usual ?? processZone(), now);
    const written = await attempt(shown, async () => {
      await fs.promises.mkdir(this.folder, { recursive: true });
      await writeSharedText(this.path, formatCalendar(calendar));
    });
    this.known = undefined;
    return written;
  }

  private calendar(now: Date): Calendar {
    const minute = Math.floor(now.getTime() / MINUTE_MS);
    if (this.known?.minute !== minute) {
      const stored = parseCalendar(this.text());
      this.known = { minute, calendar: stored ?? (this.isShared ? this.begin(now) : {}) };
    }
    return this.known.calendar;
  }

  /** Stores a shared folder's first zone. If that fails, every player still works out the same one. */
  private begin(now: Date): Calendar {
    const calendar = this.changed(undefined, this.hostZone(), now);
    ignoreFileErrors(() => {
      fs.mkdirSync(this.folder, { recursive: true });
      fs.writeFileSync(this.path, formatCalendar(calendar), { flag: 'wx' });
      fs.chmodSync(this.path, READABLE_BY_ALL);
    });
    return calendar;
  }

  /** The day under way is not cut short, and no day that is over comes round again. */
  private changed(stored: Calendar | undefined, zone: string, now: Date): Calendar {
    const wasUsed = SIGNS_OF_PLAY.some((name) => fs.existsSync(join(this.folder, name)));
    const former = stored ?? (wasUsed ? { zone: 'UTC' } : undefined);
    if (!former?.zone || former.zone === zone) return { zone };
    let until = now.getTime();
    const day = dayAt(former, until);
    const mustWait = (time: number): boolean =>
      dateIn(zone, time) < day || (dateIn(zone, time) > day && dayAt(former, time) === day);
    while (mustWait(until)) until += QUARTER_MS - (until % QUARTER_MS);
    return {
      zone,
      last: { zone: former.last?.day === day ? former.last.zone : former.zone, day, until },
    };
  }

  /** Only the host's TZ counts, even if another player uses the folder first. */
  private hostZone(): string {
    return this.isHost() ? processZone() : machineZone();
  }

  private isHost(): boolean {
    const user = ownUserId();
    return user === 0 || orIfUnreadable(user, () => fs.statSync(this.folder).uid) === user;
  }

  private text(): string {
    return orIfUnreadable('', () => this.textOrThrow());
  }

  private textOrThrow(): string {
    return unlessMissing(() => readTextOrThrow(this.path))?.trim() ?? '';
  }
}

function dayAt({ zone, last }: Calendar, time: number): string {
  const isWaiting = last && time < last.until && time > last.until - LONGEST_WAIT_MS;
  return isWaiting ? last.day : dateIn(zone, time);
}

/** The zone, and after a change a second line: `2027-01-05 from UTC until 2027-01-05T08:00:00.000Z`. */
function formatCalendar({ zone, last }: Calendar): string {
  const change = last && `${last.day} from ${last.zone} until ${new Date(last.until).toJSON()}\n`;
  return `${zone}\n${change ?? ''}`;
}

function parseCalendar(text: string): Calendar | undefined {
  const [zone, day = '', , former = '', , time = ''] = text.split(/\s+/);
  if (!zoneName.read(zone)) return undefined;
  const until = Date.parse(time);
  const hasChange = calendarDate.read(day) && zoneName.read(former) && until;
  return hasChange ? { zone, last: { zone: former, day, until } } : { zone };
}
