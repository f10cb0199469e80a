import fs = require('node:fs');
import { MINUTE_MS } from '../../core/clock';
import { both } from '../../text/phrase';
import { utcDate } from '../../text/time';
import { orIfUnreadable } from '../disk/files';
import type { ValueType } from '../syntax/fields';

// An undefined zone is this process's own.

/** By zone. Making one takes about fifty times as long as using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** Throws a RangeError for a zone that does not exist. */
function formatIn(timeZone: string): Intl.DateTimeFormat {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  formats.set(timeZone, format);
  return format;
}

export const zoneName: ValueType<string> = {
  expected: both(
    'a time zone such as America/Lima, Europe/Madrid or UTC',
    'una zona horaria como America/Lima, Europe/Madrid o UTC',
  ),
  read(text) {
    // Only newer versions of Node take a bare offset, and a folder may be opened by any.
    if (!/^[a-z]/i.test(text)) return undefined;
    try {
      formatIn(text);
      return text;
    } catch {
      return undefined;
    }
  },
  write: (zone) => zone,
};

export function minutesAheadOfUtc(zone: string | undefined, time: number): number {
  if (zone === undefined) return -new Date(time).getTimezoneOffset();
  const offset = /GMT([+-]\d\d):(\d\d)/.exec(formatIn(zone).format(time));
  if (!offset) return 0;
  return Number(offset[1]) * 60 + Number(offset[1][0] + offset[2]);
}

/** YYYY-MM-DD. */
export function dateIn(zone: string | undefined, time: number): string {
  return utcDate(new Date(time + minutesAheadOfUtc(zone, time) * MINUTE_MS));
}

/** The zone of this process, which follows the variable TZ. */
export function processZone(): string {
  const { timeZone = '' }: { timeZone?: string } = Intl.DateTimeFormat().resolvedOptions();
  return zoneName.read(timeZone) ?? 'UTC';
}

/** The system's zone, which ignores the variable TZ. */
export function machineZone(): string {
  const target = orIfUnreadable('', () => fs.readlinkSync('/etc/localtime'));
  return zoneName.read(target.split('zoneinfo/').at(1) ?? '') ?? 'UTC';
}
