import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { formatSave } from '../../lib/games/save';
import { soup } from '../support/catalog';
import { matchIn, missNumber, sweep, winSoup } from '../support/play';
import { after, fresh } from '../support/positions';
import { caseText, loading, playing, TestClient } from '../support/client';
import { rowsIn, rowsOf } from '../support/scores';
import { keys } from '../support/scenes/steps';
import { soupWinner } from '../support/winner';

async function tableOnScreen(saves, ...pressed) {
  const client = await TestClient.open({ saves });
  await client.choose('Number Soup', 'Best scores');
  await client.press(...pressed);
  return client;
}

t.test('ties go to the shorter time, then to the row that was there first', async (t) => {
  const saves = t.testdir();
  await soupWinner({ saves, seed: 1, name: 'Slow', seconds: 9 });
  await soupWinner({ saves, seed: 2, name: 'Worse', misses: 1 });
  await soupWinner({ saves, seed: 3, name: 'First', seconds: 5 });
  const last = await soupWinner({ saves, seed: 4, name: 'Second', seconds: 5 });
  t.match(last.text, 'Rank 2 in the top ten');
  t.same(rowsOf(last.file('Listado.txt')), ['First;50', 'Second;50', 'Slow;50', 'Worse;40']);
});

t.test('only ten are kept, and the eleventh is told so', async (t) => {
  const ten = Array.from({ length: 10 }, (_, index) => `P${index};45`).join('\n');
  const saves = t.testdir({ 'Listado.txt': ten });
  t.match(
    (await soupWinner({ saves, seed: 1, misses: 1 })).text,
    /Not ranked: outside the .*ten best/,
  );
  const rows = rowsOf((await soupWinner({ saves, seed: 2 })).file('Listado.txt'));
  t.same([rows.length, rows[0], rows[9]], [10, 'Ana;50', 'P8;45']);
});

t.test('one save won three times has one row, which only a better game replaces', async (t) => {
  const saves = t.testdir();
  const text = formatSave(fresh(soup, 7), 'en');
  const replays = [];
  for (const misses of [1, 2, 0]) {
    const client = await soupWinner({ saves, misses, opening: loading(text) });
    t.equal(rowsOf(client.file('Listado.txt')).length, 1);
    replays.push(/^score: (\d+)/m.exec(client.file(`replays/${client.id}.txt`))[1]);
  }
  t.same(replays, ['40', '40', '50']);
});

t.test('a file with no id has one row too', async (t) => {
  const saves = t.testdir();
  for (const seed of [1, 2])
    await soupWinner({ saves, seed, opening: loading(caseText('soup.txt')) });
  t.same(rowsIn(saves, 'Listado.txt'), ['Íñigo Muñoz;40']);
});

t.test('the mark follows from the replay, and from nothing that a file claims', async (t) => {
  const saves = t.testdir();
  const { id } = await soupWinner({ saves });
  const [table, replay] = [join(saves, 'Listado.txt'), join(saves, 'replays', `${id}.txt`)];
  const originals = new Map([table, replay].map((path) => [path, readFileSync(path, 'utf8')]));
  const isMarked = async () => /2026-12-25 +✓/.test((await tableOnScreen(saves)).screen);
  t.ok(await isMarked());
  for (const [what, path, from, to] of [
    ["the row's score", table, 'Ana;50', 'Ana;60'],
    ["the row's name", table, 'Ana;', 'Eva;'],
    ['the seed', replay, /^seed: .*/m, 'seed: 5'],
    ['the moves', replay, '[moves]\n', '[moves]\nx '],
    ['a practice game', replay, 'format: 2', 'practice: yes'],
    ['a damaged replay', replay, '[board]', '\0'],
  ]) {
    writeFileSync(path, originals.get(path).replace(from, to));
    t.notOk(await isMarked(), what);
    writeFileSync(path, originals.get(path));
  }
  rmSync(replay);
  t.match((await tableOnScreen(saves, 'enter')).text, /No replay: .*no such file/);
});

t.test('a game stays verified across save, load and Continue', async (t) => {
  const saves = t.testdir();
  const first = await TestClient.open({ saves, opening: playing('soup', { names: ['Ana'] }) });
  await missNumber(first);
  await keys('escape [Save and leave] enter [Number Soup] [Load] enter')(first);
  await missNumber(first);
  await first.quit();
  const second = await TestClient.open({ saves });
  await second.press('enter', 'enter');
  await winSoup(second);
  t.match(second.text, /Score: 30 .*✓ verified/);
});

t.test("an edited game says so, and ranks in one's own table without the mark", async (t) => {
  const text = formatSave(after(fresh(soup, 7), 'x'), 'en').replace('score: 40', 'score: 900');
  const client = await TestClient.open({ saves: t.testdir(), opening: loading(text) });
  t.match(client.text, 'This game was edited');
  await winSoup(client);
  t.match(client.text, /Rank 1 .*not verified/);
});

t.test('a shared table takes no edited game and no chosen seed', async (t) => {
  const root = t.testdir();
  const folders = { saves: join(root, 'own'), scores: join(root, 'shared') };
  const unplayed = formatSave({ ...fresh(soup, 7), id: undefined }, 'en');
  t.match(
    (await soupWinner({ ...folders, opening: loading(caseText('soup.txt')) })).text,
    /Not ranked: a shared/,
  );
  t.match((await soupWinner({ ...folders, request: { seed: 7 } })).text, /a practice .*game/);
  t.match((await soupWinner({ ...folders, opening: loading(unplayed) })).text, /a practice .*game/);
  const fair = await soupWinner({ ...folders, seed: 9 });
  t.same(rowsOf(fair.file('Listado.txt', folders.scores)), ['Ana;50']);
});

