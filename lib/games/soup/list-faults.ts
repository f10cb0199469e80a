import { mismatch, quoted } from '../../repository/syntax/problems';
import { both, phrase, type Phrase } from '../../text/phrase';
import { isSum, valuesOf } from './clue-sums';
import { ANY_LENGTHS } from './geometry';

// What is wrong with one line of a list, in the words of its cause.

const { shortest, longest } = ANY_LENGTHS;

const LINE_SHAPES = both(
  'a number of 2 to 6 digits, as in "4821", "any clue = 4821", "4821 found" or "4821 found 3 5 horizontal 1"',
  'un número de 2 a 6 cifras, como en "4821", "una pista = 4821", "4821 encontrado" o "4821 encontrado 3 5 horizontal 1"',
);
const HIDES_ONLY = both(
  `a board hides only whole numbers of ${shortest} to ${longest} digits, with no sign`,
  `un tablero solo esconde números enteros de ${shortest} a ${longest} cifras, sin signo`,
);
export const SEVERAL_NUMBERS = both(
  'this line has several numbers; give each its own line, and put "=" after a clue',
  'esta línea tiene varios números; pon cada uno en su línea, con "=" tras la pista',
);
export const SECOND_EQUALS = both(
  'this line has a second "=", as if it held two questions; give each its own line',
  'esta línea tiene un segundo "=", como si llevara dos preguntas; pon cada una en su línea',
);

export function inTwoWays(typed: string, digits: string): Phrase {
  return both(
    `${typed} can be read in two ways, as a decimal or as ${digits}; a board hides only the latter, so write it with no separator`,
    `${typed} se puede leer de dos formas, como decimal o como ${digits}; el tablero solo esconde este último, así que escríbelo sin separador`,
  );
}

export function tooLong(width: number, kept: string): Phrase {
  return both(
    `only ${width} characters fit, so this clue is read as "${kept}"`,
    `solo caben ${width} caracteres, así que esta pista se lee como "${kept}"`,
  );
}

/** Why `answer` is no number for a list. With no `question`, it is all that the line has. */
export function answerFault(line: string, question: string, answer: string): Phrase {
  const shown = quoted(answer);
  if (/^\d$/.test(answer))
    return phrase`${shown} ${both('has only one digit', 'tiene una sola cifra')}; ${HIDES_ONLY}`;
  if (/^\d{7,}$|^\d{1,3}([., ]\d{3}){2,}$/.test(answer))
    return phrase`${shown} ${both('has too many digits', 'tiene demasiadas cifras')}; ${HIDES_ONLY}`;
  if (/^[-−]\d+$/.test(answer))
    return phrase`${shown} ${both('is negative', 'es negativo')}; ${HIDES_ONLY}`;
  if (question === '') return loneFault(line, answer);
  if (/^[\s?¿_.…]*$/.test(answer)) return noAnswer(question);
  if (/^\d*[.,/⁄]\d+$/.test(answer))
    return phrase`${shown} ${both('is not whole', 'no es entero')}; ${HIDES_ONLY}`;
  if (!/\d/.test(answer) || /found|encontrado/i.test(answer))
    return mismatch(quoted(line), LINE_SHAPES);
  const alone = both(
    'the number alone; a unit or a sign goes in the clue',
    'solo el número; la unidad o el signo van en la pista',
  );
  return mismatch(phrase`${shown} ${both('as the answer', 'como respuesta')}`, alone);
}

function loneFault(line: string, text: string): Phrase {
  if (isSum(text)) return noAnswer(text);
  if (/^\d+([\s,;.|]+\d+)+$/.test(text)) return SEVERAL_NUMBERS;
  const [, clue, digits] = /^(.*?[^\s:–-])[\s:–-]+(\d{2,6})$/.exec(text) ?? [];
  if (!digits || /found|encontrado/i.test(text)) return mismatch(quoted(line), LINE_SHAPES);
  return both(
    `there is no "=" between the clue and its number; write "${clue} = ${digits}"`,
    `falta el "=" entre la pista y su número; escribe "${clue} = ${digits}"`,
  );
}

function noAnswer(question: string): Phrase {
  const value = valuesOf(question).find(Number.isInteger);
  const ending = `"= ${value ?? 4821}"`;
  return both(
    `${quoted(question)} has no answer; end the line with it, as in ${ending}`,
    `${quoted(question)} no tiene respuesta; ponla al final de la línea, como en ${ending}`,
  );
}
