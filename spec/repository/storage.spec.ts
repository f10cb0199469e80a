import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { MAX_FILE_BYTES, readText, spellingNotice } from '../../lib/repository/disk/files';
import { locateFolders, openOwnFiles } from '../../lib/repository/storage';
import { textAt } from '../../lib/session/save-summary';
import { openStorage } from '../support/catalog';
import { needs } from '../support/needs';
import { caseText, FIXTURES, listed } from '../support/positions';
import { idOf, TABLE, win } from '../support/scores';

const NOW = new Date('2026-12-25T12:00:00Z');

function folderWith(t, files = {}) {
  const folder = t.testdir(files);
  const path = (name) => join(folder, name);
  const storage = openStorage({ saves: folder, scores: folder });
  return {
    storage,
    path,
    read: (name) => fs.readFileSync(path(name), 'utf8'),
    list: (name = '.') => fs.readdirSync(path(name)).sort(),
    age: (name, seconds) => fs.utimesSync(path(name), 1e9 - seconds, 1e9 - seconds),
    save: (text) =>
      storage.saves.save('Juego.txt', text, NOW, async (_, older) =>
        older.filter((old) => textAt(old).startsWith('plain')),
      ),
  };
}

t.test('a flag beats the environment, which beats the data folder', async (t) => {
  const env = { HOME: '/home/ana', XDG_DATA_HOME: '/data', GAMES_SAVES: '/s', GAMES_SCORES: '/t' };
  t.same(locateFolders({ saves: '/a', scores: '/b' }, env), { saves: '/a', scores: '/b' });
  t.same(locateFolders({}, env), { saves: '/s', scores: '/t' });
  t.same(locateFolders({}, { XDG_DATA_HOME: '/data' }), {
    saves: '/data/games',
    scores: '/data/games',
  });
  t.equal(
    locateFolders({}, { HOME: '/home/ana', XDG_DATA_HOME: 'x' }).saves,
    '/home/ana/.local/share/games',
  );
});

t.test('scores are shared when their folder is another, and looking makes no files', async (t) => {
  const { path, list } = folderWith(t, { own: {}, link: t.fixture('symlink', 'own') });
  t.equal(openStorage({ saves: path('own'), scores: path('link') }).sharesScores, false);
  const storage = openStorage({ saves: path('new'), scores: path('all') });
  t.equal(storage.sharesScores, true);
  t.same(
    [
      storage.scores.read(TABLE).value.rows,
      storage.autosaves.waiting(),
      storage.settings.read().values,
    ],
    [[], [], {}],
  );
  t.same(list(), ['link', 'own']);
});

t.test('only regular files of up to 1 MiB are read', needs('mkfifo'), async (t) => {
  const full = 'x'.repeat(MAX_FILE_BYTES);
  const { path } = folderWith(t, { full, over: `${full}x`, empty: '', folder: {} });
  execFileSync('mkfifo', [path('fifo')]);
  t.same([readText(path('full')).value.length, readText(path('empty')).value], [1024 * 1024, '']);
  t.match(readText(path('over')).error.en, 'larger than 1 MiB');
  for (const name of ['fifo', 'folder'])
    t.match(readText(path(name)).error.en, 'not a regular file', name);
  t.match(readText('/dev/zero').error.en, 'not a regular file');
  t.match(readText(path('missing')).error.en, 'no such file');
});

t.test(
  'nothing is written over a FIFO or a folder, or past the limit',
  needs('mkfifo'),
  async (t) => {
    const { storage, path, save, list } = folderWith(t, { 'Listado.txt': {}, 'Ajustes.txt': {} });
    t.match(
      (await save('x'.repeat(MAX_FILE_BYTES + 1))).error.en,
      /Juego.txt: .*larger than 1 MiB/,
    );
    execFileSync('mkfifo', [path('Juego.txt')]);
    t.match((await save('new')).error.en, /Juego.txt: .*not a regular file/);
    t.match(storage.scores.read(TABLE).error.en, /Listado.txt: .*not a regular file/);
    t.match((await storage.scores.submit(win(1))).error.en, /Listado.txt: .*not a regular file/);
    t.match(listed(storage.settings.read()), [/not a regular file/]);
    t.notOk((await storage.settings.update({ theme: 'mono' }, 'en')).ok);
    t.same(list(), ['.lock', 'Ajustes.txt', 'Juego.txt', 'Listado.txt']);
  },
);

