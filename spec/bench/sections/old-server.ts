import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, mib, ms } from '../report';
import { familyPss } from '../rig/proc';
import { scratchFolder } from '../rig/scratch';
import { startArcade } from '../rig/servers';
import { arrive } from '../rig/ssh-player';
import { interleave, median } from '../samples';
import { history, newPerson, SIZES, writeFiles } from '../survey/world';

const OLD = { ...SIZES.limit, rows: 10, players: 9999 };
const ROUNDS = 5;
const MOST = 1.25;
/** For what a server does in the background once it has started. */
const SETTLING_MS = { first: 30_000, later: 3000 };

async function start(saves, person, settling) {
  const began = performance.now();
  const server = await startArcade({}, [], saves);
  const { client } = await arrive({ ...server, ...person }, '');
  const time = performance.now() - began;
  await sleep(settling);
  const memory = familyPss(server.pid);
  client.end();
  await server.stop('SIGTERM');
  return { time, memory };
}

export async function oldServer() {
  const [fresh, old, teacher] = [scratchFolder(), scratchFolder(), newPerson('Teacher')];
  writeFiles(old, history(OLD, teacher));
  // This start makes the host keys, which takes a random time.
  await start(fresh, teacher, 0);

  const first = await start(old, teacher, SETTLING_MS.first);
  const starts = await interleave(ROUNDS, {
    fresh: () => start(fresh, teacher, SETTLING_MS.later),
    later: () => start(old, teacher, SETTLING_MS.later),
  });
  const row = (measure, samples, figure, describe) => {
    const [ours, theirs] = [samples, starts.fresh].map((all) =>
      median(all.map((one) => one[figure])),
    );
    return {
      measure,
      ours: describe(ours),
      peer: `a new server ${describe(theirs)}`,
      ...atMost(MOST, 'a new one', ours, theirs),
    };
  };
  return Object.entries({
    'First start after the upgrade': [first],
    'A later start': starts.later,
  }).flatMap(([when, samples]) => [
    row(`${when}: first answer`, samples, 'time', ms),
    row(`${when}: memory`, samples, 'memory', mib),
  ]);
}
