import { both, joined, phrase, say, type Phrase, type Words } from '../../../text/phrase';
import { sizeOf, spotOf, type Placement, type Spot } from '../geometry';
import { ORIENTATION_NAMES, QUESTION_NAMES, senseNames } from '../text';
import type { Listed, SoupView } from '../view';

// The soup's list and places, as a voice should say them.

const SIGNS: Readonly<Record<string, Phrase | undefined>> = {
  '+': both('plus', 'más'),
  '-': both('minus', 'menos'),
  '×': both('times', 'por'),
  '÷': both('divided by', 'entre'),
  '^': both('to the power of', 'elevado a'),
  '%': both('percent', 'por ciento'),
  of: both('of', 'de'),
  '(': both('open bracket,', 'abre paréntesis,'),
  ')': both(', close bracket,', ', cierra paréntesis,'),
};

/** Apart, or a voice would read a row as one huge number. */
export function spell(digits: string): string {
  return [...digits].join(', ');
}

export function spokenSpot({ row, column }: Spot): Phrase {
  return phrase`${QUESTION_NAMES.row} ${row + 1}, ${QUESTION_NAMES.column} ${column + 1}`;
}

export function spokenHeading({ orientation, sense }: Omit<Placement, keyof Spot>): Phrase {
  return phrase`${ORIENTATION_NAMES[orientation - 1]}, ${senseNames(orientation)[sense - 1]}`;
}

export function spokenPlacement(placement: Placement): Phrase {
  return phrase`${spokenSpot(placement)}, ${spokenHeading(placement)}`;
}

/** In a clue, a dash or a bracket may be punctuation, so only × and ÷ are put into words. */
export function spokenQuestion({ operation, clue }: Listed): Phrase | undefined {
  // The pause tells 4^4 + 45 from 4^49.
  const paused = operation?.replace(/\^\d+/g, '$&,');
  const pieces = paused?.split(/([-+×÷^%()]|of)/) ?? clue?.split(/([×÷])/);
  if (!pieces) return undefined;
  const words = pieces.map((piece, at): Words => (at % 2 === 1 && SIGNS[piece]) || piece);
  const tidy = (text: string): string =>
    text
      .replace(/\s+/g, ' ')
      .replace(/,? ,/g, ',')
      .replace(/^ |[, ]+$/g, '');
  const { en, es } = joined(words, ' ');
  return both(tidy(en), tidy(es));
}

/** Where the hints so far put a number's first digit: "rows 6 to 10, column 3". */
export function spokenHint({ board }: SoupView, { hinted }: Listed): Phrase {
  const [first, last] = [hinted[0], hinted[hinted.length - 1]].map((cell) =>
    spotOf(sizeOf(board), cell),
  );
  const span = (axis: keyof Spot): Phrase => {
    const [name, from, to] = [QUESTION_NAMES[axis], first[axis] + 1, last[axis] + 1];
    return from === to
      ? both(`${name.en} ${from}`, `la ${name.es} ${from}`)
      : both(`${name.en}s ${from} to ${to}`, `las ${name.es}s ${from} a ${to}`);
  };
  return phrase`${both('starts in', 'empieza en')} ${span('row')}${both(',', ' y')} ${span('column')}`;
}

/** One line of the list, with all that is known of it. */
export function spokenListed(state: SoupView, index: number): Phrase {
  const number = state.numbers[index];
  const { digits = '', found, hinted } = number;
  const text = found ? digits : (spokenQuestion(number) ?? spell(digits));
  const stop = /[.?!]$/.test(say(text, 'en')) ? '' : '.';
  const line = phrase`${QUESTION_NAMES.number} ${index + 1}: ${text}${stop}`;
  if (found)
    return phrase`${line} ${both('Found at', 'Encontrado en la')} ${spokenPlacement(found)}.`;
  if (hinted.length === 0) return line;
  return phrase`${line} ${both('It', 'Pista:')} ${spokenHint(state, number)}.`;
}
