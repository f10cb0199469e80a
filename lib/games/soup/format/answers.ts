import { field, yesOrNo } from '../../../repository/syntax/fields';
import { mismatch, quoted } from '../../../repository/syntax/problems';
import { contentRows, wordsOf } from '../../../repository/syntax/sheet';
import type { SheetReader } from '../../../repository/syntax/sheet-reader';
import type { SheetWriter } from '../../../repository/syntax/sheet-writer';
import { both } from '../../../text/phrase';
import { isQuestion, withAnswer, type Hidden } from '../rules/classic';

// The answers that were typed, in a save.

export const ANSWER_FIRST = field('answer-first', 'respuesta-primero', yesOrNo);
/** `3=56` answers the third of the list, in `[typed]` and in a history. */
export const TYPED_ANSWER = /^([1-9]\d?)=(\d{1,8})$/;

const TYPED = both('typed', 'escrito');
const LEGEND = both(
  'The answers that were typed, in order. 3=56 answers the third of the list.',
  'Las respuestas escritas, en orden. 3=56 responde a la tercera de la lista.',
);
const AN_ANSWER = both(
  'the place of a question and an answer, as in 3=56',
  'el lugar de una pregunta y una respuesta, como en 3=56',
);

/** The list with its `[typed]` answers. One that fits no question is left out, with a warning. */
export function readAnswers<Line extends Hidden>(sheet: SheetReader, list?: Line[]): Line[] {
  const section = sheet.section(TYPED);
  const numbers = [...(list ?? [])];
  for (const { line, text } of section && list ? contentRows(section) : []) {
    for (const token of wordsOf(text)) {
      const [, place = Infinity, value] = TYPED_ANSWER.exec(token)?.map(Number) ?? [];
      const number = numbers.at(place - 1);
      if (number && isQuestion(number)) numbers[place - 1] = withAnswer(number, value);
      else sheet.problems.warn(line, mismatch(quoted(token), AN_ANSWER));
    }
  }
  return numbers;
}

export function writeAnswers(sheet: SheetWriter, numbers: readonly Hidden[]): void {
  const lines = numbers.flatMap(({ wrong = [], isAnswered, digits }, index) => {
    const typed = isAnswered ? [...wrong, Number(digits)] : wrong;
    return typed.map((value) => `${index + 1}=${value}`).join(' ') || [];
  });
  if (lines.length > 0) sheet.section(TYPED, LEGEND, lines);
}
