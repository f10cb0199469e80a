import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './scratch';
import { ARROWS, TICK_MS } from './sequences';

/** `env` puts probe.mjs into a Node process, and `ask` then puts one of its questions. */
export function newProbe({ watchesTicks = false } = {}) {
  const path = join(scratchFolder(), 'probe');
  const ticks = { launchKey: ARROWS.right, period: TICK_MS };
  return {
    env: {
      NODE_OPTIONS: `--expose-gc --import ${pathToFileURL(join(__dirname, 'probe.mjs'))}`,
      PROBE_SOCKET: path,
      PROBE_TICKS: watchesTicks ? JSON.stringify(ticks) : undefined,
    },
    ask(question) {
      const socket = connect(path);
      socket.write(question);
      return json(socket);
    },
  };
}
