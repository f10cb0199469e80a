import { Alarm, type Cancel } from '../../core/clock';
import type { TaskScope } from '../../core/task-scope';
import { Broadcast } from '../broadcast';

/** Two hundred ships move two thousand times a second, and a table need not. */
const REFRESH_MS = 1000;

/** Standings that are worked out once for all who follow them, and not at all if nobody does. */
export class StandingsFeed<Row> {
  private rows: readonly Row[] = [];
  private followers = 0;
  private readonly updates: Broadcast;
  private readonly nextLook: Alarm;
  private lookedAt = -Infinity;

  constructor(
    private readonly tasks: TaskScope,
    private readonly workOut: () => Promise<readonly Row[]>,
  ) {
    this.updates = new Broadcast(tasks);
    this.nextLook = new Alarm(tasks);
  }

  follow(show: (rows: readonly Row[]) => void): Cancel {
    const stop = this.updates.listen(() => show(this.rows));
    this.followers++;
    return () => {
      stop();
      if (--this.followers === 0) this.nextLook.cancel();
    };
  }

  noteChange(): void {
    if (this.followers === 0 || this.nextLook.isSet) return;
    this.nextLook.at(this.lookedAt + REFRESH_MS, () => {
      this.lookedAt = this.tasks.now();
      this.tasks.await(this.workOut(), (rows) => {
        this.rows = rows;
        this.updates.send();
      });
    });
  }
}
