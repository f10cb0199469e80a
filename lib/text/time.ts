import { DAY_MS, MINUTE_MS } from '../core/clock';
import { both, counted, type Phrase } from './phrase';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** 01:35, or 1:01:35 from an hour on. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const hours = Math.floor(whole / 3600);
  const rest = `${twoDigits(Math.floor(whole / 60) % 60)}:${twoDigits(whole % 60)}`;
  return hours > 0 ? `${hours}:${rest}` : rest;
}

/** The seconds in a time that `clockTime` could have written. */
export function parseClockTime(time: string): number {
  return time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

/** YYYY-MM-DD in UTC. For today's date, ask the scores folder's `days`. */
export function utcDate(date: Date): string {
  return date.toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return utcDate(new Date(Date.parse(date) + days * DAY_MS));
}

export function timeAgo(milliseconds: number): Phrase {
  const minutes = Math.floor(milliseconds / MINUTE_MS);
  if (minutes < 1) return both('just now', 'ahora mismo');
  const hours = Math.floor(minutes / 60);
  const days = counted(Math.floor(hours / 24), both('day', 'día'), both('days', 'días'));
  const short = hours < 1 ? `${minutes} min` : `${hours} h`;
  const span = hours < 24 ? both(short, short) : days;
  return both(`${span.en} ago`, `hace ${span.es}`);
}
