import { SMALL_CROWD } from '../../hub/rooms/limits';
import { Alarm } from '../../core/clock';
import type { ClientContext } from '../context';

const CROWD_PAUSE_MS = 500;

/** In a crowd everyone's change is news to everyone else, so a screen shows them in batches. */
export class PacedRedraw {
  private readonly next: Alarm;

  constructor(private readonly context: Pick<ClientContext, 'screens' | 'tasks'>) {
    this.next = new Alarm(context.tasks);
  }

  request(crowd: number): void {
    const { screens, tasks } = this.context;
    if (crowd <= SMALL_CROWD) return screens.redraw();
    if (this.next.isSet) return;
    // The whole crowd's alarms ring together, and their redraws must not hold up a tick.
    this.next.after(CROWD_PAUSE_MS, () =>
      tasks.soon(() => screens.top?.ticking || screens.redraw()),
    );
  }

  cancel(): void {
    this.next.cancel();
  }
}
