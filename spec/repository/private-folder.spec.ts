import { FailingDisk } from '../support/failing-disk';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import t from 'tap';
import { CATALOG } from '../../lib/games/catalog';
import { readLines, whenSynced, writeLines } from '../../lib/repository/disk/small-files';
import { tempPathIn } from '../../lib/repository/disk/temp-files';
import { ServerFolder } from '../../lib/repository/server/server-folder';
import { noteCrash } from '../../lib/repository/server/sweep';
import { ownerOf } from '../support/hub';
import { FIXTURES } from '../support/positions';
import { TABLE, win } from '../support/scores';
import { scratch } from '../support/scratch';

const ANA = ownerOf('ana');
const modeOf = (path) => fs.statSync(path).mode & 0o777;
const treeOf = (folder) => ['.', ...fs.readdirSync(folder, { recursive: true })].sort();
const openIn = (folder) => treeOf(folder).filter((name) => modeOf(join(folder, name)) & 0o077);

async function serve(saves, scores = saves) {
  process.umask(0o022);
  const folder = new ServerFolder({ saves, scores }, CATALOG.tableFiles);
  await folder.open(() => 'host key');
  await folder.sweepLeftovers(0);
  return folder;
}

async function play(folder) {
  folder.enrol(ANA, new Date());
  folder.names.claim('Anita', ANA);
  await folder.matchSlot('abc', [ANA]).write('a match');
  await folder.storageOf(ANA).autosaves.create('abc').write('a game');
  await folder.scores.submit(win(1));
  await folder.scores.idle();
}

t.test('a carelessly restored folder is made private, and so is what comes later', async (t) => {
  const saves = scratch();
  fs.cpSync(join(FIXTURES, 'format-2-server'), saves, { recursive: true });
  fs.writeFileSync(join(saves, 'host_key'), 'host key');
  for (const path of treeOf(saves).map((name) => join(saves, name)))
    fs.chmodSync(path, fs.statSync(path).isFile() ? 0o644 : 0o755);
  await play(await serve(saves));
  t.same(openIn(saves), []);
  fs.chmodSync(join(saves, 'host_key'), 0o644);
  await serve(saves);
  t.same(openIn(saves), [], 'at every start');
});

for (const [where, mode, fileMode] of [
  ['../scores', 0o775, 0o664],
  ['../scores', 0o755, 0o644],
  ['scores', 0o775, 0o664],
]) {
  t.test(`a scores folder at ${where}, mode ${mode.toString(8)}, stays shared`, async (t) => {
    const saves = join(scratch(), 'saves');
    const scores = join(saves, where);
    for (const folder of [saves, scores]) fs.mkdirSync(folder, { recursive: true });
    for (const folder of [saves, scores]) fs.chmodSync(folder, mode);
    await play(await serve(saves, scores));
    const shared = ['.', '.lock', 'replays', TABLE.fileName];
    t.same(
      shared.map((name) => modeOf(join(scores, name))),
      [mode, mode, mode, fileMode],
    );
    t.equal(modeOf(saves), where === 'scores' ? 0o711 : 0o700);
    t.same(
      openIn(saves).filter((name) => !/^(\.|scores.*)$/.test(name)),
      [],
    );
  });
}

t.test('a folder that cannot be made private is not served', async (t) => {
  const saves = scratch();
  fs.chmodSync(saves, 0o755);
  const notOwn = new FailingDisk(saves, (_, call) => call === 'chmod');
  await t.rejects(
    notOwn.run(() => serve(saves)),
    /cannot be closed to other accounts/,
  );
  fs.chmodSync(saves, 0o1777);
  await t.rejects(serve(saves), /cannot be closed/, "nor is one that is everyone's");
  t.same([modeOf(saves), fs.readdirSync(saves)], [0o777, []]);
});

t.test('whatever a killed server was writing is gone after the next start', async (t) => {
  const saves = scratch();
  const kept = ['Listado.txt.1', 'contests/ABCD.txt', 'contests/ABCD/level.txt', 'names/ana'];
  const dead = '4194999@1@othermachine@1';
  const inPlayers = ['', 'bests', 'record', 'packs/my-soup', `record/.lock/tables/tables@${dead}`];
  const inServers = [
    '',
    'contests',
    'contests/ABCD',
    'matches',
    'links',
    `.lock/tables/tables@${dead}`,
  ];
  const tempName = tempPathIn('names');
  const left = [
    tempName,
    ...inServers.map(tempPathIn),
    ...inPlayers.map((name) => tempPathIn(join('players', ANA, name))),
    `players/${ANA}/.open/a.txt@${dead}/beat`,
  ];
  for (const path of [...kept, ...left].map((name) => join(saves, name))) {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, '');
  }
  const server = await serve(saves);
  await server.sweepLeftovers(Date.now() + 1000);
  t.ok(fs.existsSync(join(saves, tempName)), 'after an orderly stop nothing is searched');
  fs.mkdirSync(join(saves, 'admin'), { recursive: true });
  noteCrash(saves);
  await server.sweepLeftovers(Date.now() + 1000);
  t.same(
    treeOf(saves).filter((name) => fs.statSync(join(saves, name)).isFile()),
    [...kept, 'host_key'].sort(),
  );
});

t.test('names, bans and links are synced with their folders, in the background', async (t) => {
  const saves = scratch();
  const folder = await serve(saves);
  await whenSynced();
  const { fsync, fsyncSync } = fs;
  const synced = new Set();
  t.teardown(() => Object.assign(fs, { fsync, fsyncSync }));
  fs.fsync = (file, done) => (synced.add(fs.fstatSync(file).ino), fsync(file, done));
  fs.fsyncSync = () => t.fail('a tick would wait for this');
  folder.enrol(ANA, new Date());
  for (const name of ['Ana', 'Anita']) folder.names.claim(name, ANA);
  folder.players.setBanned(ANA, true);
  folder.links.link(ownerOf('laptop'), ANA);
  await whenSynced();
  const unsynced = treeOf(saves).filter((name) => !synced.has(fs.statSync(join(saves, name)).ino));
  t.same(unsynced, ['host_key'], 'all but what was synced before');

  folder.players.setBanned(ANA, false);
  const broken = new FailingDisk(saves, (_, call) => call === 'fsync');
  await t.rejects(broken.run(whenSynced), 'and a failure is told');
});

t.test('a note that gets shorter or longer keeps nothing of its old lines', async (t) => {
  const path = join(scratch(), 'note');
  for (const lines of [['Bartolomé', 'Ana'], ['Bea'], ['x'.repeat(600)], ['Eva']]) {
    writeLines(path, lines);
    t.same(readLines(path), lines);
  }
});
