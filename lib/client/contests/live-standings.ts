import { rowsSeenBy, type Viewer } from '../../hub/contests/access';
import type { Contest, ContestRow } from '../../hub/contests/contest';
import { Alarm, MINUTE_MS, type Cancel } from '../../core/clock';
import type { ClientContext } from '../context';

/** As much of a contest's standings as the viewer may see, kept up to date for as long as a screen shows them. */
export class LiveStandings {
  rows: readonly ContestRow[] = [];
  private readonly nextMinute: Alarm;
  private stopFollowing?: Cancel;

  constructor(
    private readonly context: Pick<ClientContext, 'screens' | 'tasks'>,
    private readonly contest: Contest,
    private readonly viewer: Viewer,
  ) {
    this.nextMinute = new Alarm(context.tasks);
  }

  follow(isShown: boolean): void {
    const { contest } = this;
    const { tasks } = this.context;
    const show = (rows: readonly ContestRow[]): void => tasks.guard(() => this.show(rows));
    this.stopFollowing?.();
    this.nextMinute.cancel();
    this.stopFollowing = isShown ? contest.feed.follow(show) : undefined;
    if (isShown) tasks.await(contest.standings(), show);
  }

  private show(rows: readonly ContestRow[]): void {
    const { contest } = this;
    this.rows = rowsSeenBy(contest, this.viewer, rows);
    this.context.screens.redraw();
    // For the time that is left, and that of the tries whose players are away.
    if (contest.isOpen && this.stopFollowing)
      this.nextMinute.after(MINUTE_MS, () => contest.notifyChange());
  }
}
