// Apart from `crowd`, since a forced collection makes ticks late for many seconds afterwards.
import { mib } from '../report';
import { FEW, FULL, growthRow } from '../rig/busy-server';
import { startLoad } from '../rig/load';
import { newProbe } from '../rig/probe-client';
import { startServer } from '../rig/servers';

export async function heap() {
  const probe = newProbe();
  const server = await startServer(probe.env);
  const order = startLoad();
  const empty = await probe.ask('heap');
  const heapAfter = async (count) => {
    await order('ships', { server, count });
    return (await probe.ask('heap')) - empty;
  };
  return [growthRow('heap', await heapAfter(FEW), await heapAfter(FULL - FEW), mib)];
}
