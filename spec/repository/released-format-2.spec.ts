import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { isVerified } from '../../lib/games/game-record';
import { idOf } from '../../lib/repository/server/player-register';
import { TestHub } from '../support/hub';
import { readSave } from '../support/catalog';
import { TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { askServer, enter } from '../support/contests';
import { FakeClock } from '../support/fake-clock';
import { gameOf, matchIn } from '../support/play';
import { FIXTURES, listed, open } from '../support/positions';
import { scratch } from '../support/scratch';

// The release 8be497b wrote both folders, on 2026-12-25 (UTC). Neither they nor these values may change.

const HOME = join(FIXTURES, 'format-2');
const SERVER = join(FIXTURES, 'format-2-server');

const TEACHER = 'key-19628e2cc6d0412ed8a1e3d1ff1b4332';
const ANA = 'key-3a3dbc5d5038a10a7689c60043125968';
const ANAS_OTHER_KEY = 'key-e1b4dd68fd77dd370269befb3fc23317';
const LUIS = 'key-97dc3437e623de1fddf85d12cae9ec44';
const BANNED = 'key-ef15fa008e784b54852230a761283ed9';
/** Marta and Bea have done nothing but play a contest. */
const GUEST_CODES = {
  Íñigo: 'g-8y11ssqms86mdab0',
  Marta: 'g-avb7erbwrg1z7e3a',
  Bea: 'g-4ptnz60d62g1gkhd',
};
const CONTESTS = { closed: 'GZL402', open: 'JQL424', flight: 'SGM345' };

const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');
const savesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.txt') && /^game:/m.test(textOf(folder, name)))
    .sort();

function copyOf(folder) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function atHome() {
  const clock = new FakeClock();
  clock.advance(2 * 3600_000);
  return TestClient.open({ saves: copyOf(HOME), clock });
}

async function choose(client, ...labels) {
  for (const label of labels)
    await client.press(new RegExp(`(\\d)  ${label}`).exec(client.screen)[1], 'enter');
}

const guestOf = (name) => ({
  identity: { owner: idOf('guest', GUEST_CODES[name]), login: undefined },
});

for (const [folder, count] of [
  [HOME, 48],
  [SERVER, 21],
]) {
  t.test('every save opens with no problem, and keeps its history', async (t) => {
    const names = savesIn(folder);
    t.equal(names.length, count);
    for (const name of names) {
      const text = textOf(folder, name);
      const reading = readSave(text);
      t.strictSame(listed(reading), [], name);
      if (/^\[moves]/m.test(text) && !/^edited: yes/m.test(text))
        t.ok(isVerified(reading.value), `${name} is verified`);
    }
  });
}

t.test('a hidden answer that was marked backwards is still found', async (t) => {
  const marked = [
    [HOME, 'replays/86c290dc7fe4.txt', 7],
    [HOME, 'replays/08355154feef.txt', 7],
    [HOME, 'bests/soup-a0ebd6d693ed.txt', 4],
    [HOME, 'Juego.txt', 1],
    [HOME, 'auto/d287d67f8459.txt', 1],
    [SERVER, `contests/${CONTESTS.open}/key-48088fbd228aeea8c485b330b6b44c0d.txt`, 4],
  ];
  for (const [folder, name, hits] of marked)
    t.hasStrict(open(textOf(folder, name)).state, { hits, misses: 0, score: 50 }, name);
});

t.test('each mode keeps its table and its daily table, with their marks', async (t) => {
  const saves = copyOf(HOME);
  const scoresOf = async (words) => {
    const { stdout } = await runCommand(`scores ${words} --json`, saves);
    return JSON.parse(stdout).map((row) => `${row.name} ${row.score}${row.verified ? ' ✓' : ''}`);
  };
  const tables = {
    'soup --mode classic': [[40, 40], [40]],
    'soup --mode sums': [[50, 50], [50]],
    'soup --mode rush': [[4, 4], [4]],
    'maze --mode classic': [[2, 2], [2]],
    'maze --mode shadows': [[1], []],
    'maze --mode heroes': [[3, 3], [3]],
    'ship --mode classic': [[4, 4], [4]],
    'ship --mode arcade': [[130, 120], [120]],
    'ship --mode arena': [[1660], [1660]],
  };
  for (const [words, expected] of Object.entries(tables)) {
    t.strictSame(
      [await scoresOf(words), await scoresOf(`${words} --date 2026-12-25`)],
      expected.map((scores) => scores.map((score) => `Ana ${score} ✓`)),
      words,
    );
  }
});

t.test('there is an unfinished game of each mode', async (t) => {
  const modeOf = (name) => open(textOf(HOME, name)).mode;
  const modes = new Set(
    savesIn(HOME)
      .filter((name) => name.startsWith('auto'))
      .map(modeOf),
  );
  t.equal(modes.size, 9);
  const client = await atHome();
  await choose(client, 'Continue');
  await client.press('enter');
  t.match(matchIn(client).header, { id: /^[\da-f]{12}$/ });
  await client.quit();
});

t.test('the settings, the record, a best and a draft are as they were left', async (t) => {
  const client = await atHome();
  t.match(client.settings.values, { theme: 'light', effects: false });
  t.match(client.text, /Streak: 1 day/);
  await choose(client, 'Number Soup', 'Levels', 'My levels');
  t.match(client.text, /1\/1 cleared.*soup-01 .*00:12/);
  await client.press('escape', 'escape');
  await choose(client, 'Edit', 'soup-01');
  await client.press('enter');
  t.match(client.text, /1969 +Moon landing/);
  await client.quit();
});

t.test('the server knows its players, its linked key and its ban', async (t) => {
  const hall = new TestHub(t, copyOf(SERVER));
  const { links, players } = hall.hub.folder;
  t.equal(links.ownerOf(ANAS_OTHER_KEY), ANA);
  t.strictSame([players.isBanned(BANNED), players.isBanned(LUIS)], [true, false]);
  for (const name of Object.keys(GUEST_CODES))
    t.equal((await hall.join('', guestOf(name))).member.name, name);
  const { stdout } = await runCommand('scores soup --date 2026-12-25 --json', hall.saves);
  t.match(JSON.parse(stdout), [
    { name: 'Ana', score: 50, verified: true },
    { name: 'Íñigo', score: 40, verified: true },
  ]);
});

t.test('the room’s match goes on where it was', async (t) => {
  const hall = new TestHub(t, copyOf(SERVER));
  const ana = await hall.join('', { identity: { owner: ANA, login: undefined } });
  await hall.choose(ana, 'Continue');
  await hall.press(ana, 'enter');
  t.strictSame(gameOf(ana).state, open(textOf(SERVER, 'matches/672a56ff26f1.txt')).state);
});

t.test('each contest keeps its rows, and a try that was begun goes on', async (t) => {
  const hall = new TestHub(t, copyOf(SERVER));
  const rowsOf = async (code) => {
    const asOwner = { identity: { owner: TEACHER } };
    const { stdout } = await askServer(hall, 'Teacher', `contest results ${code} --json`, asOwner);
    const rows = JSON.parse(stdout);
    return Object.fromEntries(rows.map((row) => [row.name, `${row.score} ${row.status}`]));
  };
  const { Teacher: ownersRow, ...pupils } = await rowsOf(CONTESTS.closed);
  t.match(ownersRow, /^30 /);
  t.strictSame(pupils, {
    Ana: '50 won',
    Íñigo: '40 won',
    Marta: '50 unfinished',
    Luis: '50 unfinished',
  });
  t.strictSame(await rowsOf(CONTESTS.open), {
    Íñigo: '50 won',
    Nico: '50 won',
    Bea: '50 playing',
    Luis: '50 left',
  });
  t.strictSame(await rowsOf(CONTESTS.flight), { Ana: '0 practice' });
  const bea = await enter(hall, '', CONTESTS.open, guestOf('Bea'));
  t.hasStrict(gameOf(bea).state, { hits: 2, misses: 0 });
});

t.test('a level whose clues are numbered keeps its best', async (t) => {
  const client = await TestClient.open({ saves: copyOf(join(FIXTURES, 'format-2-numbered')) });
  await choose(client, 'Number Soup', 'Levels', 'numbered');
  t.match(client.text, /1\/1 cleared.*Numbered .*00:09/);
});
