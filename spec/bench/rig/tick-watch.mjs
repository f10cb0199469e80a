// Each watcher gives a list that grows by each tick's lateness: from when it was due until its
// frame has been encrypted and handed to the socket.
import { performance } from 'node:perf_hooks';

async function channelPrototype() {
  return (await import('ssh2/lib/Channel.js')).default.Channel.prototype;
}

/**
 * Ticks are due at whole periods from the key that launched the ship. This watches only ssh2's
 * channels and ws's sockets, so it holds however ticks are scheduled.
 */
export async function watchLaunches({ launchKey, period }) {
  const nextDue = new WeakMap();
  const lateness = [];

  function hear(player, bytes) {
    if (!nextDue.has(player) && bytes?.includes?.(launchKey))
      nextDue.set(player, performance.now() + period);
  }

  const timed = (write) =>
    function (...args) {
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

  const channel = await channelPrototype();
  const { push } = channel;
  channel.push = function (bytes) {
    hear(this, bytes);
    return push.call(this, bytes);
  };
  channel.write = timed(channel.write);

  const socket = (await import('ws')).WebSocket.prototype;
  const { emit } = socket;
  socket.emit = function (event, ...args) {
    if (event === 'message') hear(this, args[0]);
    return emit.call(this, event, ...args);
  };
  socket.send = timed(socket.send);

  return lateness;
}

/**
 * For rooms, where ticks may start and stop with no key. A frame that a timer causes was due when
 * that timer was, less the whole `grain` by which the server may have rounded its deadline up.
 */
export async function watchTimers({ grain }) {
  const prototype = await channelPrototype();
  const { write } = prototype;
  const { queueMicrotask, setTimeout } = globalThis;
  const lateness = [];
  let due;
  // Frames are drawn in microtasks and sent in further ones, so this waits behind both.
  const forget = () => queueMicrotask(() => queueMicrotask(() => (due = undefined)));

  globalThis.setTimeout = (job, delay = 0, ...args) => {
    const ownDue = performance.now() + delay - grain;
    const run = () => {
      due = ownDue;
      process.nextTick(forget);
      job(...args);
    };
    return setTimeout(run, delay);
  };

  prototype.write = function (...args) {
    const result = write.apply(this, args);
    if (due !== undefined) lateness.push(performance.now() - due);
    return result;
  };

  return lateness;
}
