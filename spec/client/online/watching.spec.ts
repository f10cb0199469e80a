import t from 'tap';
import { TestHub } from '../../support/hub';
import { playing } from '../../support/client';

const DIGIT_ROW = /( +\d){15}/;

async function watchingAna(t, opening) {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', { opening });
  const eva = await hall.join('Eva');
  await hall.choose(eva, 'Lobby', 'Ana');
  return { hall, ana, eva };
}

t.test("while the player's board is covered, so is the spectator's", async (t) => {
  const { hall, ana, eva } = await watchingAna(t, playing('soup', { seed: 1 }));
  t.match(eva.screen, DIGIT_ROW);
  for (const key of ['escape', '?']) {
    await hall.press(ana, key);
    t.notMatch(eva.screen, DIGIT_ROW, key);
    await hall.press(ana, 'escape');
    t.match(eva.screen, DIGIT_ROW);
  }
  await hall.drop(ana);
  t.notMatch(eva.screen, DIGIT_ROW, 'and after a drop');
});

t.test('nobody watches their own game from another terminal', async (t) => {
  const hall = new TestHub(t);
  await hall.join('Ana', { opening: playing('soup', { seed: 1 }) });
  const again = await hall.join('Ana');
  await hall.choose(again, 'Lobby', 'Ana');
  t.match(again.text, 'cannot watch a game in which you are playing');
});

t.test("today's daily game is not shown to someone who has yet to play it", async (t) => {
  const hall = new TestHub(t);
  await hall.join('Ana', { opening: playing('soup', { daily: true }) });
  const eva = await hall.join('Eva');
  await hall.choose(eva, 'Lobby', 'Ana');
  t.match(eva.text, 'once you have finished your own');
  t.notMatch(eva.screen, DIGIT_ROW);
});

t.test('a spectator follows a player into their next game, if it may be seen', async (t) => {
  const { hall, ana, eva } = await watchingAna(t, playing('soup', { seed: 1 }));
  await hall.drop(ana);
  const back = await hall.join('Ana', { opening: playing('ship', { seed: 1 }) });
  t.match(eva.text, /SPACE SWEEPER.* watching Ana/);
  t.match(back.text, '1 watching');
  await hall.drop(back);
  await hall.join('Ana', { opening: playing('soup', { daily: true }) });
  t.match(eva.text, /LOBBY.*once you have finished your own/);
});

t.test('an announcement takes the last line for a while, and nothing else', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', { opening: playing('soup', { seed: 1 }) });
  const pilot = await hall.join('Luis', {
    opening: playing('ship', { seed: 1, options: { wrap: true } }),
  });
  const eva = await hall.join('Eva');
  await hall.press(eva, '?');
  await hall.press(pilot, 'right');
  const before = [ana, eva].map(({ screen }) => screen.split('\n').slice(1, -1));
  for (const text of ['Five minutes left', 'Well done']) {
    for (const { member } of hall.clients) member.hear({ kind: 'announcement', text });
  }
  await hall.wait(150);
  for (const { screen } of hall.clients) t.match(screen, /\n Five minutes left$/);
  t.strictSame(
    [ana, eva].map(({ screen }) => screen.split('\n').slice(1, -1)),
    before,
  );
  t.ok(pilot.presentation.ticking, 'the flight goes on');
  await hall.press(ana, 'down');
  t.match(ana.screen, /left$/, 'a key does not wipe it');
  await hall.wait(10_000);
  t.match(eva.screen, /Well done$/);
  await hall.wait(10_000);
  t.match(eva.screen, /esc back$/);
});

t.test('a crowd that leaves at once costs each lobby one frame', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana');
  await hall.choose(ana, 'Lobby');
  const crowd = [];
  for (const name of 'ABCDEFGH') crowd.push(await hall.join(`Guest ${name}`));
  const { framesShown } = ana;
  for (const guest of crowd) await guest.quit();
  t.equal(ana.framesShown, framesShown, 'and none until the timers have had their turn');
  await hall.wait();
  t.equal(ana.framesShown, framesShown + 1);
  t.match(ana.text, 'Nobody else');
});
