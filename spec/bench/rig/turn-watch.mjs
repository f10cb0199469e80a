import { readFileSync } from 'node:fs';
import { constants, performance, PerformanceObserver } from 'node:perf_hooks';
import { clearInterval, setInterval } from 'node:timers';

/** This thread's CPU time, to a tick of the kernel's. */
const cpuMs = () => parseInt(readFileSync('/proc/thread-self/schedstat', 'latin1')) / 1e6;

/**
 * Times the event loop's turns, as the gaps between the runs of a 1 ms timer. The function that it
 * gives stops it, and gives each turn's `wall` and `cpu` time, less any full garbage collection.
 */
export function watchTurns() {
  const marks = [];
  const collections = [];
  const mark = () => marks.push({ at: performance.now(), cpu: cpuMs() });
  const observer = new PerformanceObserver((list) => collections.push(...list.getEntries()));
  observer.observe({ entryTypes: ['gc'] });
  const timer = setInterval(mark, 1);
  mark();
  return () => {
    mark();
    clearInterval(timer);
    const full = [...collections, ...observer.takeRecords()].filter(
      ({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR,
    );
    observer.disconnect();
    return marks.slice(1).map((end, index) => {
      const start = marks[index];
      const aside = full
        .filter(({ startTime }) => startTime >= start.at && startTime < end.at)
        .reduce((sum, { duration }) => sum + duration, 0);
      return { wall: end.at - start.at - aside, cpu: Math.max(0, end.cpu - start.cpu - aside) };
    });
  };
}
