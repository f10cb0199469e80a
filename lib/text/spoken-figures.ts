import { aloud, both, counted, joined, LANGUAGES, say, type Phrase, type Words } from './phrase';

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

const UNITS: Readonly<Record<string, readonly [one: Phrase, many: Phrase]>> = {
  h: [both('hour', 'hora'), both('hours', 'horas')],
  min: [both('minute', 'minuto'), both('minutes', 'minutos')],
  s: [both('second', 'segundo'), both('seconds', 'segundos')],
};

/** Plain mode says "1/7", "2–0", "01:30" and "2 h" in words. It is not for a player's own text. */
export function figuresAloud(figures: Words): Phrase {
  const [en, es] = LANGUAGES.map((language) => {
    const said = (words: Words): string => say(words, language);
    const inSeconds = (time: string): number =>
      time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
    return said(figures)
      .replace(/(?<=\d)\/(?=\d)/g, said(both(' of ', ' de ')))
      .replace(/(?<=\d)–(?=\d)/g, said(both(' to ', ' a ')))
      .replace(/\d+(:\d\d)+/g, (time) => said(spokenTime(inSeconds(time))))
      .replace(/(\d+) (h|min|s)\b/g, (_, count: string, unit: string) =>
        said(counted(Number(count), ...UNITS[unit])),
      );
  });
  return aloud(figures, both(en, es));
}