t.test('of two spellings the newer is used, and the player is told', async (t) => {
  const { storage, age, save, list, read } = folderWith(t, {
    ...{ 'Juego.txt': 'older', 'Listado.txt': 'Old;1', 'Ajustes.txt': 'theme: dark' },
    ...{ 'juego.txt': 'newer', 'LISTADO.TXT': 'New;2', 'ajustes.txt': 'theme: mono' },
  });
  if (list().length < 6) return t.pass('two spellings', { skip: 'this disk ignores letter case' });
  for (const name of ['Juego.txt', 'Listado.txt', 'Ajustes.txt']) age(name, 60);
  t.match(spellingNotice(storage.saves.spellings('Juego.txt')).en, 'the newer, juego.txt');
  t.match(listed(storage.scores.read(TABLE).value), [/the newer, LISTADO.TXT/]);
  t.match(listed(storage.settings.read()), [/the newer, ajustes.txt/]);
  t.same(storage.settings.read().values, { theme: 'mono' });

  await storage.scores.submit(win(1));
  t.same(
    storage.scores.read(TABLE).value.rows.map((row) => row.name),
    ['New', 'P1'],
  );
  await save('newest');
  t.same(
    storage.saves.spellings('Juego.txt').map((file) => read(file.name)),
    ['newest'],
  );
  t.same(
    list('old')
      .map((name) => read(`old/${name}`))
      .sort(),
    ['newer', 'older'],
  );
});

t.test('a replaced save goes to old/, even within one second', async (t) => {
  const { save, read, list } = folderWith(t);
  await Promise.all(['one', 'two', 'three'].map(save));
  t.equal(read('Juego.txt'), 'three');
  t.same(list('old'), ['Juego-2026-12-25-120000-2.txt', 'Juego-2026-12-25-120000.txt']);
  t.same(
    list('old').map((name) => read(`old/${name}`)),
    ['two', 'one'],
  );
});

t.test('visits that save at the same moment all succeed', async (t) => {
  const { path } = folderWith(t, { 'Juego.txt': 'first', old: {} });
  const visits = range(8).map(() => openStorage({ saves: path('.'), scores: path('.') }));
  const results = await Promise.all(
    visits.map(({ saves }) => saves.save('Juego.txt', 'next', NOW, async () => [])),
  );
  t.same(
    results.filter((result) => !result.ok),
    [],
  );
});

t.test('old/ keeps the latest 20, and all that was edited or cannot be read', async (t) => {
  const old = Object.fromEntries(range(25).map((n) => [`${n}.txt`, 'plain']));
  Object.assign(old, { '23.txt': 'edited', '24.txt': 'plain'.padEnd(MAX_FILE_BYTES + 1) });
  const { save, age, list } = folderWith(t, { 'Juego.txt': 'plain', old });
  for (const n of range(25)) age(`old/${n}.txt`, n);
  await save('new');
  t.same(
    list('old'),
    [...[...range(19), 23, 24].map((n) => `${n}.txt`), 'Juego-2026-12-25-120000.txt'].sort(),
  );
});

t.test('a damaged score line is still there after the next win', async (t) => {
  const { storage, read } = folderWith(t, { 'Listado.txt': caseText('scores-damaged.txt') });
  t.ok((await storage.scores.submit(win(42))).ok);
  t.same(
    storage.scores.read(TABLE).value.rows.map((row) => row.score),
    [50, 45, 42, 40, 0],
  );
  t.match(read('Listado.txt'), /^Marta;lots$/m);
});

t.test("a row's replay is replaced only when that row is bettered", async (t) => {
  const { storage, path } = folderWith(t);
  const { scores } = storage;
  const replay = () => scores.replays.read(idOf(1)).value;
  await scores.submit(win(1));
  await scores.submit({ ...win(1), replay: 'worse', enter: () => undefined });
  t.equal(replay(), 'replay 1');
  await scores.submit({
    ...win(1),
    replay: 'other game',
    table: { ...TABLE, fileName: 'Listado-nave.txt' },
  });
  t.equal(replay(), 'replay 1', 'not by the same id in another table');
  const tooLong = (rows) => [{ ...rows[0], date: 'x'.repeat(MAX_FILE_BYTES) }];
  t.notOk((await scores.submit({ ...win(1), replay: 'better', enter: tooLong })).ok);
  t.equal(replay(), 'replay 1', 'nor when the table cannot be written');
  await scores.submit({ ...win(1), replay: 'better', enter: (rows) => [{ ...rows[0], score: 9 }] });
  t.equal(replay(), 'better');
  fs.rmSync(path('replays'), { recursive: true });
  await scores.submit({
    ...win(1),
    table: { fileName: '2026-12-25-soup.txt', isDaily: true, title: TABLE.title },
  });
  t.same([replay(), fs.readdirSync(path('daily'))], ['replay 1', ['2026-12-25-soup.txt']]);
});

t.test('replays that no table names are pruned to 50', async (t) => {
  const { storage, age, list } = folderWith(t, {
    'Listado.txt': `Ana;50;;;${idOf(57)}\nMarta;lots;;;${idOf(58)}`,
    daily: { '2026-12-24-ship.txt': `Luis;3;;;${idOf(59)}` },
    replays: {
      'mine.txt': '',
      ...Object.fromEntries(range(60).map((n) => [`${idOf(n)}.txt`, ''])),
    },
  });
  for (const n of range(60)) age(`replays/${idOf(n)}.txt`, n);
  await storage.scores.submit({ ...win(99), enter: undefined });
  await storage.scores.idle();
  t.same(list('replays'), [
    ...[...range(49), 57, 58, 59, 99].map((n) => `${idOf(n)}.txt`),
    'mine.txt',
  ]);
});

