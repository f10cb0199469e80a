import type { Mode } from '../../games/mode';
import { withDefaults, type Options } from '../../games/options';

/** As in a daily game, the default rival is the computer. In a task it is the easiest, since a loss lowers a mark. */
export function optionsOfContest(mode: Mode, given: Options, isTask: boolean): Options {
  const { rivals } = mode;
  const easiest = isTask && rivals ? { [rivals.option]: Object.keys(rivals.levels)[0] } : {};
  return withDefaults(mode.options, { ...easiest, ...given }, 'inDaily');
}
