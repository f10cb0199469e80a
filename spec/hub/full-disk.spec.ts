import { FailingDisk } from '../support/failing-disk';
import t from 'tap';
import { ownerOf, restart, TestHub } from '../support/hub';
import { greedyStep } from '../support/remote-play';

async function begunOnFullDisk(t) {
  const hall = new TestHub(t);
  const [ana, luis] = [await hall.join('Ana'), await hall.join('Luis')];
  const full = new FailingDisk(hall.saves, (_, call) => /write|mkdir/.test(call));
  const { match } = await full.run(async () => {
    const session = await hall.startMatch(ana, luis);
    await hall.wait(1000);
    return session;
  });
  const step = () => hall.press([ana, luis][match.state.turn - 1], greedyStep(match.state));
  return { hall, ana, luis, full, step, remote: [...hall.hub.matches.values()][0] };
}

t.test('a match that began on a full disk is there after a restart', async (t) => {
  const { hall, step, remote } = await begunOnFullDisk(t);
  await step();
  const again = await restart(t, hall);
  const [restored] = again.hub.matchesOf(ownerOf('Luis'));
  t.same(restored.session.match.snapshot().moves, remote.session.match.snapshot().moves);
  t.match((await again.join('Ana')).text, 'Continue');
  t.notMatch(hall.log.join('\n'), /Ana|Luis/, 'and the log has no names');
});

t.test('a match is not kept until its seats are', async (t) => {
  const { hall, remote } = await begunOnFullDisk(t);
  const { folder } = hall.hub;
  const noSeats = new FailingDisk(hall.saves, (_, call) => call === 'rename' && !noSeats.failed[0]);
  t.notOk((await noSeats.run(() => remote.keep())).ok);
  t.ok((await remote.keep()).ok);
  t.equal(folder.storedMatches().length, 1);
});

for (const isFreed of [true, false]) {
  const then = isFreed ? 'is written at the stop' : 'counts as failed at the stop';
  t.test(`a match that broke up on a full disk ${then}`, async (t) => {
    const { hall, full, remote } = await begunOnFullDisk(t);
    const { folder } = hall.hub;
    await full.run(() => (remote.dismiss(ownerOf('Ana'), true), hall.wait()));
    const failedBefore = folder.failures.count;
    await (isFreed ? hall.hub.close() : full.run(() => hall.hub.close()));
    t.same(
      [folder.storedMatches().length, folder.failures.count > failedBefore],
      isFreed ? [1, false] : [0, true],
    );
  });
}
