import t from 'tap';
import { TaskScope } from '../../../lib/core/task-scope';
import { runJob, PlayerQueues, THIS_THREAD } from '../../../lib/core/workers';
import { CATALOG } from '../../../lib/games/catalog';
import { viewOf } from '../../../lib/games/mode';
import { formatSave, readSave } from '../../../lib/games/save';
import { JOBS } from '../../../lib/host/workers/jobs';
import { think } from '../../../lib/session/computer-player';
import { FakeClock } from '../../support/fake-clock';
import { fresh } from '../../support/positions';
import { testWorkers } from '../../support/workers';

const workers = testWorkers(CATALOG, new FakeClock());

/** Workers whose jobs end only when the spec says. */
function slowWorkers() {
  const running = [];
  const start = (job, args, done) => (running.push(() => done(job(...args))), () => undefined);
  return { start, running };
}

for (const mode of CATALOG.modes) {
  t.test(
    `${mode.game.keyword.en} ${mode.keyword.en}: a job's result is the same from a copy`,
    async (t) => {
      const text = formatSave(fresh(mode, 3), 'en');
      const [here, there] = [
        readSave(text, CATALOG),
        await runJob(workers, readSave, text, CATALOG),
      ];
      t.equal(there.value.mode, mode);
      t.strictSame(there, here);
      const { state } = fresh(mode, 3);
      const seat = mode.rules.toAct(state);
      const view = viewOf(mode, state, [seat]);
      t.strictSame(await runJob(workers, think, mode, view, seat), think(mode, view, seat));
    },
  );
}

t.test("a job's error comes back, and a function that is not listed is refused", async (t) => {
  await t.rejects(runJob(workers, readSave, undefined, CATALOG), TypeError);
  await t.rejects(runJob(workers, formatSave), /not among the jobs/);
});

t.test('a job may give a promise, here or on a thread', async (t) => {
  const later = async (mode) => {
    if (!mode) throw Object.assign(new Error('no mode'), { code: 'ENOENT' });
    return { mode };
  };
  Object.assign(JOBS, { later });
  t.teardown(() => delete JOBS.later);
  const [mode] = CATALOG.modes;
  for (const place of [THIS_THREAD, workers]) {
    place.start(later, [mode], t.fail, t.fail)();
    const given = await new Promise((end) =>
      place.start(later, [mode], (one) => end(one.mode), end),
    );
    t.equal(given, mode);
    await t.rejects(runJob(place, later), { code: 'ENOENT' });
  }
});

t.test("a player's jobs take one thread, and nobody waits behind them", async (t) => {
  const pool = slowWorkers();
  const turns = new PlayerQueues(pool);
  const done = [];
  const ask = (who, what) => turns.of(who).start(String, [what], (one) => done.push(one), t.fail);
  const cancels = ['a1', 'a2', 'a3'].map((what) => ask('Ana', what));
  ask('Luis', 'l1');
  t.equal(pool.running.length, 2);
  cancels[1]();
  while (pool.running.length > 0) pool.running.shift()();
  t.same(done, ['a1', 'l1', 'a3']);
  ask('Ana', 'a4');
  t.equal(pool.running.length, 1, 'and the next begins at once');
});

t.test('a scope waits for its jobs, and hears of none once it has stopped', async (t) => {
  const pool = slowWorkers();
  const tasks = new TaskScope(new FakeClock(), t.fail, pool);
  const done = [];
  tasks.compute(String, [1], (one) => done.push(one));
  setImmediate(() => pool.running.shift()());
  await tasks.idle();
  t.same(done, ['1']);
  tasks.compute(String, [2], (one) => done.push(one));
  tasks.stop();
  await tasks.idle();
  pool.running.shift()();
  t.same(done, ['1']);
});
