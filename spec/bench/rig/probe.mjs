// Preloaded into the binary, so that the product needs no hook. It answers one question a
// connection on a Unix socket, and never keeps the process alive.
import { createServer } from 'node:net';
import { performance } from 'node:perf_hooks';
import { writeHeapSnapshot } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import * as watchers from './tick-watch.mjs';
import { watchTurns } from './turn-watch.mjs';

const ticks = JSON.parse(process.env.PROBE_TICKS);
const lateness = isMainThread && ticks.watcher ? await watchers[ticks.watcher](ticks) : [];
let span;
let endTurns;

const ANSWERS = {
  timers: () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,

  /** What is still reachable, with the typed arrays and buffers that lie outside V8's heap. */
  heap() {
    // The second collection frees what the first one's finalizers let go.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  },

  snapshot: () => writeHeapSnapshot(`${process.env.PROBE_SOCKET}.heapsnapshot`),

  beginTurns() {
    endTurns = watchTurns();
    return true;
  },

  endTurns: () => endTurns(),

  begin() {
    lateness.length = 0;
    span = { start: performance.now(), cpu: process.cpuUsage() };
    return true;
  },

  end() {
    const { user, system } = process.cpuUsage(span.cpu);
    return { lateness, cpuMs: (user + system) / 1000, wallMs: performance.now() - span.start };
  },
};

// A server's worker threads preload this too.
if (isMainThread)
  createServer((socket) =>
    socket.once('data', (question) => socket.end(JSON.stringify(ANSWERS[question]()))),
  )
    .listen(process.env.PROBE_SOCKET)
    .unref();
