import t from 'tap';
import { comeIn, jsonOf, LIST, school, setTask, work } from '../../support/classes';
import { AS_ADMIN } from '../../support/contests';
import { gallery } from '../../support/gallery';
import { TestHub } from '../../support/hub';

for (const language of ['en', 'es']) {
  t.test(`a term from the menus, in ${language}`, async (t) => {
    const hall = new TestHub(t);
    const { look, matchGolden } = gallery(t);
    const teacher = await hall.join('Teacher', { language, ...AS_ADMIN });
    await hall.choose(teacher, 'Classes', 'New class');
    await hall.press(teacher, '1', 'A', 'enter');
    await look('adding pupils', teacher);
    await teacher.send({ kind: 'paste', text: LIST });
    await hall.wait();
    await look('how the list was read', teacher);
    await hall.press(teacher, 'enter');
    await look('a class', teacher);
    await hall.choose(teacher, 'Cards');
    await look('cards', teacher, false);
    t.match(teacher.text, (await jsonOf(hall, 'class cards 1A'))[2].code);
    await hall.press(teacher, 'escape');
    await hall.choose(teacher, 'New task', 'Game', 'Tries', 'Times table');
    await look('a new task', teacher);
    await hall.choose(teacher, 'Set the task');

    const pupil = await comeIn(hall, 3, undefined, { language });
    await look("a pupil's first screen", pupil);
    await hall.press(pupil, 'enter');
    await work(pupil, Infinity, { '2 × 8': [18] });
    await hall.wait(3000);
    await look('a mark', pupil);
    await comeIn(hall, 1);
    await hall.wait(1000);
    await look('results', teacher);
    await hall.press(teacher, 't');
    await look('projector', teacher);
    await hall.press(teacher, 'escape');
    t.match(teacher.screen, /^ +CLAS/, 'leaving the projector shows no marks');
    await hall.choose(teacher, 'Tasks');
    await hall.press(teacher, 'enter', 'm');
    await hall.choose(teacher, 'Report');
    await look('report', teacher);
    await hall.press(teacher, 'escape', 'm');
    await hall.choose(teacher, 'Give more time');
    await look('more time', teacher);
    await hall.press(teacher, 'escape', 'x');
    await hall.choose(teacher, 'Close');
    await hall.press(teacher, 'escape', 'escape');
    await hall.choose(teacher, 'Pupils and marks');
    await look('pupils', teacher);
    await hall.press(teacher, 'end', 'enter');
    await look("a pupil's marks", teacher);
    await hall.press(teacher, 'escape', 'escape');
    await hall.choose(teacher, 'Delete the class');
    await look('deleting', teacher);
    await hall.choose(teacher, 'Delete the class');
    t.strictSame(await jsonOf(hall, 'class list'), []);
    matchGolden(`class-${language}`);
  });
}

t.test('a pupil is renamed, given a code and removed from the menus', async (t) => {
  const hall = await school(t);
  const [before] = await jsonOf(hall, 'class cards 1A');
  const teacher = await hall.join('Teacher', AS_ADMIN);
  await hall.choose(teacher, 'Classes', '1A', 'Pupils and marks');
  await hall.press(teacher, 'r', 'ctrl-u', ...'Eva Paz', 'enter', 'c');
  await hall.choose(teacher, 'Give a new code');
  const [after] = await jsonOf(hall, 'class cards 1A');
  t.equal(after.name, 'Eva Paz');
  t.not(after.code, before.code);
  t.match(teacher.text, after.code);
  await hall.press(teacher, 'enter', 'x');
  await hall.choose(teacher, 'Remove');
  t.strictSame(
    (await jsonOf(hall, 'class cards 1A')).map(({ id }) => id),
    [2, 3],
  );
});

t.test('a pupil with several tasks chooses one', async (t) => {
  const hall = await school(t);
  await setTask(hall, 'soup --table 7 --title Sevens --minutes 90');
  await setTask(hall, 'maze --title Flags --minutes 30');
  const pupil = await comeIn(hall, 1);
  await hall.choose(pupil, 'Tasks');
  t.match(pupil.text, /Flags 2026-12-25 12:30 to do.*Sevens 2026-12-25 13:30 to do/);
  await gallery(t).look('tasks', pupil);
  await hall.choose(pupil, 'Sevens');
  t.match(pupil.text, '7 × 8');
});

t.test('a blind pupil hears the task, and is marked on the same arithmetic', async (t) => {
  const hall = await school(t);
  const code = await setTask(hall, 'soup --table 7 --title Sevens');
  const pupil = await comeIn(hall, 1, undefined, { plain: true });
  t.match(pupil.transcript.join(' '), /Your task.*Sevens\. Due 2026-12-26 12:00/);
  await pupil.enter('1');
  await hall.wait();
  const { numbers } = pupil.member.playing.session.match.state;
  for (const [index, { digits }] of numbers.entries())
    await pupil.enter(`${index + 1} ${Number(digits)}`);
  await pupil.wait(1000);
  t.equal((await jsonOf(hall, 'class marks 1A'))[0].marks[code], 10);
});
