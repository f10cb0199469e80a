import { BusyServer, latenessRow } from '../rig/busy-server';

const SHIPS = 30;
const MAZES = 10;

export async function thinkers() {
  const spans = await BusyServer.thrice('watchLaunches', async (busy) => {
    await busy.order('ships', { count: SHIPS });
    await busy.order('mazes', { count: MAZES });
    return busy.measure({ ships: SHIPS });
  });
  return [latenessRow(`${SHIPS} ships and ${MAZES} hard mazes`, spans)];
}
