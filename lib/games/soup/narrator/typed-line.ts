import { normalized } from '../../../text/normal-form';
import { both, capitalised, joined, phrase, type Phrase } from '../../../text/phrase';
import {
  nameWithArticle,
  ONLY_DIGITS,
  ORIENTATION_NAMES,
  QUESTION_NAMES,
  senseChoices,
} from '../ui/text';
import { ANSWER_BEFORE_SEARCH, QUESTIONS, type TypedGuess } from '../ui/typed-guess';

// The five entries of a guess, as they are asked for and typed in plain mode.

const ORIENTATIONS = both(
  '1 vertical, 2 horizontal, 3 diagonal going down to the right, 4 diagonal going up to the right',
  '1 vertical, 2 horizontal, 3 diagonal que baja hacia la derecha, 4 diagonal que sube hacia la derecha',
);

export const HOW_TO_GUESS = both(
  "To guess, type five entries, on one line or one by one: the number's place in the list, its orientation, the row and column of its first digit, and its direction.",
  'Para responder, escribe cinco datos, en una línea o de uno en uno: el lugar del número en la lista, su orientación, la fila y la columna de su primera cifra, y su sentido.',
);
export const HOW_TO_ANSWER = both(
  'Answer each question before you look for it: type its place in the list, a space and the answer. You may answer them all first.',
  'Responde cada pregunta antes de buscarla: escribe su lugar en la lista, un espacio y la respuesta. Puedes responderlas todas primero.',
);
export const CODES = [
  phrase`${both('The orientations are', 'Las orientaciones son')} ${ORIENTATIONS}.`,
  both(
    'Direction 1 is left to right, or downwards in a column. Direction 2 is the other way.',
    'El sentido 1 es de izquierda a derecha, o hacia abajo en una columna. El sentido 2 es el contrario.',
  ),
  both(
    'To leave, type -1 in place of any entry.',
    'Para dejar la partida, escribe -1 en lugar de cualquier dato.',
  ),
];

/** Split at spaces, commas and "=". "diagonal 1" is one entry, and a final full stop is dropped. */
export function entriesIn(line: string): string[] {
  const tidy = normalized(line, 'NFKC').toLowerCase().replace(/\.$/, '');
  return tidy.match(/diagonal [12](?!\d)|[^\s,;=]+/g) ?? [];
}

/** Empty unless every entry is a whole number. */
export function wholeNumbersIn(line: string): number[] {
  const entries = entriesIn(line);
  return entries.every((entry) => /^\d+$/.test(entry)) ? entries.map(Number) : [];
}

export function looksLikeEntries(entries: readonly string[]): boolean {
  return /\d/.test(entries[0] ?? '') || ORIENTATION_NAMES.includes(entries[0]);
}

/** Puts one entry where `guess` reads it. An orientation may be given by its name. */
export function typeEntry(guess: TypedGuess, entry: string): void {
  const named = guess.question === 'orientation' ? ORIENTATION_NAMES.indexOf(entry) : -1;
  guess.typed = named < 0 ? entry : String(named + 1);
}

/** Tries a line on a copy of `guess`, so that a line with a mistake has no effect at all. */
export function mistakeIn(entries: readonly string[], guess: TypedGuess): Phrase | undefined {
  const trial = guess.copy();
  if (entries.length > QUESTIONS.length - trial.answers.length) {
    return both(
      'Those are too many entries: a guess has five.',
      'Son demasiados datos: una respuesta lleva cinco.',
    );
  }
  for (const [at, entry] of entries.entries()) {
    // Otherwise the orientation of a whole guess would count as a wrong answer.
    if (trial.question === 'answer' && at < entries.length - 1) return ANSWER_BEFORE_SEARCH;
    typeEntry(trial, entry);
    const { kind } = trial.answer();
    if (kind === 'invalid' || (kind === 'leave' && entries.length > 1))
      return outOfRange(trial, entry);
  }
  return undefined;
}

/** "Orientation?", followed by what it takes for someone who may not know. */
export function ask(guess: TypedGuess, withChoices: boolean): Phrase {
  const { en, es } = capitalised(QUESTION_NAMES[guess.question]);
  const isPlace = withChoices && guess.question === 'row';
  const question = isPlace
    ? both(`${en} of its first digit?`, `¿${es} de su primera cifra?`)
    : both(`${en}?`, `¿${es}?`);
  const choices = withChoices ? choicesOf(guess) : undefined;
  return choices ? phrase`${question} ${choices}.` : question;
}

function choicesOf({ question, answers: [, orientation] }: TypedGuess): Phrase | undefined {
  if (question === 'orientation') return ORIENTATIONS;
  return question === 'sense' ? joined(senseChoices(orientation), ', ') : undefined;
}

function outOfRange(guess: TypedGuess, entry: string): Phrase {
  const name = nameWithArticle(guess.question);
  const valid =
    guess.question === 'answer'
      ? ONLY_DIGITS
      : (choicesOf(guess) ?? both(`1 to ${guess.highest}`, `un número del 1 al ${guess.highest}`));
  return both(
    `${entry} is not valid. For ${name.en}, type ${valid.en}.`,
    `${entry} no vale. Para ${name.es}, escribe ${valid.es}.`,
  );
}
