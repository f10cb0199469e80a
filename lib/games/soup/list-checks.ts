import { withoutComment } from '../../repository/syntax/lines';
import type { ProblemList } from '../../repository/syntax/problems';
import type { Row } from '../../repository/syntax/sheet';
import { both } from '../../text/phrase';
import { parseListLine } from './list-lines';

// Mistakes in a list that leave each of its lines readable.

const TAKEN_FOR_COMMENT = both(
  '"#" starts a comment, so this question is left out; to keep it, take the "#" away',
  '"#" empieza un comentario, así que esta pregunta se omite; para conservarla, quita el "#"',
);

/** `#1 4821`, `# 6 x 4 = 24` or `Question #1: 6 x 4 = 24`. A year alone is a likely comment. */
const LIKE_A_QUESTION = /^#\d\d?\W?\s+\d|[=\t] ?\d+$/;

export function warnOfComments(rows: readonly Row[], problems: ProblemList): void {
  for (const { line, text } of rows) {
    if (!text.includes('#') || parseListLine(withoutComment(text)).ok) continue;
    if (LIKE_A_QUESTION.test(text)) problems.warn(line, TAKEN_FOR_COMMENT);
  }
}

/** Each `text` is what the list shows. Two questions may well have one answer. */
export function warnOfRepeats(shown: readonly Row[], problems: ProblemList): void {
  const firstLines = new Map<string, number>();
  for (const { line, text } of shown) {
    const key = text.toLowerCase().replace(/\s/g, '').replace(/[×*·]/g, 'x');
    const first = firstLines.get(key);
    if (first === undefined) firstLines.set(key, line);
    else problems.warn(line, both(`this repeats line ${first}`, `esto repite la línea ${first}`));
  }
}
