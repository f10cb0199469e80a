import { FailingDisk } from '../support/failing-disk';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { get } from '../../lib/cli/commands/transfer';
import { DAY_MS } from '../../lib/core/clock';
import { CATALOG } from '../../lib/games/catalog';
import { formatSave } from '../../lib/games/save';
import { TestHub } from '../support/hub';
import { readSave } from '../support/catalog';
import { loading, playing, TestClient } from '../support/client';
import { findNumber, loseSoup, matchIn, missNumber, sweep, winSoup } from '../support/play';
import { rowsIn } from '../support/scores';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';

const DAILY = { opening: playing('soup', { daily: true }) };
const TODAY = 'daily/2026-12-25-soup.txt';

/** From the main menu: the soup's chosen save, or with `down` the one before it. */
async function load(hall, client, ...keys) {
  await hall.choose(client, 'Number Soup', 'Load');
  await hall.press(client, ...keys, 'enter');
}

/** `ssh HOST get Juego.txt` */
async function fetch({ storage }) {
  const said = { out: '', err: '' };
  const printer = {
    printFile: (text) => (said.out += text),
    complain: ({ en }) => (said.err += en),
  };
  const context = { storage, printer, catalog: CATALOG, upload() {} };
  return { status: await get.run({ operands: ['Juego.txt'] }, context), ...said };
}

t.test("a server's daily game has a secret seed, and a win enters both tables", async (t) => {
  const [hall, elsewhere] = [new TestHub(t), new TestHub(t)];
  const [ana, luis] = [await hall.join('Ana', DAILY), await hall.join('Luis', DAILY)];
  const { seed, id } = matchIn(ana).header;
  t.match(ana.text, 'your one try');
  t.equal(matchIn(luis).header.seed, seed);
  t.notOk([20261225, matchIn(await elsewhere.join('Ana', DAILY)).header.seed].includes(seed));
  t.equal(statSync(join(hall.saves, 'daily_secret')).mode & 0o777, 0o600);

  await winSoup(ana);
  t.match(ana.text, /Rank 1 of the day .*Rank 1 in the top ten .*✓ verified/);
  t.notOk(ana.frame.overflowed);
  t.notMatch(ana.text, String(seed));
  t.same([rowsIn(hall.saves, TODAY), rowsIn(hall.saves, 'Listado.txt')], [['Ana;50'], ['Ana;50']]);
  t.match(
    hall.log.join('\n'),
    `score: ${ana.member.owner} 50, rank 1 in 2026-12-25-soup.txt, rank 1 in Listado.txt`,
  );
  const replay = ana.file(`replays/${id}.txt`, hall.saves);
  t.match([replay, readSave(replay).value], [/^format: 2$/m, { edited: false }]);

  await hall.drop(ana);
  await hall.drop(luis);
  await hall.wait(DAY_MS);
  const eva = await hall.join('Eva');
  await hall.choose(eva, 'Number Soup', 'Best scores');
  t.match(eva.text, /Ana 50 .*✓ .*✓/);
  await hall.press(eva, 'right', 'right');
  t.match(eva.text, new RegExp(`2026-12-25 .*Ana 50 .*✓ .*Seed ${seed}`), 'the day after');
});

for (const [how, end] of Object.entries({
  lost: loseSoup,
  'left without saving': (client) => keys('escape [Leave without saving]')(client),
  'finished with a hint': (client) => client.press('i', '1', 'enter').then(() => winSoup(client)),
})) {
  t.test(`after a daily game is ${how}, the next is practice and says so first`, async (t) => {
    const hall = new TestHub(t);
    const first = await hall.join('Ana', DAILY);
    await end(first);
    await hall.drop(first);
    const again = await hall.join('Ana', DAILY);
    t.match(again.text, 'only as practice');
    await hall.choose(again, 'Practise');
    await winSoup(again);
    t.match(again.text, /Not ranked: a practice/);
    t.same([rowsIn(hall.saves, TODAY), rowsIn(hall.saves, 'Listado.txt')], [[], []]);
  });
}

for (const [how, stop] of Object.entries({
  dropped: async () => {},
  saved: (client) => client.press('escape', 'enter'),
})) {
  t.test(`a daily game that was ${how} is continued, and ranks`, async (t) => {
    const hall = new TestHub(t);
    const first = await hall.join('Ana', DAILY);
    await missNumber(first);
    await stop(first);
    await hall.drop(first);
    const back = await hall.join('Ana', DAILY);
    await hall.choose(back, 'Continue');
    await winSoup(back);
    t.same(rowsIn(hall.saves, TODAY), ['Ana;40']);
  });
}

