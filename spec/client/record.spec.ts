import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { usualPlan } from '../../lib/hub/rooms/plan';
import { range } from '../../lib/core/lists';
import { DAY_MS } from '../../lib/core/clock';
import { formatSave } from '../../lib/games/save';
import { LINES_KEPT, SLACK } from '../../lib/session/record/player-record';
import { TestHub } from '../support/hub';
import { modeNamed } from '../support/catalog';
import { caseText, loading, playing, TestClient } from '../support/client';
import { FakeClock } from '../support/fake-clock';
import { corridor, dash, writeFiles } from '../support/levels';
import { matchIn, missNumber, sweep, winSoup } from '../support/play';
import { scratch } from '../support/scratch';
import { soupWinner } from '../support/winner';

const DAILY = playing('soup', { daily: true, names: ['Ana'] });
const SOUP = playing('soup', { names: ['Ana'] });

function visit(files = {}, options = {}) {
  const saves = scratch();
  writeFiles(saves, files);
  return TestClient.open({ saves, ...options });
}

/** Played, won and best, as the Record screen of a later visit has them. */
async function figures({ saves, scores }, title) {
  const client = await TestClient.open({ saves, scores });
  await client.press('r');
  await client.quit();
  return new RegExp(`${title} (\\d+ \\d+ \\S+)`).exec(client.text)?.[1];
}

t.test('a daily game is marked, lengthens the streak, and gives a line to share', async (t) => {
  const earlier = { 'record/dailies.txt': '2026-12-22 ship\n2026-12-24 maze lost' };
  const client = await visit(earlier, { opening: DAILY });
  await missNumber(client);
  await client.wait(95_000);
  await winSoup(client);
  await client.press('p');
  const line = 'Number Soup 2026-12-25: won, 40 points, 01:35, streak 2';
  t.ok(client.screen.split('\n').includes(line), 'alone on its row');
  t.equal(client.presentation.mouse, false, 'and the terminal has the mouse');
  await client.press('escape', 'enter');
  t.equal(client.presentation.mouse, true);
  t.match(client.text, '[✓] soup [ ] maze [ ] ship Streak: 2 days');

  await client.wait(DAY_MS);
  await client.press('down');
  t.match(client.text, '[ ] soup [ ] maze [ ] ship Streak: 2 days', 'today is still to come');
  await client.wait(DAY_MS);
  await client.press('down');
  t.notMatch(client.text, 'Streak');
  await client.quit();
  t.strictSame(client.ending.shareLines, [line]);
  t.match(
    client.file('record/dailies.txt'),
    /^2026-12-25 soup classic won score=40 seconds=95 id=\w{12} ended=2026-12-25T120135Z$/m,
  );
  t.notMatch(
    client.storage.saves
      .files('saved')
      .map(({ name }) => name)
      .join(),
    /dailies|games/,
  );
});

t.test('a streak crosses months, and a damaged line but not a comment', async (t) => {
  const dates = [
    '2026-02-27',
    '2026-02-28',
    '2026-03-01',
    '2026-13-45',
    '# 2026-12-22',
    '2026-12-23',
  ];
  const text = [...dates.map((date) => `${date} ship`), '2026-12-24 sh'].join('\n');
  const client = await visit({ 'record/dailies.txt': text });
  t.match(client.text, 'Streak: 2 days');
  await client.press('r', ...range(10).map(() => 'left'));
  t.match(client.text, /February 2026.*Streak 2 days.*Longest 3 days.* 27··✓ 28··✓/);
});

t.test('a second try at a daily game says so', async (t) => {
  const client = await visit({ 'record/dailies.txt': '2026-12-25 soup lost' }, { opening: DAILY });
  await winSoup(client);
  await client.press('p');
  t.match(client.text, 'Number Soup 2026-12-25: won, 50 points, try 2, 00:00');
});

