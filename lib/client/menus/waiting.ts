import type { Cancel } from '../../core/clock';
import type { Job } from '../../core/workers';
import { both } from '../../text/phrase';
import type { ClientContext } from '../context';

export const READING = both('Reading…', 'Leyendo…');

/** Keys that are typed wait until the function that this gives is first called. */
export function holdKeys({ screens }: Pick<ClientContext, 'screens'>): Cancel {
  let isHeld = true;
  screens.loading++;
  return () => {
    if (isHeld) screens.loading--;
    isHeld = false;
    screens.redraw();
  };
}

/** Does the reading that comes before another screen. Keys that are typed meanwhile wait for it. */
export function afterReading<Args extends unknown[], Value>(
  context: Pick<ClientContext, 'screens' | 'tasks'>,
  job: Job<Args, Value>,
  args: Args,
  then: (value: Value) => void,
): void {
  const from = context.screens.top;
  const release = holdKeys(context);
  context.tasks.compute(job, args, (value) => {
    release();
    if (context.screens.top === from) then(value);
  });
}
