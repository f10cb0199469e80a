import { splitLines } from '../repository/syntax/lines';
import { both } from '../text/phrase';

/** The start of a text is enough to tell. */
const MOST_READ = 4096;

export const HOW_TO_MAKE_A_SOUP = both(
  'to make a soup of this list, put the two lines "game: soup" and "[numbers]" above it',
  'para hacer una sopa con esta lista, pon encima las dos líneas "juego: sopa" y "[numeros]"',
);

/** Arithmetic, with no name in it. */
function isSumLine(line: string): boolean {
  const bare = line.replace(/^\W*\p{L}[.)]|x|\b(of|de)\b/giu, '*');
  return /[\d%)] ?[-+*×·/÷:^] ?[\d(]/.test(bare) && !/\p{L}/u.test(bare);
}

/** What most of a text's lines are, if it is a soup's list with nothing above it. */
export function bareListIn(text: string): 'sums' | 'clues' | undefined {
  const lines = splitLines(text.slice(0, MOST_READ)).filter((line) => /^\s*[^\s#]/.test(line));
  const areMost = (test: (line: string) => boolean): boolean =>
    2 * lines.filter(test).length > lines.length;
  if (areMost(isSumLine)) return 'sums';
  return areMost((line) => /= *\d+\s*$/.test(line)) ? 'clues' : undefined;
}
