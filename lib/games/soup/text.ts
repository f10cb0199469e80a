import { both, phrase, type Phrase } from '../../text/phrase';
import type { Notice } from '../../ui/chrome';
import { Ink, type Style } from '../../ui/style';
import { HIGHEST, type Question } from './typed-guess';
import { foundCount, MISS_COST, REPEAT_COST, type SoupEvent, type SoupState } from './rules';
import { SOUP } from './game';

export const TITLE = SOUP.title;
export const INK = Ink.yellow;

/** One for each listed number. */
export const NUMBER_INKS: readonly Style[] = [
  Ink.green,
  Ink.orange,
  Ink.violet,
  Ink.yellow,
  Ink.pink,
  Ink.blue,
  Ink.red,
];

export const QUESTION_NAMES: Readonly<Record<Question, Phrase>> = {
  number: both('Number', 'Número'),
  orientation: both('orientation', 'orientación'),
  row: both('row', 'fila'),
  column: both('column', 'columna'),
  sense: both('sense', 'sentido'),
};

export const ORIENTATION_NAMES = ['vertical', 'horizontal', 'diagonal 1', 'diagonal 2'];
export const ORIENTATION_GLYPHS = ['│', '─', '\\', '/'];

export function choicesFor(question: Question, orientation: number | undefined): Phrase {
  switch (question) {
    case 'number':
      return both('1–7, from the list', '1–7, de la lista');
    case 'orientation': {
      const all = ORIENTATION_NAMES.map(
        (name, at) => `${at + 1} ${name} ${ORIENTATION_GLYPHS[at]}`,
      );
      return phrase`${all.join('  ')}`;
    }
    case 'row':
    case 'column':
      return both('1–15, where its first digit is', '1–15, donde está su primera cifra');
    case 'sense':
      return orientation === 1
        ? both('1 downwards  2 upwards', '1 hacia abajo  2 hacia arriba')
        : both(
            '1 left to right  2 right to left',
            '1 de izquierda a derecha  2 de derecha a izquierda',
          );
  }
}

export function invalidAnswer(question: Question, typed: string): Notice {
  const [name, valid] = [QUESTION_NAMES[question], `1–${HIGHEST[question]}`];
  const article = question === 'number' || question === 'sense' ? 'el' : 'la';
  const text = both(
    `${typed ? `"${typed}" is not valid. ` : ''}Type the ${name.en.toLowerCase()}: ${valid}, or -1 to leave. No points lost.`,
    `${typed ? `"${typed}" no vale. ` : ''}Escribe ${article} ${name.es.toLowerCase()}: ${valid}, o -1 para salir. No pierdes puntos.`,
  );
  return { text, tone: 'warning' };
}

export const WELCOME = both(
  'Spot a number? Mark its two ends with Space, or type the five answers.',
  '¿Ves un número? Marca sus extremos con Espacio, o teclea las cinco respuestas.',
);
export const MARKED = both(
  'One end is marked. Move to the other and mark it too; Esc drops it.',
  'Extremo marcado. Ve al otro y márcalo también; Esc lo suelta.',
);
export const UNMARKED = both('Mark dropped. No points lost.', 'Marca anulada. No pierdes puntos.');
export const NOT_A_RUN = both(
  'A number is 3 or 4 cells in a straight line. No points lost.',
  'Un número ocupa 3 o 4 casillas en línea recta. No pierdes puntos.',
);
export const HINT_WARNING = both(
  'A hint makes this a practice game: it will not enter the best scores.',
  'Con una pista la partida pasa a ser de práctica: no entrará en los mejores puntajes.',
);
export const NO_MORE_HINTS = both(
  'There are no more hints for that number.',
  'No quedan más pistas para ese número.',
);

const HINT_STAGES = [
  both('starts somewhere in the marked block.', 'empieza en algún lugar del bloque señalado.'),
  both(
    'starts in one of the five marked cells.',
    'empieza en una de las cinco casillas señaladas.',
  ),
  both('starts at the marked cell.', 'empieza en la casilla señalada.'),
];

export function feedback(event: SoupEvent, state: SoupState): Notice {
  const lost = (cost: number): Phrase => both(`${cost} points lost.`, `pierdes ${cost} puntos.`);
  if (event.kind === 'stray') {
    const what = both('That run is no listed number', 'Esas cifras no son un número de la lista');
    return { text: phrase`${what}: ${lost(MISS_COST)}`, tone: 'bad' };
  }
  const { digits, hints } = state.numbers[event.index];
  switch (event.kind) {
    case 'hit': {
      const left = state.numbers.length - foundCount(state);
      const rest = both(` ${left} to go.`, left === 1 ? ' Falta 1.' : ` Faltan ${left}.`);
      const found = both(`Found ${digits}!`, `¡Encontraste el ${digits}!`);
      return { text: phrase`${found}${left > 0 ? rest : ''}`, tone: 'good' };
    }
    case 'miss': {
      const what = both(`${digits} is not there`, `El ${digits} no está ahí`);
      return { text: phrase`${what}: ${lost(MISS_COST)}`, tone: 'bad' };
    }
    case 'repeat': {
      const what = both(`${digits} is already found`, `Ya habías encontrado el ${digits}`);
      return { text: phrase`${what}: ${lost(REPEAT_COST)}`, tone: 'bad' };
    }
    case 'hint': {
      const which = both(`Hint: ${digits}`, `Pista: el ${digits}`);
      return { text: phrase`${which} ${HINT_STAGES[hints - 1]}`, tone: 'warning' };
    }
  }
}
