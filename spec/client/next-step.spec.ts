import { readFileSync } from 'node:fs';
import t from 'tap';
import { nextStep } from '../../lib/client/play/next-step';
import { PlayScreen } from '../../lib/client/play/play-screen';
import { CATALOG } from '../../lib/games/catalog';
import { viewOf } from '../../lib/games/mode';
import { maze, modeNamed, ship, soup } from '../support/catalog';
import { playing, TestClient } from '../support/client';
import { corridor, writeFiles } from '../support/levels';
import { PlainTestClient } from '../support/plain';
import { matchIn } from '../support/play';
import { goodMove } from '../support/positions';
import { soupWinner } from '../support/winner';

const arena = modeNamed('ship', 'arena');
const [expedition, puzzle] = ['expedition', 'puzzle'].map((mode) => modeNamed('maze', mode));
const FIRST_FLIGHT = 'saves/packs/1-flight-school/01-first-lap.txt';
const NAMED = { 'Ajustes.txt': 'player: Ana' };

/** By default, for someone who has played every mode twice and cleared some levels. */
function after(mode, ending, { levels = 5, games = () => 2, done = [] } = {}) {
  const step = nextStep(
    { mode, options: {}, outcome: 'won', isDaily: false, ...ending },
    {
      games: new Map(CATALOG.modes.map((one) => [one, games(one)])),
      levels,
      isDailyDone: (one) => done.includes(one),
    },
  );
  return [step.kind, step.rival ?? step.mode?.keyword.en].join(' ').trim();
}

t.test('the step fits what happened', async (t) => {
  const against = (opponent, outcome) => ({ options: { opponent }, outcome });
  t.equal(after(maze, against('easy', 'won')), 'harder normal');
  t.equal(after(arena, against('hard', 'lost')), 'easier normal');
  for (const end of [against('hard', 'won'), against('easy', 'lost'), against('human', 'won')])
    t.equal(after(maze, end), 'daily puzzle');

  t.equal(after(ship, { level: { hasNext: true, firstMedal: 'silver' } }), 'next level');
  t.equal(after(ship, { level: { hasNext: true, firstMedal: 'bronze' } }), 'better medal');
  t.equal(after(ship, { level: { hasNext: true }, outcome: 'lost' }), 'retry');
  t.equal(after(ship, { level: { hasNext: false } }), 'daily puzzle');

  const daily = { ...against('hard', 'lost'), isDaily: true };
  t.equal(after(maze, daily, { done: [puzzle, soup] }), 'daily sums');
  t.equal(after(maze, daily, { done: CATALOG.modes }), 'mode shadows');
  const games = (one) => (one === arena ? 0 : 2);
  t.equal(after(soup, {}, { done: [puzzle], games }), 'mode arena');
});

t.test('what has not been met comes first for a newcomer, and last for others', async (t) => {
  const level = { level: { hasNext: true } };
  t.equal(after(ship, level, { levels: 1, games: () => 0 }), 'next level');
  t.equal(after(ship, level, { levels: 2, games: () => 0 }), 'mode arcade');
  t.equal(after(ship, level, { levels: 9, games: () => 0 }), 'next level');
  const games = (one) => (one === expedition ? 0 : 2);
  t.equal(after(soup, {}, { games }), 'daily puzzle');
  t.equal(after(soup, {}, { games, done: [puzzle] }), 'mode expedition');
});

/** Flies into a wall, or else plays well. */
async function finish(client) {
  const { player, session } = client.inner.screens.top;
  const { match } = session;
  const { mode } = match;
  while (!match.outcome) {
    const isOwnTurn = player.seats.includes(mode.rules.toAct(match.state));
    if (mode.ticks) player.steer(1, 'up');
    else if (!mode.think) player.submit(1, goodMove(mode, match.state));
    else if (isOwnTurn)
      for (const move of mode.think({ ...viewOf(mode, match.state, [1]), opponent: 'normal' }, 1))
        player.submit(1, move);
    await client.wait(1000);
  }
}

