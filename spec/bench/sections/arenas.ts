import { setTimeout as sleep } from 'node:timers/promises';
import { BusyServer, coreRow, latenessRow } from '../rig/busy-server';

const ARENAS = 50;
const PEOPLE = 6;
/** The ships wait at home for two seconds, of which a measurement skips the first anyway. */
const LAUNCH_MS = 1200;

export async function arenas() {
  const spans = await BusyServer.thrice('watchTimers', async (busy) => {
    await busy.order('arenas', { count: ARENAS, people: PEOPLE });
    await sleep(LAUNCH_MS);
    return busy.measure({ ships: ARENAS * PEOPLE, games: ARENAS });
  });
  const crowd = `${ARENAS} arenas of six`;
  return [latenessRow(crowd, spans), coreRow(crowd, spans)];
}
