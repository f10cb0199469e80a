import { runSliced } from '../../core/clock';
import type { Work } from '../../core/work';
import type { Job } from '../../core/workers';
import type { Screen } from '../../ui/screen';
import type { ClientContext } from '../context';

/** Does the reading that comes before another screen. Keys that are typed meanwhile wait for it. */
export function afterReading<Args extends unknown[], Value>(
  { screens, tasks }: Pick<ClientContext, 'screens' | 'tasks'>,
  job: Job<Args, Value>,
  args: Args,
  then: (value: Value) => void,
): void {
  const from = screens.top;
  screens.loading++;
  tasks.compute(job, args, (value) => {
    screens.loading--;
    screens.redraw();
    if (screens.top === from) then(value);
  });
}

export function afterSlices<Value>(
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