for (const [game, options] of [['soup'], ['maze', { opponent: 'easy' }], ['ship']]) {
  t.test(`from the ${game}, suggestions lead to levels, arcade and expedition`, async (t) => {
    const opening = playing(game, { options, names: ['Ana'] });
    const client = await TestClient.open({ saves: t.testdir(NAMED), opening });
    const met = [];
    while (met.length < 5 && met.at(-1) !== 'expedition') {
      await finish(client);
      await client.press('m');
      if (!(client.inner.screens.top instanceof PlayScreen)) await client.choose('Play');
      const { mode, header } = matchIn(client);
      met.push(header.title ? 'level' : mode.keyword.en);
    }
    const harder = game === 'maze' ? ['classic'] : [];
    t.same(met, [...harder, 'level', 'level', 'arcade', 'expedition']);
  });
}

t.test('a tap takes the next level, and Esc goes back to its pack', async (t) => {
  const saves = t.testdir(NAMED);
  writeFiles(saves, {
    'packs/0-mine/1.txt': corridor('title: One'),
    'packs/0-mine/2.txt': corridor('title: Two').replace('*.*', '**.'),
  });
  const client = await TestClient.open({ saves });
  await client.choose('Space Sweeper', 'Levels', '0-mine', 'One');
  await client.press('right');
  await client.wait(3000);
  await client.click('Next level: Two');
  t.equal(matchIn(client).header.title.en, 'Two');
  await client.press('escape');
  t.match(client.screen, /One .* cleared/);
});

t.test('a suggested level comes with its tip, and with the name that was given', async (t) => {
  const opening = playing('ship', { names: ['Eva'] });
  const client = await TestClient.open({ saves: t.testdir(), opening });
  await finish(client);
  await client.press('m');
  const [, tip] = /^# (.{20})/.exec(readFileSync(FIRST_FLIGHT, 'utf8'));
  t.match(client.text, tip);
  await client.choose('Play');
  t.same(matchIn(client).header.names, ['Eva']);
});

t.test('an expedition that is under way is not suggested as new', async (t) => {
  const record = { 'games.txt': 'ship arcade score=450' };
  const saves = t.testdir({ ...NAMED, record });
  const suggested = async () => {
    const client = await TestClient.open({ saves, opening: playing('ship') });
    client.inner.screens.top.context.record.met.levelTries = 2;
    await finish(client);
    return client.text;
  };
  t.match(await suggested(), 'Join the expedition');
  const traveller = await TestClient.open({
    saves,
    opening: playing('maze', { mode: 'expedition' }),
  });
  await traveller.press('enter');
  await traveller.quit();
  await traveller.settle();
  t.match(await suggested(), "Today's");
});

t.test('its key gives way to a letter that the player moves with', async (t) => {
  for (const keys of ['imjkqe', 'wasdme']) {
    const client = await soupWinner({ saves: t.testdir({ 'Ajustes.txt': `keys: ${keys}` }) });
    t.match(client.text, '+ Try the levels');
    await client.press('m');
    t.notOk(client.inner.screens.top instanceof PlayScreen);
    await client.press('+');
    await client.choose('Play');
    t.ok(matchIn(client).header.title);
  }
});

t.test('in plain mode it is the last choice', async (t) => {
  const client = await PlainTestClient.open({ saves: t.testdir(NAMED), opening: playing('ship') });
  for (const line of ['up 30', 'up']) await client.enter(line);
  t.match(await client.enter('up'), /1\. menu[^]*3\. replay\.\n4\. Try the levels\./i);
});

t.test('the score to beat is your best, or else the top of the table', async (t) => {
  const table = { 'Listado-nave-arcade.txt': 'Eva 900\nLuis 300' };
  const toBeat = async (files, request) => {
    const opening = playing('ship', { mode: 'arcade', ...request });
    const client = await TestClient.open({ saves: t.testdir(files), opening });
    const { scoreToBeat } = client.inner.screens.top.view;
    await client.quit();
    return scoreToBeat;
  };
  t.equal(await toBeat({}), undefined);
  t.equal(await toBeat(table), 900);
  t.equal(await toBeat({ ...table, record: { 'games.txt': 'ship arcade score=450' } }), 450);
  t.equal(await toBeat(table, { options: { speed: 'slow' } }), undefined);
  const daily = { '2026-12-25-ship-arcade.txt': 'Eva 70' };
  t.equal(await toBeat({ ...table, daily }, { daily: true }), 70);
});
