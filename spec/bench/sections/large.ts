import { BusyServer, coreRow, FULL, latenessRow } from '../rig/busy-server';

const SHIPS = FULL / 2;

async function fly(busy) {
  await busy.order('ships', { count: SHIPS, window: { cols: 160, rows: 48 } });
  return busy.measure({ ships: SHIPS });
}

export async function large() {
  const spans = await BusyServer.thrice('watchLaunches', fly);
  const crowd = `${SHIPS} ships at 160×48, with effects`;
  return [latenessRow(crowd, spans), coreRow(crowd, spans)];
}
