import type { Cancel } from '../../core/clock';
import type { Job } from '../../core/workers';
import { both } from '../../text/phrase';
import type { ClientContext } from '../context';

export const READING = both('Reading…', 'Leyendo…');

/** Holds back typed keys until the returned function is called. */
export function holdKeys({ screens }: Pick<ClientContext, 'screens'>): Cancel {
  let isHeld = true;
  screens.loading++;
  return () => {
    if (isHeld) screens.loading--;
    isHeld = false;
    screens.redraw();
  };
}

/** Runs a job whose result opens the next screen. Keys typed meanwhile go to that screen. */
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

/** Holds keys until a promise, such as a write, resolves. Cancelling only skips `then`. */
export function afterWaiting<Value>(
  context: Pick<ClientContext, 'screens' | 'tasks'>,
  waited: Promise<Value>,
  then: (value: Value) => void,
): Cancel {
  let isWanted = true;
  const release = holdKeys(context);
  context.tasks.await(waited, (value) => {
    release();
    if (isWanted) then(value);
  });
  return () => (isWanted = false);
}
