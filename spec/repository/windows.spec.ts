import fs from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { FailingDisk } from '../support/failing-disk';
import { openProfile } from '../../lib/cli/profile';
import { isHolderAlive, Hold } from '../../lib/repository/disk/hold';
import { removeFile, whenSynced, writeLines } from '../../lib/repository/disk/small-files';
import * as write from '../../lib/repository/disk/write';
import { isInPack } from '../../lib/repository/levels/pack-folders';
import { isSameFolder } from '../../lib/repository/scores/score-folder';
import { ServerFolder } from '../../lib/repository/server/server-folder';
import { locateFolders, openOwnFiles } from '../../lib/repository/storage';
import { onPlatform, onWindows } from '../support/platform';
import { scratch } from '../support/scratch';

const ANA = `key-${'a'.repeat(32)}`;
const read = (...path) => fs.readFileSync(join(...path), 'utf8');
const save = (folder, text) =>
  openOwnFiles(folder, () => 'Juego.txt').saves.save('Juego.txt', text, new Date(), async () => []);

/** Runs `job` on Windows, where the calls that `fails` picks are refused. */
const refusing = (folder, fails, job, code = 'EPERM') =>
  onWindows(() => new FailingDisk(folder, fails, code).run(job));

t.test('a second save is made, though only a file open for writing can be synced', async (t) => {
  const folder = scratch();
  const fails = (_, name, fd) =>
    name === 'fsync' && (fs.lstatSync(`/proc/self/fd/${fd}`).mode & 0o200) === 0;
  for (const text of ['first', 'second'])
    t.has(await refusing(folder, fails, () => save(folder, text)), { ok: true });
  t.equal(read(folder, 'Juego.txt'), 'second');
  t.equal(read(folder, 'old', fs.readdirSync(join(folder, 'old'))[0]), 'first');
});

t.test('a sync leaves no handle open to stop the next rename', async (t) => {
  const path = join(scratch(), 'note');
  fs.writeFileSync(path, '');
  const isOpen = (fd) => fs.existsSync(fd) && fs.readlinkSync(fd) === path;
  await onWindows(async () => {
    const syncing = write.syncToDisk(path);
    t.notOk(fs.readdirSync('/proc/self/fd').some((fd) => isOpen(`/proc/self/fd/${fd}`)));
    await syncing;
  });
});

t.test('a file that a virus scanner has open for a moment is waited for', async (t) => {
  const folder = scratch();
  const path = join(folder, 'note');
  /** Each rename, copy or deletion is refused twice. */
  const scanned = (job) => {
    const seen = new Map();
    const fails = (_, name, path) => {
      const call = `${name} ${path}`;
      seen.set(call, (seen.get(call) ?? 0) + 1);
      return /^(rename|copyFile|rm|unlink)$/.test(name) && seen.get(call) <= 2;
    };
    return refusing(folder, fails, async () => (await job(), whenSynced()), 'EBUSY');
  };
  for (const text of ['first', 'second']) await scanned(() => save(folder, text));
  t.equal(read(folder, 'Juego.txt'), 'second');
  t.same(fs.readdirSync(join(folder, '.lock')), []);
  for (const remove of [removeFile, write.removeQuietly, write.removePath]) {
    await scanned(() => writeLines(path, ['line']));
    t.equal(read(path), 'line\n');
    await scanned(() => remove(path));
    t.notOk(fs.existsSync(path), remove.name);
  }
});

t.test('one that stays open is left whole, and the message says why', async (t) => {
  const folder = scratch();
  await save(folder, 'first');
  const isRename = (_, name) => name === 'rename';
  t.match(await refusing(folder, isRename, () => save(folder, 'second')), {
    error: { en: /Juego.txt: it is open in another program/, es: /abierto en otro programa/ },
  });
  t.equal(read(folder, 'Juego.txt'), 'first');
  const linux = new FailingDisk(folder, isRename, 'EPERM');
  t.match(await linux.run(() => save(folder, 'second')), { error: { en: /permission denied/ } });
  t.equal(linux.failed.length, 1, 'elsewhere a refusal is final');
});

