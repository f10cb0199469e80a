import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { DAY_MS } from '../../lib/core/clock';
import { tempPathIn } from '../../lib/repository/disk/temp-files';
import { writeText } from '../../lib/repository/disk/write';
import { DISK_LIMITS } from '../../lib/repository/server/server-folder';
import { isName } from '../../lib/text/names';
import { serverFolderIn } from '../support/catalog';
import { ownerOf } from '../support/hub';
import { FailingDisk } from '../support/failing-disk';

const NOW = new Date('2026-12-25T12:00:00Z');

async function openFolder(t) {
  const saves = t.testdir();
  const folder = serverFolderIn(saves);
  await folder.open(() => 'host key');
  const take = (name, owner) => {
    folder.enrol(owner, NOW);
    const offered = folder.names.offer(name, owner);
    folder.names.claim(offered, owner);
    return offered;
  };
  return { saves, folder, take };
}

t.test('a name belongs to the first to use it, in every guise', async (t) => {
  const { folder, take } = await openFolder(t);
  const [ana, other] = [ownerOf('ana'), ownerOf('other')];
  t.equal(take('Ana', ana), 'Ana');
  // The last three have a Cyrillic А, a Greek Α and full-width letters.
  for (const guise of ['Ana', 'ANA', 'A n.a', '\u0410na', '\u0391na', 'Ａｎａ']) {
    t.equal(folder.names.offer(guise, other), `${guise} 2`);
    t.equal(folder.names.offer(guise, ana), guise);
  }
  t.equal(take('Ana', other), 'Ana 2');
  t.equal(take('Ana', other), 'Ana 2', 'and the same number next time');
  t.equal(take('Анна', other), 'Анна');
});

t.test('a crowd that wants one long name gets a valid one each', async (t) => {
  const { take } = await openFolder(t);
  const names = range(60).map((index) => take('Bartolomé de la Cruz', ownerOf(`${index}`)));
  t.equal(new Set(names.filter(isName)).size, 60);
});

t.test('the host can free or ban a name, as the hosting page says', async (t) => {
  const { saves, take } = await openFolder(t);
  const path = join(saves, 'names', 'anamaría');
  take('Ana María', ownerOf('first'));
  rmSync(path);
  t.equal(take('Ana María', ownerOf('second')), 'Ana María');
  writeFileSync(path, 'banned\n');
  t.equal(take('Ana María', ownerOf('second')), 'Ana María 2');
});

t.test('guests who have played nothing expire, and nobody else does', async (t) => {
  const { saves, folder, take } = await openFolder(t);
  const players = {
    passing: { days: 2, stays: false },
    looker: { days: 2, file: 'auto/a.txt', stays: false },
    lapsed: { days: 31, file: 'Ajustes.txt', stays: false },
    recent: { days: 0.5 },
    settled: { days: 29, file: 'Ajustes.txt' },
    saver: { file: 'Juego.txt' },
    mover: { file: 'auto/a.txt', text: '[moves]\nU' },
    finisher: { file: 'record/games.txt' },
    clearer: { file: 'bests/a.txt' },
    trier: { file: '.tries' },
    author: { file: 'drafts/soup-01.txt' },
    banned: { file: '.banned' },
    ranked: {},
    present: {},
    keyed: { kind: 'key' },
  };
  const idOf = (name) => ownerOf(name, players[name].kind ?? 'guest');
  for (const [name, { days = 900, file, text = 'game: soup' }] of Object.entries(players)) {
    take(name, idOf(name));
    if (file) await writeText(join(saves, 'players', idOf(name), file), text);
    folder.enrol(idOf(name), new Date(NOW.getTime() - days * DAY_MS));
  }
  writeFileSync(join(saves, 'Listado.txt'), 'Ranked;40\n');
  t.equal(await folder.expireGuests(NOW, (owner) => owner === idOf('present')), 3);
  for (const [name, { stays = true }] of Object.entries(players)) {
    t.same([folder.players.knows(idOf(name)), !!folder.names.ownerOf(name)], [stays, stays], name);
  }
});

t.test('many small files use up a quota too', async (t) => {
  const { saves, folder } = await openFolder(t);
  const auto = join(saves, 'players', ownerOf('ana'), 'auto');
  mkdirSync(auto, { recursive: true });
  for (const index of range(127)) writeFileSync(join(auto, `${index}.txt`), '');
  t.ok(folder.storageOf(ownerOf('ana')).hasRoom());
  writeFileSync(join(auto, 'last.txt'), '');
  t.notOk(folder.storageOf(ownerOf('ana')).hasRoom());
  t.ok(folder.storageOf(ownerOf('luis')).hasRoom());
});

