import { performance } from 'node:perf_hooks';

/**
 * Gives a list that grows by each tick's lateness: from when it was due, counted in whole periods
 * from the key that launched the ship, until its frame has been encrypted and handed to the socket.
 * It watches ssh2's channels and not the timers, so it holds however ticks are scheduled.
 */
export async function watchTicks({ launchKey, period }) {
  const { prototype } = (await import('ssh2/lib/Channel.js')).default.Channel;
  const { push, write } = prototype;
  const nextDue = new WeakMap();
  const lateness = [];

  prototype.push = function (bytes) {
    if (!nextDue.has(this) && bytes?.includes(launchKey)) {
      nextDue.set(this, performance.now() + period);
    }
    return push.call(this, bytes);
  };

  prototype.write = function (...args) {
    const result = write.apply(this, args);
    if (!nextDue.has(this)) return result;
    const now = performance.now();
    const late = now - nextDue.get(this);
    lateness.push(Math.max(0, late));
    // After a tick over half a period late, whole periods are dropped, as in lib/session/ticker.ts.
    const dropped = late > period / 2 ? Math.ceil(late / period) : 0;
    nextDue.set(this, (late < 0 ? now : nextDue.get(this)) + (dropped + 1) * period);
    return result;
  };

  return lateness;
}
