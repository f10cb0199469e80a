import { DAY_MS } from '../../lib/core/clock';
import { FailingDisk } from '../support/failing-disk';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { isTempName } from '../../lib/repository/disk/temp-files';
import { textAt } from '../../lib/session/save-summary';
import { serverFolderIn } from '../support/catalog';
import { ownerOf } from '../support/hub';
import { idOf, TABLE, win } from '../support/scores';
import { STRIDE } from '../support/runs';
import { scratch } from '../support/scratch';

const NOW = new Date('2026-12-25T12:00:00Z');
const DAILY = { ...TABLE, fileName: '2026-12-25-soup.txt', isDaily: true };
const [ANA, GUEST] = [ownerOf('ana'), ownerOf('eva', 'guest')];

/** Each of these must still be somewhere in the folder afterwards. */
const PRECIOUS = {
  host_key: 'the host key',
  'Listado.txt': `Luis;40;;;${idOf(1)}`,
  [`daily/${DAILY.fileName}`]: `Eva;30;;;${idOf(2)}`,
  'daily/2026-12-24-soup.txt': `Zoe;20;;;${idOf(3)}`,
  [`replays/${idOf(1)}.txt`]: 'the replay of Luis',
  [`replays/${idOf(2)}.txt`]: 'the replay of Eva',
  [`replays/${idOf(3)}.txt`]: 'the replay of Zoe',
  [`players/${ANA}/juego.txt`]: 'the earlier save',
  [`players/${ANA}/old/edited.txt`]: 'an edited level',
  [`players/${ANA}/auto/${idOf(7)}.txt`]: 'a waiting game',
  [`players/${ANA}/Ajustes.txt`]: 'theme: mono',
  [`players/${ANA}/.names`]: 'Anita',
  [`players/${GUEST}/Juego.txt`]: "a guest's save",
  'names/anita': ANA,
  'names/pepe': ownerOf('pepe'),
};

function writeFiles(folder, files, age) {
  const time = new Date(NOW.getTime() - age);
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), `${text}\n`);
    fs.utimesSync(join(folder, name), time, time);
  }
}

/** With enough spare replays and earlier saves, all newer than the precious ones, to be pruned. */
function usedFolder() {
  const folder = scratch();
  const spares = range(50).map((n) => [`replays/${idOf(100 + n)}.txt`, 'spare']);
  const earlier = range(20).map((n) => [`players/${ANA}/old/${n}.txt`, 'plain']);
  writeFiles(folder, PRECIOUS, 5 * DAY_MS);
  writeFiles(folder, Object.fromEntries([...spares, ...earlier]), DAY_MS);
  fs.utimesSync(
    join(folder, 'players', GUEST),
    new Date(NOW - 5 * DAY_MS),
    new Date(NOW - 5 * DAY_MS),
  );
  return folder;
}

/** Apart from temporary files and locks: text that is only there has been lost. */
function everythingIn(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== '.lock' && !isTempName(name))
    .map((entry) => [entry.isFile(), join(folder, entry.name)])
    .map(([isFile, path]) => (isFile ? fs.readFileSync(path, 'utf8') : everythingIn(path)))
    .join('\n');
}

async function finish(scores, game) {
  const written = await scores.submit(game);
  await scores.idle();
  return written;
}

/** Each step gives what it says that it has stored. */
const STEPS = {
  async 'a server starts'(server) {
    await server.open(() => 'another key').catch(() => undefined);
    await server.expireGuests(NOW, () => false).catch(() => undefined);
  },
  async 'names are taken'(server) {
    for (const name of ['Ana', 'Pepe']) server.names.claim(server.names.offer(name, ANA), ANA);
  },
  async 'a setting is changed'(server) {
    return (await server.storageOf(ANA).settings.update({ mouse: false }, 'en')).ok && 'mouse: no';
  },
  async 'a game is autosaved'(server) {
    const slot = server.storageOf(ANA).autosaves.create(idOf(7));
    const written = await slot.write('a game in progress');
    await slot.release();
    return written.ok && 'a game in progress';
  },
  async 'a game is saved, and earlier saves are pruned'(server) {
    const findPlain = async (_, older) => older.filter((path) => textAt(path).startsWith('plain'));
    const { saves } = server.storageOf(ANA);
    return (await saves.save('Juego.txt', 'the new save', NOW, findPlain)).ok && 'the new save';
  },
  async 'a game is finished, and replays are pruned'(server) {
    return (await finish(server.scores, win(9))).ok && 'P9;9';
  },
  async 'a daily game is finished'(server) {
    return (await finish(server.scores, win(9, DAILY))).ok && 'P9;9';
  },
};

for (const [name, step] of Object.entries(STEPS)) {
  t.test(`${name}: nothing is lost, whichever call fails`, async (t) => {
    const losses = [];
    let call = 0;
    for (; ; call += STRIDE) {
      const folder = usedFolder();
      const disk = new FailingDisk(folder, (number) => number === call);
      const stored = await disk.run(() => step(serverFolderIn(folder)));
      const left = everythingIn(folder);
      const lost = [...Object.values(PRECIOUS), stored || ''].filter((one) => !left.includes(one));
      if (lost.length > 0) losses.push(`${disk.failed} lost ${lost}`);
      fs.rmSync(folder, { recursive: true, force: true });
      if (disk.failed.length === 0) {
        t.not(stored, false, 'and with no failure it succeeds');
        break;
      }
    }
    t.same(losses, [], `${call} calls were failed in turn`);
    t.ok(call > 0);
  });
}

for (const [what, isClosed] of [
  ['daily/', (name, path) => name === 'readdir' && path.endsWith('daily')],
  ['a table', (name, path) => name === 'open' && path.endsWith('12-24-soup.txt')],
]) {
  t.test(`while ${what} cannot be read, a score counts and no replay is pruned`, async (t) => {
    const folder = usedFolder();
    const { scores } = serverFolderIn(folder).storageOf(ANA);
    const disk = new FailingDisk(folder, (_, name, path) => isClosed(name, path));
    t.ok((await disk.run(() => finish(scores, win(9)))).ok);
    t.equal(fs.readdirSync(join(folder, 'replays')).length, 3 + 50 + 1);
    await disk.run(() => finish(scores, win(3)));
    t.match(scores.replays.read(idOf(3)).value, 'Zoe', "nor is its row's replay replaced");
  });
}

t.test('a claim that cannot be checked is not taken to have lapsed', async (t) => {
  const folder = usedFolder();
  const { autosaves } = serverFolderIn(folder).storageOf(ANA);
  const path = join(folder, 'players', ANA, 'auto', `${idOf(7)}.txt`);
  t.ok(autosaves.reopen(path));
  const disk = new FailingDisk(folder, (_, name, path) => path.startsWith('/proc/'));
  t.equal(await disk.run(() => autosaves.reopen(path)), undefined);
  await disk.run(() => autosaves.waiting());
  t.equal(autosaves.reopen(path), undefined);
});
