import { quoted } from '../../repository/syntax/problems';
import { both, phrase, type Phrase } from '../../text/phrase';
import { expressionOf, valueOf } from './sums/operation';

// Clues that are arithmetic, and so can be checked against their numbers.

const ASKING = /^¿?(?:(?:what is|work out|calculate|bonus|extra|cu[aá]nto es|calcula):? )?|\?$/gi;
/** More than a clue has room for. */
const LONGEST = 100;

/** None for a clue that is no arithmetic. Two if it has 1.250, which is thousands or a decimal. */
export function valuesOf(clue: string): number[] {
  if (clue.length > LONGEST) return [];
  const asked = clue.replace(ASKING, '').replace(/^[-−]/, '0-');
  const readings = new Set([asked.replace(/(?<=\d)[., ](?=\d{3}(?!\d))/g, ''), asked]);
  return [...readings].flatMap((reading) => {
    const expression = expressionOf(reading);
    return expression ? valueOf(expression) : [];
  });
}

/** Arithmetic with something to work out. */
export function isSum(clue: string): boolean {
  return /[^\d\s.,]/.test(clue) && valuesOf(clue).length > 0;
}

export function gives(clue: string, digits: string | undefined): boolean {
  return valuesOf(clue).includes(Number(digits));
}

/** Undefined for a clue that is right, or is no arithmetic. */
export function arithmeticFault(clue: string, digits: string): Phrase | undefined {
  const value = valuesOf(clue).at(0);
  if (value === undefined || gives(clue, digits)) return undefined;
  return Number.isFinite(value)
    ? phrase`${quoted(clue)} ${both('gives', 'da')} ${Number(value.toPrecision(8))}, ${both('not', 'no')} ${digits}`
    : phrase`${quoted(clue)} ${both('does not give', 'no da')} ${digits}`;
}
