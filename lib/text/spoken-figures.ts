import { aloud, both, counted, joined, LANGUAGES, say, type Phrase, type Words } from './phrase';
import { parseClockTime } from './time';

const UNITS: Readonly<Record<string, readonly [one: Phrase, many: Phrase]>> = {
  h: [both('hour', 'hora'), both('hours', 'horas')],
  min: [both('minute', 'minuto'), both('minutes', 'minutos')],
  s: [both('second', 'segundo'), both('seconds', 'segundos')],
};

/** "2 minutes 5 seconds", since a voice reads "02:05" as a time of day. */
export function spokenTime(total: number): Phrase {
  const seconds = counted(Math.floor(total % 60), ...UNITS.s);
  const minutes = counted(Math.floor(total / 60) % 60, ...UNITS.min);
  const hours = counted(Math.floor(total / 3600), ...UNITS.h);
  const parts = [hours, minutes, seconds].filter(({ en }) => !en.startsWith('0'));
  return parts.length > 0 ? joined(parts, both(' ', ' y ')) : seconds;
}

/** Plain mode says "1/7", "2–0", "01:30" and "2 h" in words. It is not for a player's own text. */
export function figuresAloud(figures: Words): Phrase {
  const [en, es] = LANGUAGES.map((language) => {
    const said = (words: Words): string => say(words, language);
    return said(figures)
      .replace(/(?<=\d)\/(?=\d)/g, said(both(' of ', ' de ')))
      .replace(/(?<=\d)–(?=\d)/g, said(both(' to ', ' a ')))
      .replace(/\d+(:\d\d)+/g, (time) => said(spokenTime(parseClockTime(time))))
      .replace(/(\d+) (h|min|s)\b/g, (_, count: string, unit: string) =>
        said(counted(Number(count), ...UNITS[unit])),
      );
  });
  return aloud(figures, both(en, es));
}
