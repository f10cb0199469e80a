import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { lastBeatOf } from '../../lib/repository/disk/hold';
import { whileLocked } from '../../lib/repository/disk/lock';
import { writeSharedText } from '../../lib/repository/disk/write';
import { claimServerFolder } from '../../lib/repository/server/server-claim';
import { openStorage } from '../support/catalog';
import { scratch } from '../support/scratch';

/** No process here has this id, as may be so of a holder on another machine. */
const ELSEWHERE = '4194999@1@othermachine@1';
const gameAt = (moves, seconds = 0) => `seconds: ${seconds}\n[moves]\n${moves}\n`;

function sharedFolder() {
  const folder = scratch();
  const path = (...names) => join(folder, ...names);
  const { autosaves } = openStorage({ saves: folder, scores: folder });
  const read = (name) => fs.readFileSync(path('auto', name), 'utf8');
  return {
    ...{ folder, path, autosaves },
    waiting: () => autosaves.waiting().map(({ name }) => name),
    games: () => Object.fromEntries(fs.readdirSync(path('auto')).map((one) => [one, read(one)])),
    /** What another machine does to a claim that it takes for dead. */
    lapse: () => fs.rmSync(path('.open'), { recursive: true }),
  };
}

/** Runs `meanwhile` just before the next rename of or onto `path`, as if that rename were slow. */
function beforeRename(t, path, meanwhile) {
  const { rename } = fs.promises;
  t.teardown(() => (fs.promises.rename = rename));
  fs.promises.rename = async (from, to) => {
    if (from === path || to === path) {
      fs.promises.rename = rename;
      await meanwhile();
    }
    return rename(from, to);
  };
}

t.test("another machine's claim holds while it beats, whatever this clock says", async (t) => {
  const { path, autosaves, waiting } = sharedFolder();
  const claim = path('.open', `abc.txt@${ELSEWHERE}`);
  for (const folder of [claim, path('auto')]) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path('auto', 'abc.txt'), gameAt('U'));
  const { now } = Date;
  t.teardown(() => (Date.now = now));
  Date.now = () => now() + 3_600_000;
  fs.writeFileSync(join(claim, 'beat'), '.');
  t.same([waiting(), autosaves.reopen(path('auto', 'abc.txt'))], [[], undefined]);
  fs.utimesSync(join(claim, 'beat'), now() / 1000 - 11, now() / 1000 - 11);
  t.same(waiting(), ['abc.txt'], 'and lapses once its holder has crashed');
  t.ok(autosaves.reopen(path('auto', 'abc.txt')));
});

t.test('a holder keeps its claim beating', async (t) => {
  const { path, autosaves } = sharedFolder();
  await autosaves.create('abc').write(gameAt('U'));
  const claim = path('.open', fs.readdirSync(path('.open'))[0]);
  const first = lastBeatOf(claim);
  while (lastBeatOf(claim) === first) await sleep(100);
  t.ok(lastBeatOf(claim) > first);
});

t.test('a holder whose claim has lapsed', async (t) => {
  async function holder() {
    const shared = sharedFolder();
    const file = shared.path('auto', 'abc.txt');
    const slot = shared.autosaves.create('abc');
    await slot.write(gameAt('U'));
    async function playElsewhere() {
      shared.lapse();
      const other = shared.autosaves.reopen(file);
      await other.write(gameAt('U L L'));
      await other.release();
    }
    return { ...shared, file, slot, playElsewhere };
  }
  const LATER = { 'abc.txt': gameAt('U L L') };

  await t.test('goes on in its file, if nobody has played it', async (t) => {
    const { slot, lapse, games, waiting } = await holder();
    lapse();
    t.ok((await slot.write(gameAt('U R'))).ok);
    t.same([games(), waiting()], [{ 'abc.txt': gameAt('U R') }, []]);
  });
  await t.test('neither undoes nor deletes later progress when it quits', async (t) => {
    const { slot, playElsewhere, games } = await holder();
    await playElsewhere();
    t.ok((await slot.write(gameAt('U', 60))).ok);
    await slot.remove();
    t.same(games(), LATER);
  });
  await t.test('keeps its own moves in another file, even in the middle of a write', async (t) => {
    const { slot, file, playElsewhere, games } = await holder();
    beforeRename(t, file, playElsewhere);
    t.ok((await slot.write(gameAt('U R'))).ok);
    t.same(games(), { ...LATER, 'abc-2.txt': gameAt('U R') });
  });
  await t.test('deletes nothing in the middle of a removal', async (t) => {
    const { slot, file, playElsewhere, games } = await holder();
    beforeRename(t, file, playElsewhere);
    await slot.remove();
    t.same(games(), LATER);
  });
});

t.test('a game is not continued from a text that has been played on since', async (t) => {
  const { path, autosaves } = sharedFolder();
  const slot = autosaves.create('abc');
  await slot.write(gameAt('U L'));
  await slot.release();
  t.equal(autosaves.reopen(path('auto', 'abc.txt'), gameAt('U')), undefined);
  t.ok(autosaves.reopen(path('auto', 'abc.txt'), gameAt('U L')));
});

t.test("a server does not take the folder of another machine's, until that has died", async (t) => {
  const { folder, path } = sharedFolder();
  const claim = path('admin', '.open', `server@${ELSEWHERE}`);
  fs.mkdirSync(claim, { recursive: true });
  const beat = () => fs.writeFileSync(join(claim, 'beat'), '.');
  const heart = setInterval(beat, 100);
  t.equal(await claimServerFolder(folder), undefined);
  clearInterval(heart);
  fs.utimesSync(join(claim, 'beat'), 1, 1);
  t.ok(await claimServerFolder(folder));
  const copy = scratch();
  fs.cpSync(folder, copy, { recursive: true });
  t.ok(await claimServerFolder(copy), 'and a copy of a folder in use can be served');
});

const addLine = (folder, line) =>
  whileLocked(folder, (hold) => {
    const path = join(folder, 'table');
    return writeSharedText(path, `${fs.readFileSync(path, 'utf8')}${line}\n`, hold);
  });

t.test("a holder that loses its lock in a slow rename loses nobody's row", async (t) => {
  const { folder, path } = sharedFolder();
  fs.writeFileSync(path('table'), '');
  beforeRename(t, path('table'), () => {
    fs.rmSync(path('.lock', 'tables'), { recursive: true });
    return addLine(folder, 'quick');
  });
  await addLine(folder, 'slow');
  t.equal(fs.readFileSync(path('table'), 'utf8'), 'quick\nslow\n');
});

t.test("another machine's lock holds while it beats, whatever its clock says", async (t) => {
  const { folder, path } = sharedFolder();
  const hold = path('.lock', 'tables', `tables@${ELSEWHERE}`);
  fs.mkdirSync(hold, { recursive: true });
  fs.writeFileSync(path('table'), '');
  // It beats at each of the waiter's tries, for longer than a silent lock would last.
  const { mkdir } = fs.promises;
  const until = performance.now() + 5000;
  let [beats, wasBroken] = [0, false];
  t.teardown(() => (fs.promises.mkdir = mkdir));
  fs.promises.mkdir = (...args) => {
    if (performance.now() < until && !(wasBroken ||= !fs.existsSync(hold)))
      fs.utimesSync(hold, ++beats, beats);
    return mkdir(...args);
  };
  await addLine(folder, 'waiter');
  t.same([wasBroken, fs.readFileSync(path('table'), 'utf8')], [false, 'waiter\n']);
  t.same(fs.readdirSync(path('.lock')), [], 'and is taken over once it stops');
});
