import { constants, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { namesIn, orIfUnreadable } from '../../repository/disk/files';

/** A full collection is what makes a busy server's ticks late. This makes them rare and mild. */
export function tameGarbageCollection(): void {
  // Left to itself, V8 makes one every few seconds. This waits until the heap has trebled.
  setFlagsFromString('--heap-growing-percent=200');
  lowerHelperThreads();
}

/** On two cores, V8's four would crowd out the main thread. Only Linux lists a process's threads. */
function lowerHelperThreads(): void {
  const threads = orIfUnreadable([], () => namesIn('/proc/self/task')).map(Number);
  for (const thread of threads.filter((id) => id !== process.pid)) {
    try {
      setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The whole server already runs at a lower priority, or a sandbox forbids the change.
    }
  }
}
