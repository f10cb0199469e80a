import {
  aloud,
  both,
  capitalised,
  composed,
  phrase,
  type Phrase,
  type Words,
} from '../../../text/phrase';
import { shorten } from '../../../text/width';
import type { Notice } from '../../../ui/chrome';
import { Ink, type Style } from '../../../ui/style';
import { inWords } from '../format/arithmetic';
import { SHORT_ANSWERS } from '../format/paper';
import { foundCount, isQuestion, MISS_COST, REPEAT_COST, type SoupEvent } from '../rules/classic';
import type { Lengths } from '../rules/geometry';
import type { Listed, ScoredView, SoupView } from '../rules/view';
import type { Question, TypedGuess } from './typed-guess';

export const INK = Ink.yellow;
const CLUE_IN_MESSAGE = 24;

const NUMBER_INKS: readonly Style[] = [
  Ink.green,
  Ink.orange,
  Ink.violet,
  Ink.yellow,
  Ink.pink,
  Ink.blue,
  Ink.red,
];

/** Each listed number has a colour of its own. */
export function inkOf(index: number): Style {
  return NUMBER_INKS[index % NUMBER_INKS.length];
}

export const QUESTION_NAMES: Readonly<Record<Question, Phrase>> = {
  number: both('Number', 'Número'),
  answer: both('answer', 'respuesta'),
  orientation: both('orientation', 'orientación'),
  row: both('row', 'fila'),
  column: both('column', 'columna'),
  sense: both('direction', 'sentido'),
};

export function nameWithArticle(question: Question): Phrase {
  const { en, es } = QUESTION_NAMES[question];
  const article = question === 'number' || question === 'sense' ? 'el' : 'la';
  return both(`the ${en.toLowerCase()}`, `${article} ${es.toLowerCase()}`);
}

export const ORIENTATION_NAMES = ['vertical', 'horizontal', 'diagonal 1', 'diagonal 2'];
export const ORIENTATION_GLYPHS = ['│', '─', '\\', '/'];

export function choicesFor({ question, highest, answers: [, orientation] }: TypedGuess): Words[] {
  switch (question) {
    case 'number':
      return [both(`1–${highest}, from the list`, `1–${highest}, de la lista`)];
    case 'answer':
      return [both('in digits, then Enter', 'en cifras, y luego Enter')];
    case 'orientation':
      return ORIENTATION_NAMES.map((name, at) => `${at + 1} ${name} ${ORIENTATION_GLYPHS[at]}`);
    case 'row':
    case 'column':
      return [
        both(`1–${highest}, where its first digit is`, `1–${highest}, donde está su primera cifra`),
      ];
    case 'sense':
      return senseChoices(orientation);
  }
}

export function senseChoices(orientation: number): Phrase[] {
  return senseNames(orientation).map((name, at) => phrase`${at + 1} ${name}`);
}

export function senseNames(orientation: number): Phrase[] {
  return orientation === 1
    ? [both('downwards', 'hacia abajo'), both('upwards', 'hacia arriba')]
    : [
        both('left to right', 'de izquierda a derecha'),
        both('right to left', 'de derecha a izquierda'),
      ];
}

export const ONLY_DIGITS = both('only digits', 'solo cifras');

export function invalidAnswer(
  { question, highest }: TypedGuess,
  typed: string,
  free: Phrase,
): Notice {
  const [name, valid] = [
    nameWithArticle(question),
    question === 'answer' ? ONLY_DIGITS : phrase`1–${highest}`,
  ];
  const text = both(
    `${typed ? `"${typed}" is not valid. ` : ''}Type ${name.en}: ${valid.en}, or -1 to leave. ${free.en}`,
    `${typed ? `"${typed}" no vale. ` : ''}Escribe ${name.es}: ${valid.es}, o -1 para salir. ${free.es}`,
  );
  return { text, tone: 'warning' };
}

export const PAUSED = both('Paused', 'En pausa');
export const NO_POINTS_LOST = both('No points lost.', 'No pierdes puntos.');
export const WELCOME = both(
  'When you see a number, mark its two ends with Space, or type where it is.',
  'Cuando veas un número, marca sus extremos con Espacio o escribe dónde está.',
);
export const WELCOME_TO_CLUES = both(
  "Solve a clue. With Space, mark its answer's first digit, then its last.",
  'Resuelve una pista y marca con Espacio su primera cifra y luego la última.',
);
export const WELCOME_TO_ANSWERS = both(
  'Press Enter for a question, or type its number. Type its answer, then find it.',
  'Presiona Enter o escribe el número de una pregunta. Responde y luego busca.',
);
export const WELCOME_TO_SHORT_ANSWERS = phrase`${both('Mark an answer with Space.', 'Marca con Espacio.')} ${SHORT_ANSWERS}`;
export const ANSWER_FIRST_RULES = both(
  'With answers first, you type an answer before you look for it. A wrong one costs no points, and the score stops at 0, so you cannot lose.',
  'Al responder antes, escribes cada respuesta y después la buscas. Equivocarse al responder no cuesta puntos, y el puntaje no baja de 0: no puedes perder.',
);
export const READ_CLUES = both(
  'Space marks an answer, first digit first. Type 1, 2… to read a clue in full.',
  'Marca con Espacio, primera cifra primero. Escribe 1, 2… para leer una pista.',
);

