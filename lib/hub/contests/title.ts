import { both } from '../../text/phrase';
import { widthOf } from '../../text/width';
import { CONTEST_LIMITS as LIMITS } from './limits';

/** Accents can be heaped on one letter, and take no columns. */
const TITLE_CODE_UNITS = LIMITS.titleColumns * 4;

export const LONG_TITLE = both(
  `A title may have at most ${LIMITS.titleColumns} characters.`,
  `Un título puede tener como mucho ${LIMITS.titleColumns} caracteres.`,
);

export function isTooLong(title: string): boolean {
  return widthOf(title) > LIMITS.titleColumns || title.length > TITLE_CODE_UNITS;
}
