import { DAY_MS, MINUTE_MS } from '../core/clock';
import { minutesAheadOfUtc } from '../repository/scores/time-zones';
import { calendarDate, type ValueType } from '../repository/syntax/fields';
import { both } from '../text/phrase';

const TIME =
  /^(?:(\d{4}-\d\d-\d\d)(?:[T_ ]|$))?(?:([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/i;

/** The moment of a local time in `zone`. If daylight saving repeats or skips it, the later one. */
function momentIn(zone: string, time: string): number {
  const asUtc = Date.parse(`${time}Z`);
  const offsetAt = (moment: number): number => minutesAheadOfUtc(zone, moment) * MINUTE_MS;
  const either = [-DAY_MS, DAY_MS].map((shift) => asUtc - offsetAt(asUtc + shift));
  const exact = either.filter((moment) => moment + offsetAt(moment) === asUtc);
  return Math.max(...(exact.length > 0 ? exact : either));
}

/**
 * A date, a time of day or both, in milliseconds since 1970. With no offset it is in `zone`.
 * A time alone is the next one to come, and a date alone is the end of that day.
 */
export function closingTime(now: Date, zone: string): ValueType<number> {
  return {
    expected: both(
      'a time such as 17:30, 2026-12-25 or 2026-12-25T17:30',
      'una hora como 17:30, 2026-12-25 o 2026-12-25T17:30',
    ),
    read(text) {
      const [whole, date, hour = '23', minute = '59', second, offset] = (TIME.exec(text) ?? []) as (
        string | undefined
      )[];
      if (!whole || (date !== undefined && !calendarDate.read(date))) return undefined;
      const time = `${hour.padStart(2, '0')}:${minute}${second ?? (text === date ? ':59' : '')}`;
      const on = (day: string): number =>
        offset
          ? Date.parse(`${day}T${time}${offset.toUpperCase()}`)
          : momentIn(zone, `${day}T${time}`);
      if (date !== undefined) return on(date) || undefined;
      const days = [-1, 0, 1, 2].map((ahead) =>
        new Date(now.getTime() + ahead * DAY_MS).toISOString().slice(0, 10),
      );
      return days.map(on).find((moment) => moment > now.getTime());
    },
    write: (time) => new Date(time).toISOString(),
  };
}
