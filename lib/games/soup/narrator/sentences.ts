import { allOf, both, composed, phrase, say, type Phrase } from '../../../text/phrase';
import { MISS_COST, REPEAT_COST } from '../rules/classic';
import { readRun, rowsOf, sizeOf, spotOf, type Placement, type Spot } from '../rules/geometry';
import type { Listed, SoupView } from '../rules/view';
import {
  leftToFind,
  ORIENTATION_NAMES,
  QUESTION_NAMES,
  rightAnswer,
  senseNames,
  strayRun,
  wrongAnswer,
} from '../ui/text';
import type { AnyEvent } from '../ui/variant';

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

/** Separates the digits, or a screen reader would say a row as one huge number. */
export function spell(digits: string): string {
  return [...digits].join(', ');
}

export function spokenSpot({ row, column }: Spot): Phrase {
  return phrase`${QUESTION_NAMES.row} ${row + 1}, ${QUESTION_NAMES.column} ${column + 1}`;
}

export function spokenHeading({ orientation, sense }: Omit<Placement, keyof Spot>): Phrase {
  return phrase`${ORIENTATION_NAMES[orientation - 1]}, ${senseNames(orientation)[sense - 1]}`;
}

function spokenPlacement(placement: Placement): Phrase {
  return phrase`${spokenSpot(placement)}, ${spokenHeading(placement)}`;
}

/** In a clue, a dash or a bracket may be punctuation, so only × and ÷ are put into words. */
function spokenQuestion({ operation, clue }: Listed): Phrase | undefined {
  // The pause tells 4^4 + 45 from 4^49.
  const paused = operation?.replace(/\^\d+/g, '$&,');
  const question = paused ?? clue;
  if (question === undefined) return undefined;
  const signs = paused === undefined ? /[×÷]/g : /[-+×÷^%()]|of/g;
  return composed([question], ([text], language) =>
    text
      .replace(signs, (sign) => ` ${say(SIGNS[sign] ?? sign, language)} `)
      .replace(/\s+/g, ' ')
      .replace(/,? ,/g, ',')
      .replace(/^ |[, ]+$/g, ''),
  );
}

/** Where the hints so far put a number's first digit: "rows 6 to 10, column 3". */
function spokenHint({ board }: SoupView, { hinted }: Listed): Phrase {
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
  const { digits = '', found, hinted, isAnswered } = number;
  const text = found ? digits : (spokenQuestion(number) ?? spell(digits));
  const stop = composed([text], ([said]) => (/[.?!]$/.test(said) ? '' : '.'));
  const line = phrase`${QUESTION_NAMES.number} ${index + 1}: ${text}${stop}`;
  if (found)
    return phrase`${line} ${both('Found at', 'Encontrado en la')} ${spokenPlacement(found)}.`;
  const known = isAnswered
    ? phrase`${line} ${both('Answered. Find', 'Respondida. Busca')} ${spell(digits)}.`
    : line;
  if (hinted.length === 0) return known;
  return phrase`${known} ${both('It', 'Pista:')} ${spokenHint(state, number)}.`;
}

interface Facts {
  readonly state: SoupView;
  /** The most digits that a number may have. */
  readonly longest: number;
  /** What a mistake has cost, given its price in points. */
  lost(points: number): Phrase;
  /** The points or the time that the player still has. */
  readonly reserve: Phrase;
}

/** What one move did. */
export function describeEvent(event: AnyEvent, facts: Facts): Phrase | undefined {
  const { state, longest, reserve } = facts;
  const costing = (what: Phrase, points: number): Phrase =>
    phrase`${what}: ${facts.lost(points)}${state.isOver ? '' : phrase` ${reserve}`}`;
  if (event.kind === 'time-up') return undefined;
  if (event.kind === 'stray') return costing(strayRun(state), MISS_COST);
  const number = state.numbers[event.index];
  const { digits = '' } = number;
  const name = both(`number ${event.index + 1}`, `el número ${event.index + 1}`);
  switch (event.kind) {
    case 'answer':
      return number.isAnswered ? rightAnswer(spell(digits)) : wrongAnswer(event.value);
    case 'hit': {
      const answer = spokenQuestion(number) ? both(` It is ${digits}.`, ` Es ${digits}.`) : '';
      return phrase`${both('Found', '¡Encontraste')} ${name}!${answer}${leftToFind(state)}`;
    }
    case 'replaced':
      return phrase`${both('Found!', '¡Encontrado!')} ${both('Now', 'Ahora')} ${name} ${both('is', 'es')} ${spell(digits)}.`;
    case 'miss': {
      // A secret number is read as long as any may be, so that its own length is not given away.
      const read = spell(readRun(state.board, event.placement, digits.length || longest));
      return costing(both(`No, that reads ${read}`, `No, ahí dice ${read}`), MISS_COST);
    }
    case 'repeat':
      return costing(
        phrase`${both('You had already found', 'Ya habías encontrado')} ${name}`,
        REPEAT_COST,
      );
    case 'hint':
      return phrase`${both('Hint:', 'Pista:')} ${name} ${spokenHint(state, number)}.`;
  }
}

/** In a rush, a few digits change after a find. */
export function describeChanges(before: string, after: string): Phrase | undefined {
  const old = rowsOf(before);
  const rows = rowsOf(after).flatMap((digits, row) => (digits === old[row] ? [] : `${row + 1}`));
  if (rows.length === 0) return undefined;
  if (rows.length === 1) return both(`Row ${rows[0]} changed.`, `Cambió la fila ${rows[0]}.`);
  const all = allOf(rows);
  return both(`Rows ${all.en} changed.`, `Cambiaron las filas ${all.es}.`);
}

/** Where the numbers that were not found lay, once the game is over. */
export function describeRevealed({ numbers }: SoupView): Phrase[] {
  return numbers.flatMap(({ revealed }, index) =>
    revealed
      ? phrase`${both('Number', 'El número')} ${index + 1}${both(' was at', ' estaba en la')} ${spokenPlacement(revealed)}.`
      : [],
  );
}
