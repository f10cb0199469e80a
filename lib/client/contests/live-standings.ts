import type { Contest, ContestRow } from '../../arcade/contests/contest';
import { Alarm, type Cancel } from '../../core/clock';
import type { ClientContext } from '../context';

/** Two hundred ships move two thousand times a second, and a table need not. */
const REFRESH_MS = 1000;
/** For the time that is left. */
const MINUTE_MS = 60_000;

/** A contest's standings, kept up to date for as long as a screen shows them. */
export class LiveStandings {
  rows: readonly ContestRow[] = [];
  private readonly nextLook: Alarm;
  private stopListening?: Cancel;
  private lookedAt = -Infinity;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'tasks'>,
    private readonly contest: Contest,
  ) {
    this.nextLook = new Alarm(context.tasks);
  }

  follow(isShown: boolean): void {
    this.stopListening?.();
    this.nextLook.cancel();
    this.stopListening = isShown
      ? this.contest.listen(() => this.lookAfter(REFRESH_MS))
      : undefined;
    if (isShown) this.look();
  }

  private lookAfter(delay: number): void {
    this.nextLook.at(this.lookedAt + delay, () => this.look());
  }

  private look(): void {
    const { screens, tasks } = this.context;
    this.lookedAt = tasks.now();
    if (this.contest.isOpen) this.lookAfter(MINUTE_MS);
    tasks.await(this.contest.standings(), (rows) => {
      this.rows = rows;
      screens.redraw();
    });
  }
}
