import { BusyServer, coreRow, latenessRow } from '../rig/busy-server';

const RACERS = 200;
const LEAVERS = 10;

export async function race() {
  const spans = await BusyServer.thrice('watchTimers', async (busy) => {
    await busy.order('race', { count: RACERS });
    const during = () => busy.order('giveUp', { count: LEAVERS });
    // A race is never on disk.
    return busy.measure({ ships: RACERS - LEAVERS, games: 0, during });
  });
  const crowd = `A race of ${RACERS}`;
  return [latenessRow(crowd, spans), coreRow(crowd, spans)];
}
