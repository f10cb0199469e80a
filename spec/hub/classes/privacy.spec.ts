import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { newGuest, playerWithCode } from '../../../lib/host/server/admission';
import { forget } from '../../../lib/hub/admin/forget';
import { comeIn, identityWith, jsonOf, school, setTask, teach, work } from '../../support/classes';
import { AS_ADMIN, askServer } from '../../support/contests';
import { restart } from '../../support/hub';

t.test("a pupil's number, and so their card, never passes to another", async (t) => {
  const hall = await school(t);
  const { code } = (await jsonOf(hall, 'class cards 1A'))[2];
  await teach(hall, 'class remove 1A 3');
  const again = await restart(t, hall);
  await teach(again, 'class new 1A', 'Luis Paz');
  t.match((await jsonOf(again, 'class cards 1A'))[2], { id: 4, name: 'Luis Paz' });
  t.notOk(identityWith(again, code));
});

t.test('a pupil who is taken out of the class is put off the server', async (t) => {
  const putOff = [];
  const hall = await school(t, { disconnect: async (owner) => void putOff.push(owner) });
  await comeIn(hall, 1);
  const { member } = await comeIn(hall, 2);
  await teach(hall, 'class remove 1A 2');
  t.strictSame(putOff, [member.owner]);
});

t.test('deleting a class erases a task whose file is damaged', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  await hall.drop(await comeIn(hall, 1, code));
  const again = await restart(t, hall);
  writeFileSync(join(hall.saves, 'contests', `${code}.txt`), 'nonsense');
  t.equal((await teach(again, 'class delete 1A --yes')).status, 0);
  t.strictSame(readdirSync(join(hall.saves, 'contests')), []);
});

t.test("a pupil who is erased leaves no mark or answer in a task's file", async (t) => {
  const hall = await school(t);
  const code = (await teach(hall, 'contest new - --class 1A', '7 x 8\n6 x 6\n')).stdout.trim();
  const pupil = await comeIn(hall, 1, code);
  await work(pupil);
  await hall.drop(pupil);
  const { owner, name } = pupil.member;
  const file = () => readFileSync(join(hall.saves, 'contests', `${code}.txt`), 'utf8');
  t.match(file(), owner);
  t.ok((await forget({ hub: hall.hub, disconnect: hall.hub.disconnect }, name)).ok);
  t.notMatch(file(), owner);
});

t.test("a teacher's list of contests has no task of another's", async (t) => {
  const hall = await school(t);
  const code = await setTask(hall);
  t.match((await teach(hall, 'contest list')).stdout, code);
  const { status, stdout } = await askServer(hall, 'Other', 'contest list', AS_ADMIN);
  t.strictSame([status, stdout.includes(code)], [0, false]);
});

t.test("the secret behind the codes is closed to the host's other accounts", async (t) => {
  const umask = process.umask(0o022);
  t.teardown(() => process.umask(umask));
  const { saves } = await school(t);
  t.equal(statSync(join(saves, 'class_secret')).mode & 0o777, 0o600);
});

t.test("a guest's code stops working once a server is for classes only", async (t) => {
  for (const isClassesOnly of [false, true]) {
    const { hub, clock } = await school(t, { isClassesOnly });
    const { owner, guestCode } = newGuest('Eva');
    hub.folder.enrol(owner, clock.date());
    const policy = { hub, folder: hub.folder, listedKeys: () => undefined };
    t.equal(playerWithCode(policy, guestCode)?.owner, isClassesOnly ? undefined : owner);
  }
});