t.test(
  'a full server makes room from guests who played nothing, and then the idlest',
  async (t) => {
    const { saves, folder, take } = await openFolder(t);
    const guest = (name) => ownerOf(name, 'guest');
    const daysAway = { idlest: 9, present: 20, regular: 2, passing: 0 };
    take('keyed', ownerOf('keyed'));
    folder.enrol(ownerOf('keyed'), new Date(0));
    for (const [name, days] of Object.entries(daysAway)) {
      take(name, guest(name));
      if (name !== 'passing') writeFileSync(join(saves, 'players', guest(name), 'Juego.txt'), 'x');
      folder.enrol(guest(name), new Date(NOW.getTime() - days * DAY_MS));
    }
    const usual = DISK_LIMITS.players;
    DISK_LIMITS.players = 5;
    t.teardown(() => (DISK_LIMITS.players = usual));
    const admit = (owner) => folder.admit(owner, NOW, (other) => other === guest('present'));
    const makesRoomFrom = (name) => ({ hasPlace: true, evicted: guest(name) });

    t.strictSame(await admit(guest('first')), makesRoomFrom('passing'));
    t.strictSame(
      await admit(guest('second')),
      makesRoomFrom('first'),
      'a flood replaces only itself',
    );
    const crowd = await Promise.all(['a', 'b', 'c', 'd'].map((name) => admit(ownerOf(name))));
    t.match(crowd, [...['second', 'idlest', 'regular'].map(makesRoomFrom), { hasPlace: false }]);
    folder.removePlayer(ownerOf('keyed'));
    t.strictSame(await admit(ownerOf('d')), { hasPlace: true });
    t.equal(readdirSync(join(saves, 'players')).length, 5);
  },
);

t.test('two terminals that save at once lose neither game', async (t) => {
  const { folder } = await openFolder(t);
  const texts = ['one', 'two', 'three'];
  const save = (text) =>
    folder.storageOf(ownerOf('ana')).saves.save('Juego.txt', text, NOW, async () => []);
  t.match(await Promise.all(texts.map(save)), Array(3).fill({ ok: true }));
  const kept = folder.players.filesOf(ownerOf('ana')).map(({ path }) => readFileSync(path, 'utf8'));
  t.strictSame(kept.sort(), texts.sort());
});

t.test('a game that was left while the disk was read-only can be continued', async (t) => {
  const { saves, folder } = await openFolder(t);
  const autosaves = () => folder.storageOf(ownerOf('ana')).autosaves;
  const slot = autosaves().create('abc');
  await slot.write('game');
  const readOnly = new FailingDisk(saves, (_, call) => /write|unlink|mkdir|rm/.test(call));
  await readOnly.run(() => slot.release());
  t.equal(readOnly.failed.length, 1);
  const [{ path }] = await readOnly.run(() => autosaves().waiting());
  t.ok(autosaves().reopen(path));
  t.strictSame(autosaves().waiting(), [], 'and is then open as any other');
});

t.test('saving clears the temporary files of a killed program, and no copy', async (t) => {
  const { folder } = await openFolder(t);
  const own = folder.players.folderOf(ownerOf('ana'));
  const anHourAgo = Math.floor(Date.now() / 1000) - 3600;
  const copies = ['Juego.txt.1', 'Juego.txt.3141592653', 'Juego.txt.tmp'];
  const beingWritten = tempPathIn('');
  mkdirSync(join(own, 'auto'), { recursive: true });
  for (const name of [...copies, tempPathIn(''), tempPathIn('auto')]) {
    writeFileSync(join(own, name), '');
    utimesSync(join(own, name), anHourAgo, anHourAgo);
  }
  writeFileSync(join(own, beingWritten), '');
  const { saves, autosaves } = folder.storageOf(ownerOf('ana'));
  await saves.save('Juego.txt', 'game', NOW, async () => []);
  await autosaves.create('def').write('game');
  t.strictSame(
    readdirSync(own, { recursive: true })
      .filter((name) => /\.(\d+|tmp)$/.test(name))
      .sort(),
    [...copies, beingWritten].sort(),
  );
});

t.test('an autosave is whole, whichever call to the disk fails', async (t) => {
  const { saves, folder } = await openFolder(t);
  const auto = join(saves, 'players', ownerOf('ana'), 'auto');
  const slot = folder.storageOf(ownerOf('ana')).autosaves.create('abc');
  const found = new Set();
  for (let failing = 0, hasFailed = true; hasFailed; failing++) {
    await slot.write('old');
    const disk = new FailingDisk(saves, (call) => call === failing);
    const { ok } = await disk.run(() => slot.write('new'));
    found.add(`${ok} ${readFileSync(join(auto, 'abc.txt'), 'utf8')} ${readdirSync(auto)}`);
    hasFailed = disk.failed.length > 0;
  }
  t.same([...found].sort(), ['false old abc.txt', 'true new abc.txt']);
  const noDescriptors = new FailingDisk(saves, (call, name) => name === 'open' && call < 100);
  t.match(await noDescriptors.run(() => slot.write('lost')), { error: { en: /too many files/ } });
  t.match(await slot.write('x'.repeat(2 ** 20 + 1)), { ok: false, error: { en: /1 MiB/ } });
});
