import { constants, setPriority } from 'node:os';
import { namesIn, orIfUnreadable } from '../../repository/disk/files';

/**
 * Lowers the priority of every thread but the main one. V8 collects garbage on four of them, which
 * on two cores would crowd out the ticks for up to 0.1 s. Only Linux lists a process's threads.
 */
export function putMainThreadFirst(): void {
  const threads = orIfUnreadable([], () => namesIn('/proc/self/task')).map(Number);
  for (const thread of threads.filter((id) => id !== process.pid)) {
    try {
      setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The whole server already runs at a lower priority, or a sandbox forbids the change.
    }
  }
}
