import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { DAY_MS } from '../../lib/repository/server/server-folder';
import { isName } from '../../lib/text/names';
import { serverFolderIn } from '../support/catalog';
import { ownerOf } from '../support/arcade';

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

t.test('unused guests expire, and nobody else does', async (t) => {
  const { saves, folder, take } = await openFolder(t);
  const players = {
    passing: { days: 2, stays: false },
    recent: { days: 0.5, stays: true },
    saver: { days: 29, hasSave: true, stays: true },
    lapsed: { days: 31, hasSave: true, stays: false },
    ranked: { days: 29, stays: true },
    champion: { days: 31, stays: false },
    present: { days: 31, stays: true },
    keyed: { days: 900, kind: 'key', stays: true },
  };
  const idOf = (name) => ownerOf(name, players[name].kind ?? 'guest');
  for (const [name, { days, hasSave }] of Object.entries(players)) {
    take(name, idOf(name));
    if (hasSave) writeFileSync(join(saves, 'players', idOf(name), 'Juego.txt'), 'game: soup');
    folder.enrol(idOf(name), new Date(NOW.getTime() - days * DAY_MS));
  }
  writeFileSync(join(saves, 'Listado.txt'), 'ranked;40\nChampion;50\n');
  t.equal(await folder.expireGuests(NOW, (owner) => owner === idOf('present')), 3);
  for (const [name, { stays }] of Object.entries(players)) {
    t.equal(folder.players.knows(idOf(name)), stays, name);
  }
  t.strictSame(
    readdirSync(join(saves, 'names')).sort(),
    ['champion', 'keyed', 'present', 'ranked', 'recent', 'saver'],
    'a name in a table stays taken',
  );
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
