import { FailingDisk } from '../../support/failing-disk';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import {
  comeIn,
  identityWith,
  jsonOf,
  LIST,
  pupilNumber,
  school,
  setTask,
  teach,
  work,
} from '../../support/classes';
import { AS_ADMIN, askServer } from '../../support/contests';
import { restart } from '../../support/hub';

const NAMES = [
  'García Pérez, María',
  'García Soto, María',
  'Núñez de la Torre Villavicencio, Íñigo José',
];
const namesIn = async (hall) =>
  (await jsonOf(hall, 'class show 1A')).map(({ id, name }) => `${id} ${name}`);

/** Every file's name and text. */
function everythingIn({ saves }) {
  const files = readdirSync(saves, { recursive: true, withFileTypes: true });
  return files
    .map(
      (file) =>
        `${file.name}\n${file.isFile() ? readFileSync(join(file.parentPath, file.name), 'utf8') : ''}`,
    )
    .join('\n');
}

t.test('only the names of a list are stored, and no code', async (t) => {
  const hall = await school(t);
  const cards = await jsonOf(hall, 'class cards 1a');
  t.strictSame(
    cards.map(({ name }) => name),
    NAMES,
  );
  t.strictSame(
    await jsonOf(await restart(t, hall), 'class cards 1A'),
    cards,
    'cards can be printed again',
  );
  for (const secret of ['600111222', ...cards.map(({ code }) => code)])
    t.notMatch(everythingIn(hall), secret);
});

t.test('another server gives the same list other codes', async (t) => {
  const [one, other] = [await school(t), await school(t)];
  const [{ code }] = await jsonOf(one, 'class cards 1A');
  t.ok(identityWith(one, code.toUpperCase()));
  t.notOk(identityWith(other, code));
});

t.test('a newer list adds pupils and removes none', async (t) => {
  const hall = await school(t);
  await teach(hall, 'class rename 1A 2 García Soto, Mari');
  const { stdout } = await teach(
    hall,
    'class new 1A',
    'Nombre\nMARIA GARCIA SOTO\nLuis Paz\nLuis Paz\n',
  );
  t.match(stdout, '1A has 5 pupils: 2 are new.');
  t.strictSame(await namesIn(hall), [
    `1 ${NAMES[0]}`,
    '2 García Soto, Mari',
    `3 ${NAMES[2]}`,
    '4 Luis Paz',
    '5 Luis Paz',
  ]);
  t.match(await teach(hall, 'class reset 1A Luis Paz'), {
    status: 1,
    stderr: /4 \(Luis Paz\), 5 \(Luis Paz\)/,
  });
});

t.test('a list in doubt opens no class', async (t) => {
  const hall = await school(t);
  t.equal((await teach(hall, 'class new 1B', 'Xo Ka;Lu Ze\nPi Ru;Wa To\n')).status, 1);
  t.strictSame(await jsonOf(hall, 'class list'), [{ name: '1A', pupils: 3, tasks: 0 }]);
});

t.test("a class is its teacher's alone", async (t) => {
  const hall = await school(t);
  for (const command of [
    'class cards 1A',
    'class delete 1A --yes',
    'contest new soup --class 1A',
  ]) {
    t.match(await askServer(hall, 'Other', command, AS_ADMIN), {
      status: 1,
      stderr: /no class called/,
    });
    const asPupil = await askServer(hall, '', command, { identity: await pupilNumber(hall, 1) });
    t.match(asPupil, { status: 1, stdout: /^$/ });
  }
  t.equal((await askServer(hall, 'Other', 'class list --json', AS_ADMIN)).stdout, '[]\n');
});

t.test('others see a short name, which the teacher alone changes', async (t) => {
  const hall = await school(t);
  const pupils = [await comeIn(hall, 1), await comeIn(hall, 2), await comeIn(hall, 3)];
  t.strictSame(
    pupils.map(({ member }) => member.name),
    ['María G. 1', 'María G. 2', 'Íñigo N.'],
  );
  t.match(pupils[2].text, /Welcome, Íñigo N\.(?!\.)/);
  await hall.drop(pupils[0]);
  t.equal((await teach(hall, `class rename 1A ${NAMES[0]} Pérez, Marta`)).status, 0);
  t.equal((await comeIn(hall, 1)).member.name, 'Marta P.');
});

t.test('a name that could be the start of the new one renames nobody', async (t) => {
  const hall = await school(t);
  await teach(hall, 'class new 2B', 'Smith, John\nAna Gil');
  for (const words of ['John Smith, Jon', 'Ana Gil Soto'])
    t.match(await teach(hall, `class rename 2B ${words}`), { status: 1, stderr: "pupil's number" });
});

