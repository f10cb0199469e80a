import { both, counted, joined, type Phrase } from './phrase';

/** "2 minutes 5 seconds", since a voice reads "02:05" as a time of day. */
export function spokenTime(total: number): Phrase {
  const seconds = counted(
    Math.floor(total % 60),
    both('second', 'segundo'),
    both('seconds', 'segundos'),
  );
  const minutes = counted(
    Math.floor(total / 60) % 60,
    both('minute', 'minuto'),
    both('minutes', 'minutos'),
  );
  const hours = counted(Math.floor(total / 3600), both('hour', 'hora'), both('hours', 'horas'));
  const parts = [hours, minutes, seconds].filter(({ en }) => !en.startsWith('0'));
  return parts.length > 0 ? joined(parts, both(' ', ' y ')) : seconds;
}