t.test('a visit with no game leaves no file', async (t) => {
  const client = await visit();
  await client.press('r', 'left', 'down', 'p', 'escape');
  await client.quit();
  t.strictSame([client.files('.'), client.ending.shareLines], [[], []]);
});

t.test('a game counts once', async (t) => {
  const flight = await visit({}, { opening: loading(caseText('ship-last-level.txt')) });
  await sweep(flight);
  await flight.wait(1000);
  await flight.press('c');
  const match = matchIn(flight);
  const { collected } = match.state;
  await sweep(flight, (state) => state.collected > collected);
  await flight.quit();
  t.equal(await figures(flight, 'Space Sweeper'), `1 1 ${collected + 1}`, 'flown on after a win');

  const first = await visit({}, { opening: SOUP });
  const soup = matchIn(first);
  const start = formatSave(soup.snapshot(), 'en');
  await winSoup(first);
  const again = await TestClient.open({ saves: first.saves, opening: loading(start) });
  await missNumber(again);
  await winSoup(again);
  t.equal(await figures(first, 'Number Soup'), '1 1 50', 'finished twice from one save');

  const viewer = await visit({}, { opening: loading(formatSave(soup.snapshot(), 'en')) });
  t.strictSame(viewer.files('record'), [], 'and not when it is opened already over');
});

t.test('practice sets no best, two at one keyboard no win, and a level only a medal', async (t) => {
  const client = await visit({}, { opening: SOUP });
  await client.press('i', 'up', 'enter');
  await winSoup(client);
  t.equal(await figures(client, 'Number Soup'), '1 1 –');

  const pair = await visit({}, { opening: loading(dash('.').replace('hard', 'human')) });
  const maze = matchIn(pair);
  for (let step = 0; step < 12 && !maze.outcome; step++) await pair.press('right');
  t.equal(await figures(pair, 'Maze of Shadows'), '1 0 –');

  const level = corridor('title: Run', 'par: 4');
  const pilot = await visit({ 'run.txt': level }, { opening: loading(level) });
  await pilot.press('right');
  await pilot.wait(1000);
  await pilot.press('enter', 'r');
  t.match(pilot.text, /Played 0 .*gold 1 .*silver 0/);
});

const TABLES = {
  'Listado.txt': 'Luis;50;20;2026-12-01\nAna;40;30;2026-12-24;aaaaaaaaaaaa\nana;10',
  'daily/2026-12-24-soup.txt': 'Ana;40;30;2026-12-24;aaaaaaaaaaaa',
  'daily/2026-12-23-ship.txt': 'Ana;7;30\nLuis;9;30',
  'daily/2026-12-25-maze.txt': 'Luis;2;60',
};

t.test('it starts from the tables, once', async (t) => {
  const home = await visit(TABLES);
  t.match(home.text, '[ ] soup [✓] maze [ ] ship Streak: 3 days');
  t.equal(await figures(home, 'Number Soup'), '3 0 50');
  rmSync(join(home.saves, 'Listado.txt'));
  t.equal(await figures(home, 'Number Soup'), '3 0 50', 'and outlives their rows');
  writeFiles(home.saves, { 'record/dailies.txt': '' });
  t.equal(await figures(home, 'Space Sweeper'), '0 0 –', 'a deleted line stays deleted');

  const winner = await visit({}, { opening: DAILY });
  await winSoup(winner);
  rmSync(join(winner.saves, 'record'), { recursive: true });
  t.equal(await figures(winner, 'Number Soup'), '1 1 50', "a row's replay tells of its win");

  const scores = scratch();
  writeFiles(scores, TABLES);
  const ana = await visit({ 'Ajustes.txt': 'player: Ana' }, { scores });
  t.match(ana.text, '[ ] soup [ ] maze [ ] ship Streak: 2 days');
  t.equal(await figures(ana, 'Number Soup'), '2 0 40', 'in a shared folder, only from her rows');
  t.equal(await figures(await visit({}, { scores }), 'Number Soup'), '0 0 –');
});

