import t from 'tap';
import { TestHub } from '../../support/hub';
import { askServer, enter } from '../../support/contests';
import { gallery } from '../../support/gallery';
import { findNumber, missNumber, winSoup } from '../../support/play';
import { faultsAtEverySize } from '../../support/sizes';

const NAMES = ['Maximiliano Wenceslá', '山田太郎山田太郎山田', 'Eva'];

for (const language of ['en', 'es']) {
  t.test(`a contest from the menus, in ${language}`, async (t) => {
    const hall = new TestHub(t);
    const { look, matchGolden } = gallery(t);
    const teacher = await hall.join('Teacher', { language });
    await hall.choose(teacher, 'Lobby');
    await hall.press(teacher, 't', 'enter');
    await hall.choose(teacher, 'Title');
    await hall.press(teacher, ...'W'.repeat(45), 'enter');
    await look('a title that is too long', teacher, false);
    await hall.press(teacher, 'ctrl-u', ...'Year 5', 'enter');
    await look('new contest', teacher);
    await hall.press(teacher, 'home', 'enter');
    await look('nobody yet', teacher);
    const [code] = /[A-Z]{3}\d{3}/.exec(teacher.screen);

    const { opening } = await askServer(hall, 'Teacher', `watch ${code}`);
    const projector = await hall.join('Teacher', { language, opening });
    await look('an empty projector', projector, false);
    const pupils = [];
    for (const name of NAMES) pupils.push(await enter(hall, name, code, { language }));
    await findNumber(pupils[1]);
    await missNumber(pupils[1]);
    await hall.wait(65_000);
    await winSoup(pupils[0]);
    await hall.press(pupils[2], 'escape');
    await hall.wait(1000);
    await look('result', pupils[0]);
    await look('leaving', pupils[2]);
    await look('standings', teacher);
    await look('projector', projector);
    await hall.press(teacher, 'x');
    await look('closing', teacher);
    await hall.choose(teacher, 'Close');
    await hall.press(teacher, 'escape');
    await look('list', teacher);
    matchGolden(`contest-${language}`);
  });
}

t.test("every game fits a phone's form for a new contest", async (t) => {
  const hall = new TestHub(t);
  for (const language of ['en', 'es']) {
    const teacher = await hall.join(language, { language });
    await hall.choose(teacher, 'Lobby');
    await teacher.resize(40, 16);
    await teacher.press('t', 'enter', '2');
    const cutOff = [];
    for (let turn = 0; turn < 2 * hall.catalog.modes.length; turn++) {
      await teacher.press('enter');
      if (teacher.frame.overflowed) cutOff.push(teacher.screen);
    }
    t.strictSame(cutOff, []);
  }
});

t.test('a title from the menu can be as long as one from the command', async (t) => {
  const hall = new TestHub(t);
  const title = 'Who is the best in year 5? Friday, 9:30!';
  const teacher = await hall.join('Teacher');
  await hall.choose(teacher, 'Lobby');
  await hall.press(teacher, 't', 'enter');
  await hall.choose(teacher, 'Title');
  await hall.press(teacher, ...title, 'x', 'enter');
  t.match(teacher.text, '40 characters fit');
  await hall.press(teacher, 'backspace', 'enter');
  await hall.choose(teacher, 'Open the contest');
  t.equal((await hall.hub.contests.list(teacher.member))[0].title, title);
});

t.test("a projector's pages turn by themselves", async (t) => {
  const hall = new TestHub(t);
  const code = (await askServer(hall, 'Teacher', 'contest new soup')).stdout.trim();
  for (const letter of 'ABCDEFGH') await enter(hall, `Pupil ${letter}`, code);
  const projector = await hall.join('Teacher', { opening: { kind: 'projector', code } });
  t.equal(projector.text.match(/Pupil/g).length, 7);
  const eva = await hall.join('Eva');
  await hall.choose(eva, 'Lobby');
  t.match(eva.text, 'Teacher showing a contest', 'so nobody challenges it');
  await hall.wait(8000);
  t.same(projector.text.match(/Pupil \w/g), ['Pupil H']);

  for (let pupil = 9; pupil <= 30; pupil++) await enter(hall, `Pupil ${pupil}`, code);
  await projector.resize(160, 46);
  await hall.wait(1000);
  t.equal(projector.text.match(/Pupil/g).length, 30, 'a large window holds a class');
  t.strictSame(await faultsAtEverySize(projector), []);
});