t.test('practising on a second connection gives up the try on the first', async (t) => {
  const hall = new TestHub(t);
  const [first, second] = [await hall.join('Ana', DAILY), await hall.join('Ana', DAILY)];
  t.match(second.text, /already begun.*► 1 Cancel/);
  await hall.choose(second, 'Give it up');
  for (const client of [first, second]) await winSoup(client);
  t.same(rowsIn(hall.saves, TODAY), []);
});

for (const [what, options] of Object.entries({
  daily: DAILY,
  ordinary: { opening: playing('soup') },
})) {
  t.test(`${what}: save, load, lose and load is practice`, async (t) => {
    const hall = new TestHub(t);
    const ana = await hall.join('Ana', options);
    await hall.press(ana, 'escape', 'enter', 'enter');
    await load(hall, ana);
    await loseSoup(ana);
    await hall.press(ana, 'enter');
    await load(hall, ana);
    t.match(ana.text, 'so it is only practice');
    await winSoup(ana);
    t.same([rowsIn(hall.saves, TODAY), rowsIn(hall.saves, 'Listado.txt')], [[], []]);
  });
}

t.test('the latest save of a game ranks, unless an earlier one has been opened', async (t) => {
  const hall = new TestHub(t);
  for (const [name, peeks] of Object.entries({ Ana: false, Luis: true })) {
    const client = await hall.join(name, { opening: playing('soup') });
    await hall.press(client, 'escape', 'enter', 'enter');
    await load(hall, client);
    await findNumber(client);
    await hall.press(client, 'escape', 'enter', 'enter');
    await load(hall, client, 'down');
    t.match(client.text, /both become practice.*► 2 Cancel/);
    if (peeks) await hall.press(client, '1', 'enter', 'escape', '2', 'enter', 'enter');
    else await hall.press(client, 'enter', 'escape', 'escape');
    await load(hall, client);
    await winSoup(client);
  }
  t.same(rowsIn(hall.saves, 'Listado.txt'), ['Ana;50']);
});

t.test('get keeps a daily game back, and makes any other practice', async (t) => {
  // A command goes by the real date.
  const hall = new TestHub(t, scratch(), CATALOG, Date.now());
  const [ana, luis] = [
    await hall.join('Ana', DAILY),
    await hall.join('Luis', { opening: playing('soup') }),
  ];
  for (const client of [ana, luis]) await hall.press(client, 'escape', 'enter', 'enter');
  t.match(await fetch(ana), { status: 1, out: /^$/, err: /daily game/ });
  t.match(await fetch(luis), { status: 0, out: /^game: soup/m, err: /now practice/ });
  for (const client of [ana, luis]) {
    await load(hall, client);
    await winSoup(client);
  }
  t.same(rowsIn(hall.saves, 'Listado.txt'), ['Ana;50']);
});

t.test("a day's row is its player's, under any of their names", async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana');
  mkdirSync(join(hall.saves, 'daily'));
  writeFileSync(join(hall.saves, TODAY), 'Ana;20\n');
  ana.member.account.rename('Anita');
  await hall.choose(ana, 'Number Soup', 'Daily');
  await winSoup(ana);
  t.same([rowsIn(hall.saves, TODAY), rowsIn(hall.saves, 'Listado.txt')], [['Ana;20'], []]);
});

t.test("today's replays are for those who have finished their own", async (t) => {
  const hall = new TestHub(t);
  await winSoup(await hall.join('Ana', DAILY));
  const look = async (...keys) => {
    const client = await hall.join('Luis');
    await hall.choose(client, 'Number Soup', 'Best scores');
    await hall.press(client, ...keys, 'enter');
    return client.text;
  };
  t.match([await look(), await look('right')], [/finished your own/, /finished your own/]);
  const luis = await hall.join('Luis', DAILY);
  t.match(await look('right'), 'finished your own', 'nor while it is open');
  await loseSoup(luis);
  t.match(await look('right'), 'Replay 0/7');
});

