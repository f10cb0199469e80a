import { both } from '../../text/phrase';
import { widthOf } from '../../text/width';

/** docs/contests.md states each of these. */
export const CONTEST_LIMITS = {
  openAPlayer: 10,
  entrants: 500,
  titleColumns: 40,
  usualMinutes: 24 * 60,
  mostDays: 14,
};

/** Accents can be heaped on one letter, and take no columns. */
const TITLE_CODE_UNITS = CONTEST_LIMITS.titleColumns * 4;

export const LONG_TITLE = both(
  `A title may have at most ${CONTEST_LIMITS.titleColumns} characters.`,
  `Un título puede tener como mucho ${CONTEST_LIMITS.titleColumns} caracteres.`,
);

export function isTooLong(title: string): boolean {
  return widthOf(title) > CONTEST_LIMITS.titleColumns || title.length > TITLE_CODE_UNITS;
}
