import t from 'tap';
import { usualPlan } from '../../../lib/hub/rooms/plan';
import { Random } from '../../../lib/core/random';
import { CATALOG } from '../../../lib/games/catalog';
import { keyNamed } from '../../../lib/ui/input';
import { TestHub } from '../../support/hub';

const STEPS = Number(process.env.STEPS ?? 40);
const NAMES = ['Ana', 'Luis', 'Eva', 'Zoe'];
const KEYS = 'up down down left right enter enter enter escape n n ! 1 2 4 tab space ?'.split(' ');
const WAITS = [100, 1000, 3000, 3000, 20_000];

CATALOG.modes.forEach((mode, seed) =>
  t.test(`a room survives random keys, drops and waits: ${mode.tableFile}`, async (t) => {
    const random = new Random(seed + STEPS);
    const pick = (list) => list[random.between(0, list.length - 1)];
    const hall = new TestHub(t);
    const plan = { ...usualPlan(mode), turnSeconds: pick([undefined, 10]), fillTo: pick([0, 4]) };
    const clients = await hall.gather(plan, NAMES);
    const cutOff = [];
    await hall.begin(clients[0]);
    for (let step = 0; step < STEPS; step++) {
      const [index, chance] = [random.between(0, NAMES.length - 1), random.between(1, 20)];
      const client = clients[index];
      if (chance === 1 || client.ending) {
        const room = pick(hall.hub.rooms.all);
        // Half of the time the old connection is still there.
        if (random.between(0, 1)) await client.quit();
        clients[index] = await (room ? hall.enter(room, NAMES[index]) : hall.join(NAMES[index]));
      } else if (chance === 2) await hall.wait(pick(WAITS));
      else await client.send(keyNamed(pick(KEYS)));
      if (clients[index].frame.overflowed) cutOff.push(clients[index].screen);
    }
    await hall.wait();
    t.strictSame(cutOff.slice(0, 1), []);
    await hall.stop();
    hall.clock.advance();
    t.equal(hall.clock.pending, 0, 'no timer outlives the server');
  }),
);
