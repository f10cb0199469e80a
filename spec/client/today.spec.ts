import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { playing, TestClient } from '../support/client';
import { TestHub } from '../support/hub';
import { PlainTestClient } from '../support/plain';
import { missNumber, winSoup } from '../support/play';
import { keys } from '../support/scenes/steps';

const matchOf = (client) => client.inner.screens.top.session.match;
const NAMED = { 'Ajustes.txt': 'player: Ana' };
const PLAYED = {
  record: {
    'dailies.txt': '2026-12-24 soup won\n2026-12-25 soup rush won score=31\n2026-12-25 maze lost',
  },
};

t.test("Today starts every mode's daily game", async (t) => {
  for (const [index, mode] of CATALOG.modes.entries()) {
    const client = await TestClient.open({ saves: t.testdir(NAMED) });
    await client.choose('Today');
    await client.press(...Array(index).fill('down'), 'enter');
    if (index === 0) await client.press('enter');
    t.same([matchOf(client).mode.title, matchOf(client).header.daily], [mode.title, '2026-12-25']);
    t.ok(matchOf(client).header.names.includes('Ana'), 'under the name that is remembered');
    await client.quit();
  }
});

t.test('Today tells what is done and the streak, on a screen and in plain mode', async (t) => {
  const saves = t.testdir(PLAYED);
  const client = await TestClient.open({ saves });
  await client.click('Daily games');
  t.match(client.screen, /Streak: 2 days[^]*✓ +Rush .* 31 points[^]*✓ +Maze .* lost/);
  await client.press('p');
  t.match(client.text, 'Number Soup, Rush 2026-12-25: won, 31 points');
  const plain = await PlainTestClient.open({ saves });
  t.match(await plain.enter('Today'), /Streak: 2 days[^]*2\. Sums: to play\.\n3\. Rush: 31 points/);
});

t.test('a game that is begun from Today comes back to it', async (t) => {
  const client = await TestClient.open({ saves: t.testdir(NAMED) });
  await client.choose('Today');
  await client.press('enter', 'enter');
  await winSoup(client);
  await client.press('enter');
  t.match(client.screen, /Streak: 1 day[^]*✓ +Soup .* points/);
});

t.test('on a server, Today tells of a try that has begun', async (t) => {
  const hall = new TestHub(t);
  await hall.drop(await hall.join('Ana', { opening: playing('maze', { daily: true }) }));
  const ana = await hall.join('Ana');
  await hall.choose(ana, 'Today');
  t.match(ana.screen, /Maze .* begun/);
});

t.test("a game's menu has its modes first, each with the player's best", async (t) => {
  const client = await TestClient.open({ saves: t.testdir(PLAYED) });
  await client.choose('Number Soup');
  t.match(client.screen, /1 {2}Play [^]*2 {2}Mode: Sums [^]*3 {2}Mode: Rush +best 31[^]*Load/);
});

t.test('the name is changed in Settings, and a second player is still asked for', async (t) => {
  const client = await TestClient.open({ saves: t.testdir(NAMED) });
  await client.choose('Settings', 'Your name');
  await client.answer('Eva');
  await keys('escape [Maze of Shadows] [Play] <Opponent> left [Start]')(client);
  await client.answer('Luis');
  t.same(matchOf(client).header.names, ['Eva', 'Luis']);
});

t.test('at home, Today marks a game that has begun, and Enter continues it', async (t) => {
  for (const leave of ['', 'escape [Save and leave]']) {
    const saves = t.testdir(NAMED);
    const opening = playing('soup', { daily: true, names: ['Ana'] });
    const first = await TestClient.open({ saves, opening });
    const { id } = matchOf(first).header;
    await missNumber(first);
    if (leave) await keys(leave)(first);
    await first.quit();
    await first.settle();
    const client = await TestClient.open({ saves });
    await client.choose('Today');
    t.match(client.screen, /Soup .* begun/);
    t.notMatch(client.screen, /begun[^]*begun/);
    await client.press('enter');
    t.equal(matchOf(client).header.id, id);
    await client.quit();
  }
});