/** A phone has no Space or Esc, so it gets its own wording. */
export const MARKING_EITHER_WAY = {
  howToTap: both(
    'Tap its two ends, or move to each and press Enter.',
    'Toca sus dos extremos, o ve a cada uno y presiona Enter.',
  ),
  marked: both(
    'One end is marked. Now mark the other end, or press Esc to cancel.',
    'Marcaste un extremo. Ahora marca el otro, o presiona Esc para cancelar.',
  ),
  markedOnPhone: both(
    'One end is marked. Mark the other, or the same one again to cancel.',
    'Marcaste un extremo. Marca el otro, o el mismo otra vez para cancelar.',
  ),
};
export const MARKING_IN_ORDER: typeof MARKING_EITHER_WAY = {
  howToTap: both(
    'Tap its first digit, then its last, or use Enter.',
    'Toca su primera cifra y luego la última, o usa Enter.',
  ),
  marked: both(
    'The first digit is marked. Now mark the last one, or press Esc to cancel.',
    'Marcaste la primera cifra. Ahora marca la última, o presiona Esc para cancelar.',
  ),
  markedOnPhone: both(
    'First digit marked. Mark the last, or the same one again to cancel.',
    'Marcaste la primera cifra. Marca la última, o la misma para cancelar.',
  ),
};
export const UNMARKED = both('Mark cancelled.', 'Marca cancelada.');

export function notARun({ shortest, longest }: Lengths): Phrase {
  if (shortest === longest) {
    return both(
      `A number is ${longest} cells in a straight line.`,
      `Un número ocupa ${longest} casillas en línea recta.`,
    );
  }
  const link = longest === shortest + 1 ? both('or', 'o') : both('to', 'a');
  const from = longest === shortest + 1 ? '' : 'de ';
  return both(
    `A number is ${shortest} ${link.en} ${longest} cells in a straight line.`,
    `Un número ocupa ${from}${shortest} ${link.es} ${longest} casillas en línea recta.`,
  );
}

const HINT_STAGES = [
  both('starts somewhere in the marked block.', 'empieza en algún lugar del bloque señalado.'),
  both(
    'starts in one of the five marked cells.',
    'empieza en una de las cinco casillas señaladas.',
  ),
  both('starts at the marked cell.', 'empieza en la casilla señalada.'),
];

export function notThere(name: Phrase): Phrase {
  return phrase`${capitalised(name)} ${both('is not there', 'no está ahí')}`;
}

export function nameOfNumber(digits: string): Phrase {
  return both(digits, `el ${digits}`);
}

/** What stands for a number until it is found, short enough for a message. */
function questionOf({ operation, clue }: Listed): Words | undefined {
  if (clue !== undefined)
    return composed([clue], ([text]) => `"${shorten(text, CLUE_IN_MESSAGE)}"`);
  return operation === undefined ? undefined : inWords(operation);
}

/** With answers first the score stops at 0, so a mistake may cost less than its price. */
export function pointsLost(cost: number, { answerFirst, score }: ScoredView): Phrase {
  if (answerFirst && score === 0) return both('no points left.', 'no te quedan puntos.');
  return both(`${cost} points lost.`, `pierdes ${cost} puntos.`);
}

export function wrongAnswer(value: number): Phrase {
  const skip = aloud(both(', or press Enter to skip it', ', o Enter para saltarla'), '');
  return phrase`${both(`It is not ${value}. Type another answer`, `No es ${value}. Escribe otra respuesta`)}${skip}.`;
}

/** `shown` is the answer as the board hides it. */
export function rightAnswer(shown: Words): Phrase {
  return phrase`${both('Correct! Now find', '¡Correcto! Ahora busca')} ${shown}.`;
}

export function strayRun({ numbers, answerFirst }: SoupView): Phrase {
  if (answerFirst)
    return both(
      'Those digits are not an answer that you have typed',
      'Esas cifras no son una respuesta que hayas escrito',
    );
  return numbers.some(isQuestion)
    ? both(
        'Those digits, in that order, are not an answer',
        'Esas cifras, en ese orden, no son un resultado',
      )
    : both('Those digits are not on the list', 'Esas cifras no están en la lista');
}

/** To follow the news of a find. Empty after the last. */
export function leftToFind(state: SoupView): Words {
  const left = state.numbers.length - foundCount(state);
  return left === 0 ? '' : both(` ${left} to go.`, left === 1 ? ' Falta 1.' : ` Faltan ${left}.`);
}

/** For the modes that are played for points. An operation stands for its answer until that is found. */
export function feedback(event: SoupEvent, state: ScoredView): Notice {
  const costing = (what: Phrase, cost: number): Notice => ({
    text: phrase`${what}: ${pointsLost(cost, state)}`,
    tone: 'bad',
  });
  if (event.kind === 'stray') return costing(strayRun(state), MISS_COST);
  const { digits, hints } = state.numbers[event.index];
  const question = questionOf(state.numbers[event.index]);
  const name = digits
    ? nameOfNumber(digits)
    : phrase`${both('the answer to', 'el resultado de')} ${question ?? ''}`;
  switch (event.kind) {
    case 'answer':
      return digits
        ? { text: rightAnswer(name), tone: 'good' }
        : { text: wrongAnswer(event.value), tone: 'bad' };
    case 'hit': {
      const found =
        question && !state.answerFirst
          ? phrase`${both('Correct!', '¡Correcto!')} ${question} = ${digits?.replace(/^0(?=\d$)/, '') ?? ''}.`
          : foundNumber(name);
      return { text: phrase`${found}${leftToFind(state)}`, tone: 'good' };
    }
    case 'miss':
      return costing(notThere(name), MISS_COST);
    case 'repeat':
      return costing(
        phrase`${both('You had already found', 'Ya habías encontrado')} ${name}`,
        REPEAT_COST,
      );
    case 'hint':
      return {
        text: phrase`${both('Hint:', 'Pista:')} ${name} ${HINT_STAGES[hints - 1]}`,
        tone: 'warning',
      };
  }
}

export function foundNumber(name: Phrase): Phrase {
  return phrase`${both('Found', '¡Encontraste')} ${name}!`;
}
