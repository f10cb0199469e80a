import { FailingDisk } from '../support/failing-disk';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import t from 'tap';
import { DAY_MS, MINUTE_MS } from '../../lib/core/clock';
import { DISK_LIMITS } from '../../lib/repository/server/server-folder';
import { ownerOf, restart, TestHub } from '../support/hub';
import { AS_ADMIN, askServer, enter, openContest, resultsOf, summary } from '../support/contests';
import { findNumber, matchIn, winSoup } from '../support/play';
import { FIXTURES } from '../support/positions';
import { scratch } from '../support/scratch';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function listOf(hall, login, options?) {
  const { stdout } = await askServer(hall, login, 'contest list --json', options);
  return JSON.parse(stdout).map(({ code }) => code);
}

async function filesReadBy(hall, work) {
  const read = [];
  const note = (path) => void read.push(path);
  await new FailingDisk(join(hall.saves, 'contests'), (_, __, path) => note(path)).run(work);
  return read.join(' ');
}

t.test("neither a start nor a player's list reads other people's closed contests", async (t) => {
  let hall = new TestHub(t);
  const [closed, open, hers] = [
    await openContest(hall),
    await openContest(hall),
    await openContest(hall),
  ];
  await hall.drop(await enter(hall, 'Ana', hers));
  for (const code of [closed, hers]) await askServer(hall, 'Teacher', `contest close ${code}`);
  await hall.stop();
  const atStart = await filesReadBy(hall, async () => (hall = await restart(t, hall)));
  t.match(atStart, open);
  t.notMatch(atStart, new RegExp(`${closed}|${hers}`));
  const forList = await filesReadBy(hall, async () => t.same(await listOf(hall, 'Ana'), [hers]));
  t.notMatch(forList, new RegExp(`${closed}|${open}`));
});

t.test('a contest that nobody uses leaves memory, and still closes on time', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'soup --minutes 5');
  const weak = new WeakRef(await hall.hub.contests.find(code));
  await new Promise(setImmediate);
  collectGarbage();
  t.equal(weak.deref(), undefined);
  await hall.wait(5 * MINUTE_MS);
  hall.clock.dateOffset = -DAY_MS;
  t.match((await enter(await restart(t, hall), 'Ana', code)).text, 'This contest has closed');
});

t.test('one that is being played is the same for everyone', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const ana = await enter(hall, 'Ana', code);
  await findNumber(ana);
  collectGarbage();
  t.match(await resultsOf(hall, code), [{ hits: 1 }]);
  await hall.drop(ana);
  const both = await Promise.all([enter(hall, 'Ana', code), enter(hall, 'Ana', code)]);
  t.same(both.map(({ text }) => /another connection/.test(text)).sort(), [false, true]);
});

t.test("contests fill their owner's allowance, and nobody else's", async (t) => {
  const usual = DISK_LIMITS.bytesAPlayer;
  t.teardown(() => void (DISK_LIMITS.bytesAPlayer = usual));
  DISK_LIMITS.bytesAPlayer = 2.5 * DISK_LIMITS.bytesAFile;
  const hall = new TestHub(t);
  const open = (who, options?) => askServer(hall, who, 'contest new soup', options);
  const code = (await open('Greedy')).stdout.trim();
  for (let count = 0; count < 2; count++) await open('Greedy');
  t.match(await open('Greedy'), { status: 1, stderr: /Your space/ });
  t.match(await open('Ana'), { status: 0 });
  const lessons = [];
  for (let count = 0; count < 5; count++) lessons.push(await open('Head', AS_ADMIN));
  t.same(
    lessons.map(({ status }) => status),
    [0, 0, 0, 0, 0],
  );
  t.match((await enter(hall, 'Greedy', code)).text, 'Your space');
  t.ok(matchIn(await enter(hall, 'Greedy', lessons[0].stdout.trim())), 'a lesson needs no room');
  await askServer(hall, 'Greedy', `contest delete ${code}`);
  t.match(await open('Greedy'), { status: 0 });
});

t.test("a level's solution is kept in no contest", async (t) => {
  const hall = new TestHub(t);
  const input = 'game: ship\ntitle: T\n[map]\n#####\n#@.*#\n#...#\n#...#\n#####\n[solution]\nR2\n';
  const code = await openContest(hall, '-', { input });
  t.notMatch(readFileSync(join(hall.saves, 'contests', code, 'level.txt'), 'utf8'), '[solution]');
});

t.test(
  'a contest that ended before the upgrade stays closed if the date is set back',
  async (t) => {
    let hall = new TestHub(t);
    const code = await openContest(hall, 'soup --minutes 5');
    await hall.stop();
    rmSync(join(hall.saves, 'contest-index'), { recursive: true });
    hall = await restart(t, await restart(t, hall, DAY_MS), -DAY_MS);
    const { stdout } = await askServer(hall, 'Teacher', 'contest list --json');
    t.match(JSON.parse(stdout), [{ code, open: false }]);
    t.match((await enter(hall, 'Ana', code)).text, 'This contest has closed');
  },
);

t.test('the index is made for a released folder, and again if it is deleted', async (t) => {
  const saves = scratch();
  cpSync(join(FIXTURES, 'format-2-server'), saves, { recursive: true });
  const asLuis = { identity: { owner: 'key-97dc3437e623de1fddf85d12cae9ec44' } };
  let hall = new TestHub(t, saves);
  t.ok(hall.hub.contests.needs(ownerOf('Stranger')), 'nobody is evicted until it is known');
  t.same((await listOf(hall, 'Luis', asLuis)).sort(), ['GZL402', 'JQL424']);
  t.notOk(hall.hub.contests.needs(ownerOf('Stranger')));
  t.ok(existsSync(join(saves, 'contest-index', 'complete.txt')));

  const code = await openContest(hall);
  await winSoup(await enter(hall, 'Eva', code));
  await hall.stop();
  rmSync(join(saves, 'contest-index'), { recursive: true });
  hall = await restart(t, await restart(t, hall));
  t.same(await listOf(hall, 'Eva'), [code]);
  t.same(summary(await resultsOf(hall, code)), ['1 Eva 50 won']);
});
