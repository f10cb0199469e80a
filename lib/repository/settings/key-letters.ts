import { fold } from '../../text/keywords';
import { isLetter, latinKeyOf, plainForm } from '../../text/layouts';
import { both } from '../../text/phrase';
import type { ValueType } from '../syntax/fields';

/** Six letters each: up, left, down, right, then each maze player's change of piece. */
export const KEY_SETS = { wasd: 'wasdqe', vi: 'khjlqe', azerty: 'zqsdae' };

/** A result screen needs these while movement keys are still arriving. */
export const RESERVED_LETTERS = 'cnrt';

export function keySetName(letters: string): string | undefined {
  return Object.entries(KEY_SETS).find(([, set]) => set === letters)?.[0];
}

/** Far more than six letters and their separators. */
const LONGEST = 100;

function lettersIn(text: string): string[] {
  const typed = text.length > LONGEST ? [] : [...text.normalize('NFC')];
  // One by one, since a capital sigma at the end of a word would become another letter.
  return typed.map((one) => plainForm(one).toLowerCase()).filter((one) => !/[\s,;_-]/.test(one));
}

export const keys: ValueType<string> = {
  expected: both(
    'wasd, vi, azerty, or six different letters that are not on the C, N, R or T keys',
    'wasd, vi, azerty, o seis letras distintas que no estén en las teclas C, N, R ni T',
  ),
  read(text) {
    const letters = lettersIn(text);
    const named = Object.entries(KEY_SETS).find(([name]) => name === fold(letters.join('')));
    if (named) return named[1];
    const names = new Set(letters.filter(isLetter).map((letter) => latinKeyOf(letter)));
    const usable = [...names].filter((name) => !RESERVED_LETTERS.includes(name));
    return letters.length === 6 && usable.length === 6 ? letters.join('') : undefined;
  },
  write: (letters) => keySetName(letters) ?? [...letters].join(' '),
};
