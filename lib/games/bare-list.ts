import { splitLines } from '../repository/syntax/lines';
import { both } from '../text/phrase';

/** Only this many characters of a text are examined. */
const MOST_READ = 4096;

export const HOW_TO_MAKE_A_SOUP = both(
  'to make a soup of this list, put the two lines "game: soup" and "[numbers]" above it',
  'para hacer una sopa con esta lista, pon encima las dos líneas "juego: sopa" y "[numeros]"',
);

/** Whether a line is arithmetic with no words in it. */
function isSumLine(line: string): boolean {
  const bare = line.replace(/^\W*\p{L}[.)]|x|\b(of|de)\b/giu, '*');
  return /[\d%)] ?[-+*×·/÷:^] ?[\d(]/.test(bare) && !/\p{L}/u.test(bare);
}

/** Recognises a soup's list that lacks its header, so that the error can say what to add. */
export function bareListIn(text: string): 'sums' | 'clues' | undefined {
  const lines = splitLines(text.slice(0, MOST_READ)).filter((line) => /^\s*[^\s#]/.test(line));
  const areMost = (test: (line: string) => boolean): boolean =>
    2 * lines.filter(test).length > lines.length;
  if (areMost(isSumLine)) return 'sums';
  return areMost((line) => /= *\d+\s*$/.test(line)) ? 'clues' : undefined;
}

const SOUP_HEADER = 'game: soup\n[numbers]\n';
export const SOUP_HEADER_LINES = 2;

export const NOT_A_LIST = both(
  'this is neither a save, which has a line "game:", nor a list with one question on each line and its answer last, such as "Days in a year = 365"',
  'no es una partida, que tiene una línea "juego:", ni una lista con una pregunta por línea y su respuesta al final, como "Días de un año = 365"',
);

export function namesAGame(text: string): boolean {
  return /^\W*(game|juego)\W*[:=]/im.test(text);
}

const TOTAL = /^\W*(total|suma?)[\s=:;,]+\d+\W*$/i;

/** Without a spreadsheet's quotes round an answer, or its decimals in 56.0. */
function plainRow(line: string): string {
  return line.length > MOST_READ ? line : line.replace(/([\t;,]) ?"?(\d+)([.,]00?)?"?$/, '$1$2');
}

/** A bare list, or a spreadsheet's two columns, as a soup's file. */
export function listAsSoup(
  text: string,
): { text: string; heading: string; total?: string } | undefined {
  const rows = splitLines(text.trimEnd()).map(plainRow);
  const total = TOTAL.test(rows[rows.length - 1].slice(0, MOST_READ)) ? rows.pop() : undefined;
  // Lines with no digit above the first question are a title, or the columns' headings.
  const first = rows.findIndex((line) => /\d/.test(line));
  const list = rows.map((line, at) => (at < first ? '' : line)).join('\n');
  const heading = rows.slice(0, first).join(' ').trim().replace(/\s+/g, ' ');
  const isQuestion = (line: string): boolean =>
    isSumLine(line) || /[=\t;,] *\d+[\s;,]*$/.test(line);
  return splitLines(list.slice(0, MOST_READ)).some(isQuestion)
    ? { text: SOUP_HEADER + list, heading, total }
    : undefined;
}
