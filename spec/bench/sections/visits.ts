import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { mib, verdict } from '../report';
import { startLoad } from '../rig/load';
import { newProbe } from '../rig/probe-client';
import { startServer } from '../rig/servers';

const VISITS = 1000;
/** The first visits load libraries and fill caches, which stay and are no leak. */
const WARM_UP_VISITS = 400;
/** About 130 bytes a visit, for V8's own bookkeeping. */
const SLACK_BYTES = 128 * 1024;
const LAST_WRITES_MS = 2000;

/** V8 goes on optimising for thousands of visits, so its code is counted apart from the data. */
function weigh(snapshotFile) {
  const { snapshot, nodes } = JSON.parse(readFileSync(snapshotFile, 'utf8'));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const bytes = { code: 0, data: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const isCode = types[type][nodes[node + type]] === 'code';
    bytes[isCode ? 'code' : 'data'] += nodes[node + size];
  }
  return bytes;
}

export async function visits() {
  const probe = newProbe();
  const server = await startServer(probe.env);
  const order = startLoad();
  const stateAfter = async (count) => {
    await order('visits', { server, count });
    await sleep(LAST_WRITES_MS);
    return { timers: await probe.ask('timers'), ...weigh(await probe.ask('snapshot')) };
  };
  const before = await stateAfter(WARM_UP_VISITS);
  const after = await stateAfter(VISITS);
  const change = (figure, describe) => `${describe(before[figure])} → ${describe(after[figure])}`;
  return [
    {
      measure: `A server's heap after ${VISITS.toLocaleString('en')} visits`,
      ours: `data ${change('data', mib)}; code ${change('code', mib)}; timers ${change('timers', String)}`,
      target: `data within ${SLACK_BYTES / 1024} KiB`,
      result: verdict(after.data - before.data <= SLACK_BYTES && after.timers <= before.timers),
    },
  ];
}