t.test("a folder's mode, which there is only a read-only mark, is not passed on", async (t) => {
  const folder = scratch();
  fs.chmodSync(folder, 0o777);
  const disk = new FailingDisk(folder, (_, name) => name === 'chmod');
  await onWindows(() =>
    disk.run(async () => {
      await write.makeSubfolder(join(folder, 'replays'));
      await write.writeSharedText(join(folder, 'Listado.txt'), 'rows');
    }),
  );
  t.same(disk.failed, []);
  t.equal(fs.statSync(join(folder, 'Listado.txt')).mode & 0o777, 0o666 & ~process.umask());
});

t.test('with no /proc, a process id that is in use does not prove a holder alive', async (t) => {
  const [, , , place] = new Hold('', 'game').name.split('@');
  const noProc = new FailingDisk('/proc/', () => true, 'ENOENT');
  const holder = (pid) => noProc.run(() => isHolderAlive(`game@${pid}@running@${place}@1`));
  t.equal(await holder(process.ppid), undefined, 'its heartbeat decides');
  t.equal(await holder(2 ** 30), false);
});

t.test("a player's name is never a device's, and one that is already stored stays", async (t) => {
  const saves = scratch();
  const { names } = new ServerFolder({ saves, scores: saves }, []);
  fs.mkdirSync(join(saves, 'names'));
  fs.writeFileSync(join(saves, 'names', 'con'), `${ANA}\n`);
  t.equal(names.ownerOf('Con'), ANA);
  for (const name of ['Con', 'NUL.', 'Com ¹', 'Conan']) names.hold(name, ANA);
  const files = ['com1_', 'con', 'conan', 'nul_'];
  t.same(fs.readdirSync(join(saves, 'names')).sort(), files);
  t.equal(names.ownerOf('nul'), ANA);
  t.same((await names.everUsedBy(ANA)).sort(), files);

  fs.mkdirSync(join(saves, 'profiles', 'prn'), { recursive: true });
  const profile = (name) => openProfile({ saves, scores: saves }, name, []).folders.saves;
  t.equal(profile('Aux'), join(saves, 'profiles', 'aux_'));
  t.equal(profile('Prn'), join(saves, 'profiles', 'prn'));
});

t.test('paths that differ in letter case are the same only on Windows', async (t) => {
  const compare = () => [
    isSameFolder('/none/School', '/none/school'),
    isInPack('/none/Packs/mine/1.txt'),
    !!openOwnFiles('/none', String).levels.at('/none/Packs/My-Maze/maze-01.txt').paths.about,
  ];
  t.same(await onWindows(compare), [true, true, true]);
  t.same(compare(), [false, false, false]);
});

t.test("the usual folder is the system's, unless an earlier release made one", async (t) => {
  const HOME = scratch();
  const usual = (platform) =>
    onPlatform(platform, () => locateFolders({}, { HOME, LOCALAPPDATA: '/local' }).saves);
  const unix = join(HOME, '.local/share/games');
  t.equal(await usual('win32'), '/local/games');
  t.equal(await usual('darwin'), join(HOME, 'Library/Application Support/games'));
  t.equal(await usual('linux'), unix);
  fs.mkdirSync(unix, { recursive: true });
  t.same([await usual('win32'), await usual('darwin')], [unix, unix]);
});

t.test("a new server's folder is closed to other accounts, or else refused", async (t) => {
  const [tools, saves] = [scratch(), scratch()];
  const icacls = (script) =>
    fs.writeFileSync(join(tools, 'icacls'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const open = () =>
    onWindows(() => new ServerFolder({ saves, scores: saves }, []).open(() => 'key'));
  const { PATH } = process.env;
  process.env.PATH = tools;
  t.teardown(() => void (process.env.PATH = PATH));
  icacls('exit 5');
  await t.rejects(open(), { code: 'EPUBLIC' });
  icacls(`echo "$@" > ${tools}/asked`);
  await open();
  t.match(
    read(tools, 'asked'),
    new RegExp(`^${saves} /inheritance:r /grant:r \\S+:\\(OI\\)\\(CI\\)F`),
  );
});
