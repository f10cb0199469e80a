import t from 'tap';
import { FakeProgram, withBot } from '../support/bots';
import { maze, modeNamed, ship } from '../support/catalog';
import { TestClient } from '../support/client';
import { PlainTestClient } from '../support/plain';
import { scratch } from '../support/scratch';

const chatty = () =>
  new FakeProgram(({ turn, legal }, program) => {
    program.note(`note ${turn} \x1b[31mred\n`);
    return legal[0];
  });
const open = (opening, width = 80) =>
  TestClient.open({ saves: scratch(), opening, size: { width, height: 24 } });

t.test("a bot's standard error keeps step with its game", async (t) => {
  const client = await open(withBot(ship, chatty()), 120);
  await client.press('home', 'right', 'right');
  t.match(client.text, /Standard error.*note 1 .*note 2 /);
  t.notMatch(client.text, 'note 3');
  t.notMatch(client.screen, '\x1b');
  await client.resize(80, 24);
  await client.press('right');
  t.match(client.text, '> note 3');
  await client.press('n');
  t.notMatch(client.text, 'seed 1 ');
  await client.quit();
  t.same([client.files('auto'), client.files('replays')], [[], []]);
});

t.test("under a narrow maze, a note stays through the rival's turn", async (t) => {
  const client = await open(withBot(maze, chatty(), 'easy'));
  await client.press('home', 'right');
  for (let step = 0; step < 4; step++) {
    await client.press('right');
    t.match(client.text, '> note ');
  }
});

t.test('a person plays against a bot, and nothing is kept', async (t) => {
  const bot = chatty();
  const client = await open(withBot(maze, bot));
  await client.choose('Play against it');
  await client.press('right');
  t.match(bot.heard, [{ seat: 2, turn: 1, rivals: [[1, 2]] }]);
  await client.press('left');
  t.equal(bot.heard.length, 2);
  await client.press('escape');
  t.match(client.text, 'A game against a bot is not kept.');
  await client.quit();
  t.same(client.files('auto'), []);
});

t.test("a bot steers its ship in a person's arena", async (t) => {
  const bot = new FakeProgram(() => 'U');
  const client = await open(withBot(modeNamed('ship', 'arena'), bot, 'human'));
  await client.press('up');
  for (let tick = 0; tick < 30; tick++) await client.wait(100);
  t.match(bot.heard.at(-1), { seat: 2, heading: 'U' });
  t.ok(bot.heard.length > 20);
});

t.test('a fault ends the game, and its report stays in the terminal', async (t) => {
  const client = await open(withBot(maze, new FakeProgram(() => 'oops'), 'human'));
  await client.press('right');
  t.match(client.text, /ana lost on its turn 1, in seat 2.*"oops".*--bot ana.py .*--seed 1/);
  await client.quit();
  t.match(JSON.stringify(client.ending), 'It was sent');
});

t.test('in plain mode', async (t) => {
  const client = await PlainTestClient.open({
    saves: scratch(),
    opening: withBot(maze, chatty(), 'easy'),
  });
  t.match(await client.enter('next'), 'note 1');
  t.match(await client.enter('end'), 'ana has lost');
});
