import { FailingDisk } from '../support/failing-disk';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { RETRY_MS } from '../../lib/hub/contests/contest-store';
import { ownerOf, restart, TestHub } from '../support/hub';
import { AS_ADMIN, askServer, enter, openContest, resultsOf, summary } from '../support/contests';
import { missNumber, winSoup } from '../support/play';

t.test("a damaged try does not spoil the others' results", async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  await enter(hall, 'Luis', code);
  await winSoup(await enter(hall, 'Ana', code));
  const again = await restart(t, hall);
  writeFileSync(join(hall.saves, 'contests', code, `${ownerOf('Luis')}.txt`), 'game: so');
  t.same(summary(await resultsOf(again, code)), ['1 Ana 50 won', '2 Luis 0 unreadable']);
  t.match((await enter(again, 'Luis', code)).text, 'its file is damaged');
});

const RECOVERIES = {
  'a kill some time later': async (t, hall) => {
    await hall.wait(RETRY_MS);
    return new TestHub(t, hall.saves);
  },
  'a stop at once': restart,
};

for (const [name, recover] of Object.entries(RECOVERIES)) {
  t.test(`tries outlast a failing disk, and then ${name}`, async (t) => {
    const hall = new TestHub(t);
    const code = await openContest(hall);
    const pupils = [];
    for (const name of ['Ana', 'Luis', 'Eva']) pupils.push(await enter(hall, name, code));
    const [ana, luis, eva] = pupils;
    const disk = new FailingDisk(join(hall.saves, 'contests'), (_, call) => call === 'rename');
    await disk.run(async () => {
      await winSoup(ana);
      await missNumber(luis);
      await hall.press(eva, 'escape');
      await hall.choose(eva, 'Give up', 'Give up');
      for (const pupil of pupils) await hall.drop(pupil);
    });
    t.not(disk.failed.length, 0);
    const expected = ['1 Ana 50 won', '2 Eva 50 left', '3 Luis 40 playing'];
    t.same(summary(await resultsOf(hall, code)), expected);
    t.same(summary(await resultsOf(await recover(t, hall), code)), expected);
  });
}

t.test('those who are still in an erased contest leave no files behind', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const [ana, luis] = [await enter(hall, 'Ana', code), await enter(hall, 'Luis', code)];
  await winSoup(ana);
  await askServer(hall, 'Teacher', `contest delete ${code}`);
  for (const pupil of [ana, luis]) await hall.drop(pupil);
  t.same(readdirSync(join(hall.saves, 'contests')), []);
});

t.test('a try that a kill left with no time of ending gets that of its last write', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  await winSoup(await enter(hall, 'Ana', code));
  await hall.stop();
  const file = join(hall.saves, 'contests', `${code}.txt`);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^2026\S+ key-.*$/m, ''));
  const ended = new Date('2026-12-25T12:00:07Z');
  utimesSync(join(hall.saves, 'contests', code, `${ownerOf('Ana')}.txt`), ended, ended);
  const again = await restart(t, hall, 60_000);
  t.match((await enter(again, 'Ana', code)).text, 'You have had your one try');
  t.match(await resultsOf(again, code), [{ status: 'won', finished: '2026-12-25T12:00:07Z' }]);
});

t.test('a contest or a try that cannot be erased is not said to be', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  await hall.drop(await enter(hall, 'Ana', code));
  const disk = new FailingDisk(join(hall.saves, 'contests'), (_, call) => call === 'rm');
  await disk.run(async () => {
    t.notOk((await hall.hub.onForget(ownerOf('Ana'))).ok);
    t.match(await askServer(hall, 'Teacher', `contest delete ${code}`), { status: 1 });
  });
  t.match(await askServer(hall, 'Head', `contest delete ${code}`, AS_ADMIN), { status: 0 });
  t.same(readdirSync(join(hall.saves, 'contests')), []);
});

t.test('a rush has three pauses, and leaving for now is one', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'soup --mode rush');
  const ana = await enter(hall, 'Ana', code);
  await hall.wait(5000);
  await hall.press(ana, 'escape', 'escape', 'escape', 'escape', 'escape');
  await hall.choose(ana, 'Leave for now');
  await hall.wait(60_000);
  await hall.press(ana, 'c');
  t.match(ana.text, 'One more pause');
  t.match(await resultsOf(hall, code), [{ status: 'playing', seconds: 5 }]);
  await hall.press(ana, 'escape', 'escape');
  t.match(ana.text, 'Too many pauses');
  t.match(await resultsOf(hall, code), [{ status: 'practice' }]);
});
