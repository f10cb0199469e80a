import { setTimeout as sleep } from 'node:timers/promises';
import { byPeer, verdict } from '../report';
import { newProbe } from '../rig/probe-client';
import { wakeUps } from '../rig/proc';
import { openGames, openPeer } from '../rig/programs';

const SETTLING_MS = 1000;
const REST_MS = 5000;

async function activityOf(tap) {
  if (!tap) return undefined;
  await sleep(SETTLING_MS);
  const [first, woken] = [tap.reads.length, wakeUps(tap.pid)];
  await sleep(REST_MS);
  return { bytes: tap.output(first).length, woken: wakeUps(tap.pid) - woken };
}

export async function rest() {
  const probe = newProbe();
  const openings = [openGames([], { env: probe.env }), openPeer('nsnake'), openPeer('moon-buggy')];
  const taps = await Promise.all(openings);
  const [ours, nsnake, buggy] = await Promise.all(taps.map(activityOf));
  const timers = await probe.ask('timers');
  const describe = ({ bytes, woken }) => `${bytes} B, ${woken} wake-ups`;
  return [
    {
      measure: `At rest in a menu for ${REST_MS / 1000} s`,
      ours: `${describe(ours)}, ${timers} timers`,
      peer: byPeer({ nsnake, 'moon-buggy': buggy }, describe),
      target: 'no bytes, no timers',
      result: verdict(ours.bytes === 0 && timers === 0),
    },
  ];
}
