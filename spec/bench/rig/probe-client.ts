import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { TIMER_GRAIN_MS } from '../../../lib/host/system';
import { scratchFolder } from './scratch';
import { ARROWS, TICK_MS } from './sequences';

/**
 * `env` puts probe.mjs into a Node process, and `ask` then puts one of its questions. `watcher`
 * names a function of tick-watch.mjs.
 */
export function newProbe(watcher?) {
  const path = join(scratchFolder(), 'probe');
  const ticks = { watcher, launchKey: ARROWS.right, period: TICK_MS, grain: TIMER_GRAIN_MS };
  return {
    env: {
      NODE_OPTIONS: `--expose-gc --import ${pathToFileURL(join(__dirname, 'probe.mjs'))}`,
      PROBE_SOCKET: path,
      PROBE_TICKS: JSON.stringify(ticks),
    },
    ask(question) {
      const socket = connect(path);
      socket.write(question);
      return json(socket);
    },
  };
}
