import { both, counted, joined, type Phrase } from './phrase';

/** "2 minutes 5 seconds", since a voice reads "02:05" as a time of day. */
export function spokenTime(total: number): Phrase {
  const [minutes, seconds] = [Math.floor(total / 60), Math.floor(total % 60)];
  const parts = [
    counted(minutes, both('minute', 'minuto'), both('minutes', 'minutos')),
    counted(seconds, both('second', 'segundo'), both('seconds', 'segundos')),
  ];
  return joined(minutes === 0 ? [parts[1]] : seconds === 0 ? [parts[0]] : parts, both(' ', ' y '));
}