t.test('in a shared folder, a link is not written through', async (t) => {
  const { path, read } = folderWith(t, {
    'private.txt': 'mine',
    all: { 'Listado.txt': t.fixture('symlink', '../private.txt') },
  });
  fs.chmodSync(path('all'), 0o777);
  fs.chmodSync(path('private.txt'), 0o600);
  const { scores } = openStorage({ saves: path('.'), scores: path('all') });
  t.notOk((await scores.submit(win(1))).ok);
  t.same([read('private.txt'), fs.statSync(path('private.txt')).mode & 0o777], ['mine', 0o600]);
});

t.test('an open autosave is neither offered to nor replaced by another visit', async (t) => {
  const { storage, path, read, list } = folderWith(t);
  const other = openStorage({ saves: path('.'), scores: path('.') }).autosaves;
  const waiting = () => other.waiting().map((file) => file.name);
  const first = storage.autosaves.create('abc');
  const second = other.create('abc');
  await Promise.all([first.write('early'), first.write('one'), second.write('two')]);
  t.same([read('auto/abc.txt'), read('auto/abc-2.txt'), waiting()], ['one', 'two', []]);
  t.equal(other.reopen(path('auto/abc.txt')), undefined);

  await first.release();
  t.same(waiting(), ['abc.txt']);
  await other.create('abc').write('three');
  t.same(
    [read('auto/abc.txt'), read('auto/abc-3.txt')],
    ['one', 'three'],
    'nor is a waiting one replaced',
  );

  const continued = other.reopen(path('auto/abc.txt'));
  await first.release();
  t.same(waiting(), [], "releasing twice does not undo the next visit's claim");
  await Promise.all([continued.write('late'), continued.remove()]);
  t.same(list('auto'), ['abc-2.txt', 'abc-3.txt']);
});

t.test('changing a setting keeps the others, comments and bad lines', async (t) => {
  const { storage, read } = folderWith(t, {
    'Ajustes.txt': '# mine\nidioma: Español\ntheme: pink\nefects: no\nkeys: wasdqn\n',
  });
  t.match(listed(storage.settings.read()), [
    /^3 error.*dark, light or mono/,
    /^4 warning.*"effects"/,
    /^5 error/,
  ]);
  await Promise.all([
    storage.settings.update({ player: 'Ana' }, 'en'),
    storage.settings.update({ keys: 'khjlqe' }, 'es'),
  ]);
  t.same(storage.settings.read(), {
    values: { language: 'es', keys: 'khjlqe', player: 'Ana' },
    notes: ['mine', 'theme: pink', 'efects: no', 'keys: wasdqn'],
    problems: [],
  });
  t.match(read('Ajustes.txt'), /^teclas: vi$/m);
});

t.test('changing a setting leaves every line and comment where it was', async (t) => {
  const lines = [
    'My settings',
    'TEMA = oscuro   # for the night',
    '',
    '# no beeps',
    '  effects: yes',
  ];
  const { storage, read } = folderWith(t, { 'Ajustes.txt': lines.join('\r\n') });
  await storage.settings.update({ theme: 'light', effects: false, mouse: false }, 'en');
  t.same(read('Ajustes.txt').split('\r\n'), [
    ...['My settings', 'TEMA = claro   # for the night', '', '# no beeps', '  effects: no'],
    ...['mouse: no', ''],
  ]);
});

t.test('the heading that the release wrote is replaced, and never piles up', async (t) => {
  for (const language of ['en', 'es']) {
    const released = fs.readFileSync(join(FIXTURES, 'format-1', language, 'Ajustes.txt'), 'utf8');
    await t.test(language, async (t) => {
      const { storage, read } = folderWith(t, { 'Ajustes.txt': `# mine\n${released}` });
      const { values, notes } = storage.settings.read();
      for (const next of ['es', 'en', 'en']) await storage.settings.update({}, next);
      t.same([storage.settings.read().values, notes], [values, ['mine']]);
      t.match(read('Ajustes.txt'), /^# mine\n# Settings for games\.(.*\n#){3}.*\nformato?: 1\n/);
      t.notMatch(read('Ajustes.txt'), /maze|ficha/);
    });
  }
});

t.test("another user's folder is named, with its owner", needs('root'), async (t) => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'games-owner-'));
  t.teardown(() => fs.rmSync(folder, { recursive: true }));
  const storage = openStorage({ saves: folder, scores: folder });
  const remote = openOwnFiles(folder, basename);
  await storage.scores.submit(win(1));
  fs.chmodSync(folder, 0o755);
  process.seteuid(65534);
  const results = await Promise.all([
    remote.settings.update({ theme: 'mono' }, 'en'),
    storage.settings.update({ theme: 'mono' }, 'en'),
    storage.saves.save('Juego.txt', 'text', NOW, async () => []),
    storage.autosaves.create('abc').write('text'),
    storage.scores.submit(win(2)),
  ]).finally(() => process.seteuid(0));
  const [remotely, ...locally] = results.map(({ error }) => error.en);
  t.equal(remotely, 'Could not write Ajustes.txt: permission denied.');
  for (const message of locally)
    t.match(message, new RegExp(`: the folder ${folder}\\S* belongs to the user root\\.$`));
});
