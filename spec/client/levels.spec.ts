import { FailingDisk } from '../support/failing-disk';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { tryLevel } from '../../lib/client/play/play-level';
import { CATALOG } from '../../lib/games/catalog';
import { countMedals } from '../../lib/session/medal-count';
import { TestHub } from '../support/hub';
import { caseText, loading, TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { corridor, dash, delivery, writeFiles } from '../support/levels';
import { matchIn, winSoup } from '../support/play';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';

const LEVEL = corridor('title: Corridor', 'author: Ana', 'par: 4');
const IN_FOUR = 'right 1000';
const IN_SIX = 'up 100 right 100 down 100 right 1000';

const open = (saves, opening?, more?) =>
  TestClient.open({ saves, opening, language: 'en', ...more });
const bestsOf = (client) => client.files('bests').filter((name) => name.endsWith('.txt'));

async function load(saves, what) {
  return open(saves, (await runCommand(`load ${what}`, saves)).opening);
}

async function play(client, script) {
  await keys(script)(client);
  return client.text;
}

t.test('a level keeps its own best, is retried with one key, and enters no table', async (t) => {
  const client = await open(scratch(), loading(LEVEL));
  t.match(client.text, /Corridor · 0 ticks · par 4 .*By Ana. Win in 4 ticks for gold, or 5/);
  t.match(await play(client, 'left 1000'), 'the level was not cleared');
  t.same(bestsOf(client), []);
  t.match(await play(client, `n ${IN_SIX}`), /6 ticks · par 4 .*bronze .*A new best/);
  t.notMatch(client.text, /fly on|Seed|name/);
  t.match(await play(client, 'n right 100 n'), '0 ticks');
  t.match(await play(client, IN_FOUR), /gold .*A new best/);
  t.match(await play(client, `n ${IN_SIX}`), /bronze .*Your best: 4 ticks/);
  await play(client, 'enter');
  t.match(client.file(`bests/${bestsOf(client)[0]}`), /\[played\]\nR4\n$/);
  t.same([bestsOf(client).length, client.files('auto'), client.files('replays')], [1, [], []]);
  t.notOk(client.files('.').includes('Listado-nave.txt'));
});

t.test('a file with an author and a par but no title plays and ranks as ever', async (t) => {
  const client = await open(scratch(), loading(corridor('author: Ana', 'par: 4', 'level: 3')));
  t.match(client.text, 'by Ana, par 4 ticks');
  t.match(await play(client, `${IN_FOUR} A enter`), 'Rank 1 in the top ten');
  t.same(bestsOf(client), []);
});

t.test('a try that was continued after a restart still gives a best that replays', async (t) => {
  const saves = scratch();
  writeFiles(saves, { 'mine.txt': LEVEL });
  const first = await load(saves, 'mine.txt');
  await play(first, 'right 200');
  await first.quit();

  const second = await open(saves);
  t.match(second.text, 'Corridor, by Ana, par 4');
  t.match(await play(second, 'enter enter'), 'Corridor · 2 ticks');
  t.match(await play(second, IN_FOUR), /4 ticks · par 4 .*gold/);
  await second.quit();

  const third = await open(saves);
  t.match(await play(third, '[Space Sweeper] [Load]'), 'Corridor 4 ticks ● gold');
  t.match(await play(third, 'r'), /Debris left 2 .*Replay 0\/4/);
  t.match(await play(third, '1000'), /Debris left 0 .*Replay 4\/4/);
});

t.test('soup levels count seconds, and one solved with a hint keeps no best', async (t) => {
  const text = `title: Primes\npar: 60\n${caseText('soup.txt')}`;
  const client = await open(scratch(), loading(text));
  t.match(await play(client, 'i'), 'Are you sure');
  await play(client, '1 enter');
  await winSoup(client);
  t.match(client.text, /No medal: practice/);
  t.same(bestsOf(client), []);
  await play(client, 'n 70000');
  await winSoup(client);
  t.match(client.text, /01:10 · par 01:00 .*silver/);
});

t.test(
  "a maze puzzle counts the person's turns, and an author's slow ship is no practice",
  async (t) => {
    const maze = await open(scratch(), loading(dash('.', 'title: Dash', 'par: 3')));
    t.match(await play(maze, 'right 2000'), 'Dash · 1 turn · par 3');
    t.match(await play(maze, 'right 2000 right 2000'), /3 turns .*gold/);
    const ship = await open(scratch(), loading(corridor('title: Slow', 'par: 4', 'speed: slow')));
    t.match(await play(ship, IN_FOUR), 'gold');
  },
);

t.test('a pack lists its levels in name order, with bests that follow their files', async (t) => {
  const saves = scratch();
  const pack = {
    'packs/club/10.txt': delivery('par: 3'),
    'packs/club/2 first.txt': corridor('par: 4'),
  };
  writeFiles(saves, pack);
  const client = await load(saves, 'club');
  const needs = { tasks: client.inner.tasks, storage: client.storage, catalog: CATALOG };
  const medals = () => new Promise((resolve) => countMedals(needs, resolve));
  t.match(client.text, '► 1 2 first 4 ticks – 2 10 3 ticks –');
  t.match(await play(client, `enter ${IN_SIX} enter`), '1 2 first 4 ticks 6 ticks ● bronze ► 2');
  t.match(await play(client, `enter ${IN_FOUR}`), 'Wave cleared');
  t.match(await play(client, 'enter'), '2/2 cleared');
  t.same(await medals(), { gold: 1, silver: 0, bronze: 1 });
  t.match(await play(client, 'up r 1000'), 'Replay 6/6');

  writeFiles(saves, { 'packs/club/2 first.txt': `# A tip.\n${corridor('title: New', 'par: 6')}` });
  t.match(await play(client, 'escape'), /New 6 ticks 6 ticks ● gold .*A tip/);
  writeFiles(saves, { 'packs/club/2 first.txt': corridor('par: 6').replace('#...', '#..X') });
  t.match(await play(client, 'r escape'), '2 first 6 ticks – ');
  t.same(await medals(), { gold: 1, silver: 0, bronze: 0 });
  t.equal(bestsOf(client).length, 2, 'a void best is not deleted');
  t.match((await load(saves, join(saves, 'packs/club/10.txt'))).text, '10 · 0 ticks · par 3');
});

t.test('a folder that is no pack is refused with its cause', async (t) => {
  const saves = scratch();
  const many = Array.from({ length: 201 }, (_, index) => [`many/${index}.txt`, '']);
  writeFiles(saves, { 'empty/notes.md': '', ...Object.fromEntries(many) });
  const refusal = (name) => runCommand(`load ${join(saves, name)}`, saves);
  t.match(await refusal('empty'), { status: 1, stderr: /holds no level/ });
  t.match(await refusal('many'), { status: 1, stderr: /more than 200 levels/ });
});

t.test('a best that cannot be read is not replaced, and a damaged one is set aside', async (t) => {
  const saves = scratch();
  const client = await open(saves, loading(LEVEL));
  await play(client, `${IN_FOUR} n`);
  const path = `bests/${bestsOf(client)[0]}`;
  const best = client.file(path);
  const disk = new FailingDisk(saves, (_, call, file) => call === 'open' && file.endsWith(path));
  t.match(await disk.run(() => play(client, IN_SIX)), 'too many files are open');
  t.same([client.file(path), disk.failed.length], [best, 1]);
  t.match(await play(client, 'enter'), 'Your best: 4 ticks');

  const forged = best.replace('R4', 'R1');
  writeFiles(saves, { [path]: forged });
  t.match(await play(client, `n ${IN_SIX}`), 'A new best');
  t.equal(client.file(path.replace('.txt', '-damaged-1.txt')), forged);
});

t.test(
  "a server offers its folder's packs to everyone, and each keeps their own bests",
  async (t) => {
    const hall = new TestHub(t);
    const soup = `title: Primes\npar: 60\n${caseText('soup.txt')}`;
    writeFiles(hall.saves, { 'packs/year-5/a.txt': soup });
    const [ana, luis] = [await hall.join('Ana'), await hall.join('Luis')];
    await hall.choose(ana, 'Number Soup', 'Levels');
    await hall.press(ana, 'enter', 'enter');
    t.equal(matchIn(ana).header.names[0], 'Ana');
    await winSoup(ana);
    await hall.press(ana, 'enter');
    await hall.choose(luis, 'Number Soup', 'Levels');
    await hall.press(luis, 'enter');
    t.match([ana.text, luis.text], [/1\/1 cleared .*year-5/, /0\/1 cleared .*year-5/]);
    t.throws(() => readFileSync(join(hall.saves, 'Listado.txt')), { code: 'ENOENT' });
  },
);

t.test(
  'on a server, a level that was begun counts as play, and one only opened does not',
  async (t) => {
    const hall = new TestHub(t);
    const [ana, luis] = [
      await hall.join('Ana', { opening: loading(LEVEL) }),
      await hall.join('Luis', { opening: loading(LEVEL) }),
    ];
    await play(ana, 'right 100');
    await Promise.all([ana.quit(), luis.quit()]);
    const { players } = hall.hub.folder;
    t.same(
      [ana, luis].map(({ member }) => players.hasPlayed(member.owner)),
      [true, false],
    );
  },
);

t.test('a trial comes back with its least cost, and keeps nothing', async (t) => {
  const client = await open(scratch());
  const { context } = client.inner.router;
  const from = { draw: (frame) => frame.put(0, 0, 'Drawing', 0), actions: () => [] };
  const costs = [];
  context.screens.push(from);
  const errors = await new Promise((resolve) =>
    tryLevel(context, 'game: ship', from, t.fail, resolve),
  );
  t.match(errors, [{ severity: 'error' }]);
  tryLevel(context, corridor(), from, (cost) => costs.push(cost));
  t.match(await play(client, `${IN_FOUR} n ${IN_SIX} n right 100 escape`), 'Drawing');
  tryLevel(context, corridor(), from, (cost) => costs.push(cost));
  t.match(await play(client, 'left 1000 enter'), 'Drawing');
  t.same([costs, client.files('bests'), client.files('auto')], [[4, undefined], [], []]);
});