t.test("on a server it is in the player's folder, and has their rooms", async (t) => {
  const saves = scratch();
  const hall = new TestHub(t, saves);
  const [ana, luis] = await hall.gather(usualPlan(modeNamed('soup')), ['Ana', 'Luis']);
  await hall.begin(ana);
  await winSoup(ana);
  await hall.wait();
  const folderOf = ({ member }) => hall.hub.folder.players.folderOf(member.owner);
  t.match(
    ana.file('record/games.txt', folderOf(ana)),
    /^2026-12-25 soup classic won seconds=\d+ id=\w+$/m,
  );
  t.notOk(existsSync(join(folderOf(luis), 'record')));

  writeFiles(saves, TABLES);
  t.match((await hall.join('Ana')).text, '[ ] maze [ ] ship Streak: 2 days');
  t.match((await hall.join('Luis')).text, '[✓] maze [ ] ship Streak: 1 day');
});

t.test('hand edits are read, and damage is named and kept', async (t) => {
  const typed = [
    '2026-12-01; Sopa; GANADA; puntaje: 45 # mi mejor día',
    '',
    '2026-12-02 soup wo',
    'soup lost',
  ];
  const text = Buffer.from(`\ufeff${typed.join('\r\n')}`, 'utf16le');
  const client = await visit({ 'record/games.txt': text }, { opening: SOUP });
  await missNumber(client);
  await winSoup(client);
  await client.press('enter', 'r');
  t.match(client.text, /Number Soup 3 2 45 .*Line 3 of record\/games.txt is not understood/);
  t.strictSame(client.file('record/games.txt').split('\n').slice(0, 4), typed);
});

t.test('two copies at once lose no line, and a long record is summed up', async (t) => {
  const count = LINES_KEPT['games.txt'] + SLACK - 3;
  const lines = range(count).map(
    (n) => `2026-01-01 ship ${n % 2 ? 'won' : 'lost'} score=${count - n}`,
  );
  const first = await visit({ 'record/games.txt': ['nonsense', ...lines].join('\n') });
  const second = await TestClient.open({ saves: first.saves });
  const game = { file: 'games.txt', mode: modeNamed('maze'), date: '2026-12-25', result: 'won' };
  for (const n of range(6))
    [first, second][n % 2].inner.record.add({ ...game, id: `${n}`.repeat(12) });
  await Promise.all([first.quit(), second.quit()]);
  const kept = first.file('record/games.txt').split('\n');
  t.ok(kept.length < LINES_KEPT['games.txt'] + 10);
  t.equal(kept[0], 'nonsense');
  t.equal(await figures(first, 'Maze of Shadows'), '6 6 –');
  t.equal(await figures(first, 'Space Sweeper'), `${count} ${Math.floor(count / 2)} ${count}`);
});

t.test('a write that fails stops no game, and is made up for', async (t) => {
  const client = await visit({ record: 'a file in the way' }, { opening: SOUP });
  await winSoup(client);
  t.match(client.text, 'Rank 1');
  await client.press('enter', 'r');
  t.match(client.text, /Number Soup 1 1 50 .*Could not write/);
  rmSync(join(client.saves, 'record'));
  await client.press('escape', '1', 'enter', '1', 'enter');
  await client.answer('Ana');
  await winSoup(client);
  t.equal(client.file('record/games.txt').match(/ won /g).length, 2);
});

t.test('the chart has daily games and others in the order in which they were played', async (t) => {
  const saves = t.testdir({ record: { 'games.txt': '2026-12-25 soup won score=10' } });
  const clock = new FakeClock();
  for (const [misses, daily] of [
    [1, false],
    [0, true],
    [2, false],
  ]) {
    const client = await soupWinner({
      saves,
      clock,
      misses,
      seconds: 5,
      seed: misses,
      request: { daily },
    });
    await client.quit();
  }
  const { record } = (await TestClient.open({ saves })).inner;
  t.same((await new Promise((read) => record.read(read))).modes[0].scores, [10, 40, 50, 30]);
});