t.test('a fourth pause by choice makes a flight practice, after a warning', async (t) => {
  const hall = new TestHub(t);
  let ana = await hall.join('Ana', { opening: playing('ship', { daily: true }) });
  const fly = (...keys) => hall.press(ana, 'up', ...keys);
  for (let stall = 0; stall < 2; stall++) {
    await fly();
    for (const isStalled of [true, false]) ana.inner.setStalled(isStalled);
  }
  await fly('p', 'p');
  await fly('?', 'escape');
  await fly();
  await hall.drop(ana);
  ana = await hall.join('Ana');
  await hall.press(ana, 'enter', 'enter');
  await fly();
  for (const width of [20, 80]) await ana.resize(width, 24);
  t.match(ana.text, 'One more pause');
  t.notOk(matchIn(ana).header.practice);
  await fly('space');
  t.match(ana.text, 'now a practice game');
  await sweep(ana);
  t.match(ana.text, 'Not ranked');

  const home = await TestClient.open({ saves: t.testdir(), opening: playing('ship') });
  for (let pause = 0; pause < 5; pause++) await home.press('up', 'p');
  t.notMatch(home.text, 'practice', "one's own table has no limit");
});

t.test('Ctrl-C in flight is a pause, and its warning waits for the player', async (t) => {
  const hall = new TestHub(t);
  let ana = await hall.join('Ana', { opening: playing('ship', { daily: true }) });
  for (const expected of [/daily/, /daily/, /One more pause/, /now a practice game/]) {
    await hall.press(ana, 'up', 'ctrl-c');
    await ana.ending.unsaved;
    ana = await hall.join('Ana');
    await hall.press(ana, 'enter', 'enter');
    t.match(ana.text, expected);
  }
});

t.test('a seed that could be known does not enter the ten best', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', DAILY);
  const text = formatSave(matchIn(ana).snapshot(), 'en');
  const folders = { saves: scratch(), scores: scratch() };
  const forger = await TestClient.open({ ...folders, opening: loading(text) });
  await forger.press('enter');
  await winSoup(forger);
  t.match(forger.text, 'Not ranked', 'only a server can vouch for a secret seed');

  const pilot = await hall.join('Eva', { opening: playing('ship') });
  await sweep(pilot);
  t.match(pilot.text, 'fly on');
  t.notMatch(pilot.text, 'Seed', 'the next levels could be rehearsed');
});

t.test("the day's row follows a flight that is saved and flown on", async (t) => {
  const saves = t.testdir();
  const client = await TestClient.open({
    saves,
    opening: playing('ship', { daily: true, names: ['Ana'] }),
  });
  await sweep(client);
  await client.press('c');
  for (const collected of [15, 16, 18]) {
    await sweep(client, (state) => state.collected === collected);
    await keys('escape [Save and leave] enter [Space Sweeper] [Load] enter')(client);
    for (const table of ['daily/2026-12-25-ship.txt', 'Listado-nave.txt']) {
      t.same(rowsIn(saves, table), [`Ana;${collected}`]);
    }
  }
});

t.test("in one's own table, a player has one row for a seed", async (t) => {
  const saves = t.testdir();
  const plays = [
    ['Ana', 7, 1],
    ['Ana', 7, 2],
    ['ana', 7, 0],
    ['Luis', 7, 1],
    ['Ana', 8, 3],
  ];
  for (const [index, [name, seed, misses]] of plays.entries()) {
    const opening = playing('soup', { seed, names: [name] });
    const client = await TestClient.open({ saves, seed: index, opening });
    for (let miss = 0; miss < misses; miss++) await missNumber(client);
    await winSoup(client);
  }
  t.same(rowsIn(saves, 'Listado.txt'), ['ana;50', 'Luis;40', 'Ana;20']);
});

t.test(
  'where accounts share a folder, a daily seed is the date and stays out of the ten best',
  async (t) => {
    const root = t.testdir();
    const folders = { saves: join(root, 'own'), scores: join(root, 'shared') };
    const opening = playing('soup', { daily: true, names: ['Ana'] });
    await winSoup(await TestClient.open({ ...folders, opening }));
    t.same(
      [rowsIn(folders.scores, TODAY), rowsIn(folders.scores, 'Listado.txt')],
      [['Ana;50'], []],
    );
    t.match((await TestClient.open({ ...folders, opening })).text, 'only as practice');
  },
);

t.test('a save is kept back if its game cannot be noted as practice', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', { opening: playing('soup') });
  await findNumber(ana);
  const save = formatSave(matchIn(ana).snapshot(), 'en');
  writeFileSync(join(hall.saves, 'players', ana.member.owner, 'Juego.txt'), save);
  const full = new FailingDisk(hall.saves, (_, call) => call === 'appendFile');
  t.match(await full.run(() => fetch(ana)), { status: 1, out: /^$/, err: /cannot note/ });
  t.match(await fetch(ana), { status: 0, out: /seed: / });
});
