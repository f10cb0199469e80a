import { fold } from '../../text/keywords';
import { both } from '../../text/phrase';
import type { ValueType } from '../syntax/fields';

/** Six letters each: up, left, down, right, then each maze player's change of piece. */
export const KEY_SETS = { wasd: 'wasdqe', vi: 'khjlqe', azerty: 'zqsdae' };

/** A result screen needs these while movement keys are still arriving. */
export const RESERVED_LETTERS = 'cnrt';

export function keySetName(letters: string): string | undefined {
  return Object.entries(KEY_SETS).find(([, set]) => set === letters)?.[0];
}

export const keys: ValueType<string> = {
  expected: both(
    'wasd, vi, azerty, or six different letters other than c, n, r and t',
    'wasd, vi, azerty, o seis letras distintas que no sean c, n, r ni t',
  ),
  read(text) {
    const typed = fold(text).replace(/[,;]/g, '');
    const letters = Object.entries(KEY_SETS).find(([name]) => name === typed)?.[1] ?? typed;
    const usable = [...new Set(letters)].filter((letter) => !RESERVED_LETTERS.includes(letter));
    return /^[a-z]{6}$/.test(letters) && usable.length === 6 ? letters : undefined;
  },
  write: (letters) => keySetName(letters) ?? [...letters].join(' '),
};
