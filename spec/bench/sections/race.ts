import { BusyServer, coreRow, latenessRow } from '../rig/busy-server';

const RACERS = 200;
const CRASHES = 10;

export async function race() {
  const spans = await BusyServer.thrice('watchTimers', async (busy) => {
    await busy.order('race', { count: RACERS });
    await busy.order('crashRacers', { count: CRASHES });
    // A race is never on disk.
    return busy.measure({ ships: RACERS - CRASHES, games: 0 });
  });
  const crowd = `A race of ${RACERS}`;
  return [latenessRow(crowd, spans), coreRow(crowd, spans)];
}
