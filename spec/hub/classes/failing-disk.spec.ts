import { withEachFailure } from '../../support/each-failure';
import { FailingDisk } from '../../support/failing-disk';
import { join } from 'node:path';
import t from 'tap';
import { RETRY_MS } from '../../../lib/hub/contests/contest-store';
import { comeIn, jsonOf, LIST, pupilNumber, school, teach, work } from '../../support/classes';
import { enter } from '../../support/contests';
import { TestHub } from '../../support/hub';
import { scratch } from '../../support/scratch';

const TWO_SUMS = '7 x 8\n6 x 6\n';

async function serverOn(t, folder) {
  const hall = new TestHub(t, folder);
  await hall.wait();
  return hall;
}

/** Gives what `job` does with a server on the folder, which is then stopped. */
async function whileServing(folder, job) {
  const hall = await serverOn({ teardown: () => undefined }, folder);
  try {
    return await job(hall);
  } finally {
    await hall.stop();
  }
}

/** The folder of a stopped server, in whose one task the first pupil has a 10. */
async function schoolWithMark(t) {
  const hall = await school(t);
  const code = (await teach(hall, 'contest new - --class 1A', TWO_SUMS)).stdout.trim();
  await work(await comeIn(hall, 1, code));
  await hall.stop();
  return { saves: hall.saves, code };
}

/** The cards, the marks, and when the task closes. */
async function classIn(hall, code) {
  const marks = (await jsonOf(hall, 'class marks 1A')).map((row) => Object.values(row.marks));
  const { closes } = await hall.hub.contests.find(code);
  return JSON.stringify([await jsonOf(hall, 'class cards 1A'), marks, closes]);
}

for (const [command, input, isRetried] of [
  ['class new 1A', 'Luis Paz'],
  ['class reset 1A 1'],
  ['class remove 1A 1'],
  ['contest new - --class 1A', TWO_SUMS],
  // A task's file that cannot be written is kept in memory, and written later.
  ['contest close CODE', '', true],
  ['contest extend CODE --minutes 5', '', true],
  ['contest strike CODE 1 --again', '', true],
]) {
  t.test(`${command} is done whole, or is said to have failed`, async (t) => {
    const { saves, code } = await schoolWithMark(t);
    const stored = (folder) => whileServing(folder, (hall) => classIn(hall, code));
    const before = await stored(saves);
    let after;
    await withEachFailure(t, saves, async (folder, failing) => {
      const { status, stderr } = await whileServing(folder, (hall) =>
        failing(() => teach(hall, command.replace('CODE', code), input)),
      );
      const now = await stored(folder);
      after ??= now;
      if (status === 0) return (now === before || now !== after) && `done, and left ${now}`;
      if (stderr === '') return 'no reason was given';
      return now !== before && !(isRetried && now === after) && `refused, and left ${now}`;
    });
  });
}

t.test("a server's first class has cards that last, or is not made", async (t) => {
  await withEachFailure(t, scratch(), async (folder, failing) => {
    const cardsIn = async (hall) => (await teach(hall, 'class cards 1A --json')).stdout;
    const [{ status, stderr }, cards] = await whileServing(folder, async (hall) => [
      await failing(() => teach(hall, 'class new 1A', LIST)),
      await cardsIn(hall),
    ]);
    if (cards !== (await whileServing(folder, cardsIn))) return 'a restart changed the cards';
    return (status === 0) !== cards.includes('María') && `${status} ${stderr} ${cards}`;
  });
});

t.test('a mark that a pupil was shown reaches the disk with no stop of the server', async (t) => {
  const { saves, code } = await schoolWithMark(t);
  await withEachFailure(t, saves, (folder, failing) =>
    whileServing(folder, async (hall) => {
      const pupil = await enter(hall, '', code, { identity: await pupilNumber(hall, 2) });
      await pupil.answer(1, 54, 56);
      await failing(async () => {
        await hall.wait(1000);
        await work(pupil);
      });
      if (!pupil.text.includes('7.5')) return 'no mark is shown';
      await hall.wait(RETRY_MS);
      const rows = await whileServing(folder, (other) => jsonOf(other, 'class marks 1A'));
      const marks = JSON.stringify(rows.map((row) => row.marks[code]));
      return marks !== '[10,7.5,null]' && marks;
    }),
  );
});

async function folderWithTeacher() {
  const saves = scratch();
  const spend = ({ hub: { teachers } }) => teachers.spend(teachers.newToken()).value;
  return { saves, ...(await whileServing(saves, spend)) };
}

t.test("a teacher's link gives a code that works, or can be used again", async (t) => {
  await withEachFailure(t, scratch(), (folder, failing) =>
    whileServing(folder, async ({ hub: { teachers } }) => {
      const token = teachers.newToken();
      const first = await failing(async () => teachers.spend(token));
      const { value } = first.ok ? first : teachers.spend(token);
      return (!value || teachers.ownerOfCode(value.code) !== value.owner) && 'no code works';
    }),
  );
});

t.test("a teacher's code is replaced, or the link can be used again", async (t) => {
  const { saves, owner, code } = await folderWithTeacher();
  await withEachFailure(t, saves, (folder, failing) =>
    whileServing(folder, async ({ hub: { teachers } }) => {
      const token = teachers.newToken(owner);
      const first = await failing(async () => teachers.spend(token));
      const spent = first.ok ? first : teachers.spend(token);
      if (!spent.ok) return 'the link is spent';
      if (teachers.ownerOfCode(code)) return 'the old code still works';
      return teachers.ownerOfCode(spent.value.code) !== owner && 'the new code does not work';
    }),
  );
});

for (const command of ['class rename 1A 1 Eva Paz', 'class delete 1A --yes']) {
  t.test(`${command} throws nothing when a name cannot be read`, async (t) => {
    const { saves } = await schoolWithMark(t);
    const disk = new FailingDisk(
      saves,
      (_, call, path) => call === 'open' && path.includes('/names/'),
    );
    await whileServing(saves, (hall) => t.resolves(disk.run(() => teach(hall, command))));
  });
}

t.test('a try that cannot be read is not silently marked 0', async (t) => {
  const { saves, code } = await schoolWithMark(t);
  await whileServing(saves, async (hall) => work(await comeIn(hall, 2, code), 1));
  const disk = new FailingDisk(
    saves,
    (_, call, path) => call === 'open' && /contests.*pupil-/.test(path),
  );
  const { stdout, stderr } = await whileServing(saves, (hall) =>
    disk.run(() => teach(hall, 'class marks 1A --json')),
  );
  t.match(stderr, `${code} (García Soto, María)`);
  t.equal(JSON.parse(stdout)[1].marks[code], null);
});

t.test('a task that could not be set is not counted', async (t) => {
  const hall = await school(t);
  const disk = new FailingDisk(join(hall.saves, 'contests'), (_, call) => call === 'rename');
  t.equal((await disk.run(() => teach(hall, 'contest new soup --class 1A'))).status, 1);
  t.match(await jsonOf(hall, 'class list'), [{ tasks: 0 }]);
});

t.test("a teacher's code stays until another has been given", async (t) => {
  const { saves, owner, code } = await folderWithTeacher();
  await withEachFailure(t, saves, (folder, failing) =>
    whileServing(folder, async ({ hub: { teachers } }) => {
      const spent = await failing(async () => teachers.spend(teachers.newToken(owner)));
      if (!spent.ok) return teachers.ownerOfCode(code) !== owner && 'the old code is gone';
      if (teachers.ownerOfCode(code)) return 'the old code still works';
      return teachers.ownerOfCode(spent.value.code) !== owner && 'the new code does not work';
    }),
  );
});
