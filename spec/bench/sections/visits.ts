import { setTimeout as sleep } from 'node:timers/promises';
import { mib, verdict } from '../report';
import { startLoad } from '../rig/load';
import { newProbe } from '../rig/probe-client';
import { startArcade } from '../rig/servers';

const VISITS = 1000;
/** The first visits load libraries and compile code, which stay and are no leak. */
const WARM_UP_VISITS = 400;
/** Half a KiB a visit: room for code that V8 is still optimising. */
const SLACK_BYTES = 512 * 1024;
const LAST_WRITES_MS = 2000;

export async function visits() {
  const probe = newProbe();
  const server = await startArcade(probe.env);
  const order = startLoad();
  const stateAfter = async (count) => {
    await order('visits', { server, count });
    await sleep(LAST_WRITES_MS);
    return { heap: await probe.ask('heap'), timers: await probe.ask('timers') };
  };
  const before = await stateAfter(WARM_UP_VISITS);
  const after = await stateAfter(VISITS);
  return [
    {
      measure: `serve: heap after ${VISITS.toLocaleString('en')} visits`,
      ours: `${mib(before.heap)} → ${mib(after.heap)}, timers ${before.timers} → ${after.timers}`,
      target: `within ${mib(SLACK_BYTES)}`,
      result: verdict(after.heap - before.heap <= SLACK_BYTES && after.timers <= before.timers),
    },
  ];
}
