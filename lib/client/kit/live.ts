import { Alarm, type Cancel } from '../../core/clock';
import type { TaskScope } from '../../core/task-scope';
import { SMALL_CROWD } from '../../hub/rooms/limits';
import type { ClientContext } from '../context';
import type { Load } from './list';

const CROWD_PAUSE_MS = 500;

/** Batches a screen's redraws in a crowd, where each person's change would redraw for everyone. */
export class RedrawThrottle {
  private readonly next: Alarm;
  private cancelTurn?: Cancel;

  constructor(
    private readonly tasks: TaskScope,
    private readonly show: () => void,
  ) {
    this.next = new Alarm(tasks);
  }

  request(crowd: number): void {
    if (crowd <= SMALL_CROWD) return this.show();
    if (this.next.isSet) return;
    // Everyone's alarm rings at once, so the redraws are queued behind any tick.
    this.next.after(CROWD_PAUSE_MS, () => (this.cancelTurn = this.tasks.soon(this.show)));
  }

  cancel(): void {
    this.next.cancel();
    this.cancelTurn?.();
  }
}

/** Loads a list that other people change. */
export function live<Row>(
  { tasks }: Pick<ClientContext, 'tasks'>,
  rows: () => readonly Row[],
  listen: (onChange: () => void) => Cancel,
): Load<Row> {
  return (show) => {
    let shown = rows();
    const throttle = new RedrawThrottle(tasks, () => tasks.guard(() => show((shown = rows()))));
    const stopListening = listen(() => throttle.request(shown.length));
    show(shown);
    return () => {
      stopListening();
      throttle.cancel();
    };
  };
}