t.test('a new code keeps the marks, and so does leaving and coming back', async (t) => {
  const hall = await school(t);
  const task = await setTask(hall);
  await work(await comeIn(hall, 3, task));
  const old = (await jsonOf(hall, 'class cards 1A'))[2].code;
  const code = (await teach(hall, 'class reset 1A inigo')).stdout.trim();
  t.notOk(identityWith(hall, old));
  t.ok(identityWith(hall, code));
  await teach(hall, 'class remove 1A 3');
  t.notOk(identityWith(hall, code));
  t.equal((await jsonOf(hall, 'class marks 1A')).length, 2);
  await teach(hall, 'class new 1A', LIST);
  t.strictSame((await jsonOf(hall, 'class marks 1A'))[2], {
    id: 3,
    name: NAMES[2],
    marks: { [task]: 10 },
  });
});

t.test('deleting a class erases its pupils and all that is theirs', async (t) => {
  const hall = await school(t);
  const task = await setTask(hall);
  const pupil = await comeIn(hall, 3, task);
  await work(pupil);
  await hall.drop(pupil);
  const [{ code }] = await jsonOf(hall, 'class cards 1A');
  t.match(await teach(hall, 'class delete 1A'), { status: 1, stderr: /--yes/ });
  t.match(everythingIn(hall), 'Íñigo');
  t.equal((await teach(hall, 'class delete 1A --yes')).status, 0);
  t.notMatch(everythingIn(hall), new RegExp(`Íñigo|García|${pupil.member.owner}|${task}`, 'i'));
  t.notOk(identityWith(hall, code));
});

t.test('a change that cannot be written is not made', async (t) => {
  const hall = await school(t);
  const before = await jsonOf(hall, 'class cards 1A');
  const full = new FailingDisk(hall.saves, (_, call) => /write/.test(call));
  for (const command of [
    'class new 1A',
    'class reset 1A 1',
    'class rename 1A 1 Eva Paz',
    'class remove 1A 1',
    'class delete 1A --yes',
    'contest new soup --class 1A',
  ])
    t.equal((await full.run(() => teach(hall, command, 'Luis Paz'))).status, 1, command);
  t.strictSame(await jsonOf(hall, 'class cards 1A'), before);
  t.strictSame(await jsonOf(await restart(t, hall), 'class cards 1A'), before);
});

t.test('a damaged class is named, and the others go on', async (t) => {
  const hall = await school(t);
  const [file] = readdirSync(join(hall.saves, 'classes'));
  await teach(hall, 'class new 1B', 'Luis Paz');
  writeFileSync(join(hall.saves, 'classes', file), 'nonsense');
  t.match(await teach(await restart(t, hall), 'class list'), {
    stdout: /^1B: 1 pupil/,
    stderr: file,
  });
});

t.test('on a server for classes only, a pupil opens no contest', async (t) => {
  const hall = await school(t, { isClassesOnly: true });
  const identity = await pupilNumber(hall, 1);
  t.match(await askServer(hall, '', 'contest new soup --title Rude', { identity }), {
    status: 1,
    stderr: /teacher/,
  });
  const pupil = await comeIn(hall, 1);
  await hall.choose(pupil, 'Lobby');
  await hall.press(pupil, 't');
  t.match(pupil.text, 'Your contests');
  t.notMatch(pupil.text, 'Open a contest');
});

t.test('the cards are a PDF, and every word has its Spanish form', async (t) => {
  const hall = await school(t);
  t.equal((await teach(hall, 'clase tarjetas 1A')).file.toString('latin1', 0, 5), '%PDF-');
  const task = await setTask(hall);
  for (const command of [
    'clase lista',
    'clase ver 1A',
    'clase notas 1A',
    'clase renovar 1A 1',
    'clase renombrar 1A 1 Eva',
    'clase quitar 1A 1',
    `concurso informe ${task}`,
    'clase borrar 1A --yes',
  ])
    t.match(await teach(hall, command), { status: 0, stderr: /^$/ }, command);
});

t.test('wrong codes slow their own address for a while', async (t) => {
  const hall = await school(t);
  const { codes } = hall.hub;
  for (let guess = 0; guess < 39; guess++) codes.noteWrongAt('school');
  t.equal(codes.delayAt('school'), 0);
  codes.noteWrongAt('school');
  t.strictSame([codes.delayAt('school'), codes.delayAt('home')], [3000, 0]);
  await hall.wait(3_600_000);
  t.equal(codes.delayAt('school'), 0);
});
