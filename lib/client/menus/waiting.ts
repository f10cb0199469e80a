import { runSliced } from '../../core/clock';
import type { Work } from '../../core/work';
import type { Screen } from '../../ui/screen';
import type { ClientContext } from '../context';

/**
 * Does the reading that comes before another screen, and goes on unless the player has moved on.
 * In plain mode, lines that were typed ahead wait for it.
 */
export function afterReading<Value>(
  { screens, tasks, say }: Pick<ClientContext, 'screens' | 'tasks' | 'say'>,
  work: Work<Value>,
  then: (value: Value) => void,
): void {
  const from = screens.top;
  const waiting: Screen = {
    update: () => undefined,
    draw: () => undefined,
    hints: () => [],
    outline: () => ({ title: '', isBusy: true }),
  };
  if (say) screens.push(waiting);
  runSliced(tasks, work, (value) => {
    screens.remove(waiting);
    if (screens.top === from) then(value);
  });
}
