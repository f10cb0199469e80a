import { atMost, mib, ms } from '../report';
import { familyPss, untilIdle } from '../rig/proc';
import { scratchFolder } from '../rig/scratch';
import { startServer } from '../rig/servers';
import { arrive } from '../rig/ssh-player';
import { interleave, median } from '../samples';
import { history, newPerson, SIZES, writeFiles } from '../survey/world';

const OLD = { ...SIZES.limit, rows: 10, players: 9999 };
const ROUNDS = 5;
const MOST = 1.25;

async function start(saves, person) {
  const began = performance.now();
  const server = await startServer({}, [], saves);
  const { client } = await arrive({ ...server, ...person }, '');
  const time = performance.now() - began;
  await untilIdle(server.pid);
  console.error(`  answered in ${ms(time)}, and at rest after ${ms(performance.now() - began)}`);
  const memory = familyPss(server.pid);
  client.end();
  await server.stop('SIGTERM');
  return { time, memory };
}

export async function oldServer() {
  const [fresh, old, teacher] = [scratchFolder(), scratchFolder(), newPerson('Teacher')];
  writeFiles(old, history(OLD, teacher));
  // This start makes the host keys, which takes a random time.
  await start(fresh, teacher);

  const first = await start(old, teacher);
  const starts = await interleave(ROUNDS, {
    fresh: () => start(fresh, teacher),
    later: () => start(old, teacher),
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