t.test("a daily table keeps every name, with each one's first result", async (t) => {
  const twelve = Array.from({ length: 12 }, (_, index) => `P${index};45`).join('\n');
  const saves = t.testdir({ daily: { '2026-12-25-soup.txt': twelve } });
  const first = await soupWinner({ saves, seed: 1, misses: 1, request: { daily: true } });
  t.match(first.text, /Seed 20261225 .*Rank 13 of the day/);
  const second = await soupWinner({ saves, seed: 2, name: 'ANA', request: { daily: true } });
  t.match(second.text, /first result today counts/);
  t.equal(rowsOf(second.file('daily/2026-12-25-soup.txt')).at(-1), 'Ana;40');
  t.match((await tableOnScreen(saves, 'right', 'end')).screen, /13 {2}Ana +40 .*✓/);
});

t.test("flying on betters the day's row of that same flight", async (t) => {
  const opening = playing('ship', { daily: true, names: ['Ana'] });
  const client = await TestClient.open({ saves: t.testdir(), opening });
  await sweep(client);
  await client.press('c');
  await sweep(client, (state) => state.collected === 16);
  await keys('escape [Leave without saving]')(client);
  t.same(rowsOf(client.file('daily/2026-12-25-ship.txt')), ['Ana;16']);
});

t.test(
  'a score that could not be written can be tried again, now or on the next visit',
  async (t) => {
    const saves = t.testdir({ 'Listado.txt': {} });
    const client = await soupWinner({ saves });
    t.match(client.text, /The score is not saved yet.*not a regular file/);
    await client.press('enter', '2', 'enter');
    t.match(client.text, 't retry');
    await client.quit();

    const next = await TestClient.open({ saves });
    await next.press('enter', 'enter');
    rmSync(join(saves, 'Listado.txt'), { recursive: true });
    await next.press('enter');
    t.match(next.text, 'Rank 1');
    t.same(next.files('auto'), []);
  },
);

t.test('a replay plays, pauses, steps, changes speed and rewinds', async (t) => {
  const saves = t.testdir();
  mkdirSync(join(saves, 'replays'));
  await soupWinner({ saves, misses: 1 });
  const client = await tableOnScreen(saves, 'enter');
  await client.wait(900);
  t.match(client.text, /Replay 1\/8 ×1 .*is not there/);
  await client.press('space');
  await client.wait(5000);
  await client.press('right', 'right', 'left');
  t.match(client.text, /Replay 2\/8 .*Hits 1/);
  await client.press('up', 'space');
  await client.wait(6 * 450);
  t.match(client.text, /Replay 8\/8 ×2 .*The end: YOU WIN!/);
  await client.press('r');
  t.match(client.text, /Replay 0\/8 .*Score 50/);
  await client.press('escape');
  t.match(client.text, 'The ten best');
});

t.test('an endless replay gets a message', async (t) => {
  const opening = playing('ship', { seed: 4, options: { wrap: true } });
  const client = await TestClient.open({ saves: t.testdir(), opening });
  const endless = after(matchIn(client).snapshot(), 'R999999999999');
  const watcher = await TestClient.open({
    saves: client.saves,
    opening: { kind: 'replay', save: endless },
  });
  t.match(watcher.text, 'too long to watch');
});

const NAMELESS_LEVEL = caseText('ship-last-level.txt').replace('player: Ana', '');

t.test('each player of one level has one row, and takes nobody else’s', async (t) => {
  const saves = t.testdir();
  const plays = [
    ['Ana', 'up'],
    ['Luis', 'right'],
    ['Eva', 'up'],
    ['ana', 'right'],
    ['Luis', 'up'],
  ];
  for (const [seed, [name, key]] of plays.entries()) {
    const client = await TestClient.open({ saves, seed, opening: loading(NAMELESS_LEVEL) });
    await client.press(key);
    await client.wait(1100);
    await client.answer(name);
  }
  t.same(rowsIn(saves, 'Listado-nave.txt'), ['Luis;15', 'ana;15', 'Eva;13']);
});

t.test('a flight that is stopped late asks whose it is', async (t) => {
  const saves = t.testdir({ 'Ajustes.txt': 'player: Ana' });
  const client = await TestClient.open({
    saves,
    opening: loading(NAMELESS_LEVEL.replace('level: 3', 'level: 4')),
  });
  await keys('escape [Leave without saving]')(client);
  await client.answer('Luis');
  t.same(rowsOf(client.file('Listado-nave.txt')), ['Luis;13']);
  t.equal(client.settings.values.player, 'Luis', 'and remembers the name');
});

t.test("flying on from a save does not undo the day's crash", async (t) => {
  const saves = t.testdir();
  const opening = loading(`daily: 2026-12-25\n${caseText('ship-last-level.txt')}`);
  const crashed = await TestClient.open({ saves, opening });
  await crashed.press('up');
  await crashed.wait(200);
  const again = await TestClient.open({ saves, opening });
  await sweep(again);
  await keys('c escape [Leave without saving]')(again);
  t.match(again.text, 'only your first result today counts');
  t.same(rowsOf(again.file('daily/2026-12-25-ship.txt')), ['Ana;13']);
});
