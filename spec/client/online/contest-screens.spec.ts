import t from 'tap';
import { TestArcade } from '../../support/arcade';
import { askServer, enter } from '../../support/contests';
import { matchGolden } from '../../support/golden';
import { findNumber, missNumber, winSoup } from '../../support/play';

const NAMES = ['Maximiliano Wenceslá', '山田太郎山田太郎山田', 'Eva'];

for (const language of ['en', 'es']) {
  t.test(`a contest from the menus, in ${language}`, async (t) => {
    const hall = new TestArcade(t);
    const screens = [];
    const look = (name, { frame, screen }) => {
      t.notOk(frame.overflowed, `${name} has nothing cut off`);
      screens.push(`== ${name}\n${screen.replace(/ +$/gm, '')}\n`);
    };
    const teacher = await hall.join('Teacher', { language });
    await hall.choose(teacher, 'Lobby|Vestíbulo');
    await hall.press(teacher, 't', 'enter');
    await hall.choose(teacher, 'Title|Título');
    await hall.press(teacher, ...'Year 5', 'enter');
    look('new contest', teacher);
    await hall.press(teacher, 'home', 'enter');
    look('nobody yet', teacher);
    const [code] = /[A-Z]{3}\d{3}/.exec(teacher.screen);

    const { opening } = await askServer(hall, 'Teacher', `watch ${code}`);
    const projector = await hall.join('Teacher', { language, opening });
    const pupils = [];
    for (const name of NAMES) pupils.push(await enter(hall, name, code, { language }));
    await findNumber(pupils[1]);
    await missNumber(pupils[1]);
    await hall.wait(65_000);
    await winSoup(pupils[0]);
    await hall.press(pupils[2], 'escape');
    await hall.wait(1000);
    look('result', pupils[0]);
    look('leaving', pupils[2]);
    look('standings', teacher);
    look('projector', projector);
    await hall.press(teacher, 'x');
    look('closing', teacher);
    await hall.choose(teacher, 'Close|Cerrar');
    await hall.press(teacher, 'escape');
    look('list', teacher);
    matchGolden(t, `contest-${language}`, screens.join('\n'));
  });
}

t.test("a projector's pages turn by themselves", async (t) => {
  const hall = new TestArcade(t);
  const code = (await askServer(hall, 'Teacher', 'contest new soup')).stdout.trim();
  for (const letter of 'ABCDEFGH') await enter(hall, `Pupil ${letter}`, code);
  const projector = await hall.join('Teacher', { opening: { kind: 'projector', code } });
  t.equal(projector.text.match(/Pupil/g).length, 7);
  const eva = await hall.join('Eva');
  await hall.choose(eva, 'Lobby');
  t.match(eva.text, 'Teacher showing a contest', 'so nobody challenges it');
  await hall.wait(8000);
  t.same(projector.text.match(/Pupil \w/g), ['Pupil H']);
});
