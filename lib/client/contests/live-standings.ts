import { Alarm, MINUTE_MS, type Cancel } from '../../core/clock';
import { rowsSeenBy, type Viewer } from '../../hub/contests/access';
import type { Contest, ContestRow } from '../../hub/contests/contest';
import type { ClientContext } from '../context';

/** Shows as much of a contest's standings as the viewer may see, and again at each change. */
export function followStandings(
  { tasks }: Pick<ClientContext, 'tasks'>,
  contest: Contest,
  viewer: Viewer,
  show: (rows: readonly ContestRow[]) => void,
): Cancel {
  const nextMinute = new Alarm(tasks);
  let isWanted = true;
  const refresh = (rows: readonly ContestRow[]): void => {
    if (!isWanted) return;
    show(rowsSeenBy(contest, viewer, rows));
    // Refresh each minute: the time left and the clocks of absent players keep running.
    if (contest.isOpen) nextMinute.after(MINUTE_MS, () => contest.notifyChange());
  };
  const stopFollowing = contest.feed.follow((rows) => tasks.guard(() => refresh(rows)));
  tasks.await(contest.standings(), refresh);
  return () => {
    isWanted = false;
    stopFollowing();
    nextMinute.cancel();
  };
}
