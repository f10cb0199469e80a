import { range } from '../../core/lists';
import { wholeNumber } from '../../repository/syntax/fields';
import { both } from '../../text/phrase';
import type { Option } from '../options';
import { SPEED } from './format';
import type { Speed } from './rules';

// What the options of the classic game and of the arcade have in common.

const HIGHEST_START = 99;

export const SPEED_CHOICE: Omit<Option<Speed>, 'help' | 'applies'> = {
  label: both('Speed', 'Velocidad'),
  flag: { name: 'speed', shape: 'slow|normal|fast', type: SPEED },
  choices: [
    ['slow', both('slow', 'lenta')],
    ['normal', 'normal'],
    ['fast', both('fast', 'rápida')],
  ],
  usual: 'normal',
};

/** The first level or wave. */
export function startingAt(flag: string): Pick<Option<number>, 'flag' | 'choices' | 'usual'> {
  return {
    flag: { name: flag, shape: 'N', type: wholeNumber(1, HIGHEST_START) },
    choices: range(12).map((index) => [index + 1, String(index + 1)]),
    usual: 1,
  };
}
