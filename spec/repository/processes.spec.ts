import { buildSync } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { openStorage } from '../support/catalog';
import { needs } from '../support/needs';
import { TABLE, win } from '../support/scores';

const IS_ROOT = process.getuid() === 0;
const NOBODY = 65534;
const GROUP = 60000;

// Outside the checkout, which other accounts may have no way into.
const root = fs.mkdtempSync(join(tmpdir(), 'games-spec-'));
const script = join(root, 'file-writer.js');
fs.chmodSync(root, 0o755);
buildSync({
  entryPoints: [join(__dirname, '../support/file-writer.ts')],
  outfile: script,
  bundle: true,
  platform: 'node',
  external: ['term.js', 'pty.js', 'ssh2'],
  logLevel: 'error',
});

const running = new Set();
t.teardown(() => {
  for (const child of running) child.kill('SIGKILL');
  fs.rmSync(root, { recursive: true });
});

const newFolder = () => fs.mkdtempSync(join(root, 'folder-'));
const storageIn = (folder) => openStorage({ saves: folder, scores: folder });
const scoresIn = (folder, table = TABLE) =>
  storageIn(folder)
    .scores.read(table)
    .value.rows.map((row) => row.score);

/** A writer that is ready to go. Without the loaders that tap passes down, it starts far sooner. */
async function start(args, shellPrefix = '') {
  const command = [
    '-c',
    `unset NODE_OPTIONS; ${shellPrefix} exec "$@"`,
    'sh',
    process.execPath,
    script,
    ...args.map(String),
  ];
  const child = spawn('/bin/sh', command, { stdio: ['pipe', 'pipe', 'inherit'] });
  running.add(child);
  const closed = once(child, 'close').then(() => running.delete(child));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  await lines.next();
  return {
    /** Sets it going, and gives the first line that it says. */
    async go() {
      child.stdin.write('\n');
      return (await lines.next()).value;
    },
    async finish() {
      const said = [await this.go()];
      for await (const line of lines) said.push(line);
      await closed;
      return said;
    },
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}

async function killHolding(args) {
  const holder = await start(args);
  await holder.go();
  await holder.kill();
}

t.test('20 processes adding scores at once lose none', async (t) => {
  const folder = newFolder();
  const writers = await Promise.all(range(20).map((n) => start([folder, 'score', n])));
  t.same(
    (await Promise.all(writers.map((writer) => writer.finish()))).flat(),
    new Array(20).fill('ok'),
  );
  t.same(scoresIn(folder), range(20).reverse());
});

t.test('copies of the program that save at once lose no game', async (t) => {
  const folder = newFolder();
  const writers = await Promise.all(range(6).map((n) => start([folder, 'save', n])));
  await Promise.all(writers.map((writer) => writer.finish()));
  const files = ['saved', 'old'].flatMap((origin) => storageIn(folder).saves.files(origin));
  t.same(files.map(({ path }) => Number(fs.readFileSync(path, 'utf8'))).sort(), range(6));
});

t.test("a dead holder's lock lapses", async (t) => {
  const folder = newFolder();
  await killHolding([folder, 'holdLock', 1]);
  t.ok(fs.existsSync(join(folder, '.lock', 'tables')));
  t.ok((await storageIn(folder).scores.submit(win(2))).ok);
  t.same(scoresIn(folder), [2]);
});

t.test('visits that all find a dead lock together lose no score', async (t) => {
  const round = async () => {
    const folder = newFolder();
    fs.mkdirSync(join(folder, '.lock', 'tables'), { recursive: true });
    const arrive = async (n) => {
      for (let turn = 0; turn < n; turn++) await fs.promises.stat(folder);
      return storageIn(folder).scores.submit(win(n));
    };
    await Promise.all(range(8).map(arrive));
    t.same(scoresIn(folder), range(8).reverse());
  };
  await Promise.all(range(4).map(round));
});

t.test("a killed player's autosave is offered again", async (t) => {
  const folder = newFolder();
  const { autosaves } = storageIn(folder);
  const holder = await start([folder, 'holdAutosave', 0]);
  await holder.go();
  t.same([autosaves.waiting(), autosaves.reopen(join(folder, 'auto', 'abc.txt'))], [[], undefined]);
  await holder.kill();
  const [file] = autosaves.waiting();
  t.equal(fs.readFileSync(file.path, 'utf8'), 'in progress');
  t.ok(autosaves.reopen(file.path));
});

t.test('a writer killed at 100 random moments always leaves a whole file', async (t) => {
  const random = new Random(20261225);
  const moments = range(100).map(() => random.between(0, 15));
  const whole = [];
  const lane = async (first) => {
    const folder = newFolder();
    for (let kill = first; kill < 100; kill += 2) {
      const writer = await start([folder, 'writeForEver', kill]);
      await writer.go();
      // The first write is done by now. This only varies where the kill lands: any moment must pass.
      await sleep(moments[kill]);
      await writer.kill();
      const text = fs.readFileSync(join(folder, 'Juego.txt'), 'utf8');
      const [line] = new RegExp(`^${kill} \\d+\n`).exec(text) ?? ['none'];
      whole.push(text === line.repeat(20_000));
    }
    return storageIn(folder)
      .saves.files('saved')
      .map((file) => file.name);
  };
  t.same(
    await Promise.all([0, 1].map(lane)),
    [['Juego.txt'], ['Juego.txt']],
    'no leftover passes for a save',
  );
  t.equal(whole.filter(Boolean).length, 100);
});

const OLD_FILES = {
  'Juego.txt': 'old game',
  'auto/abc.txt': 'old turn',
  'Ajustes.txt': 'theme: mono',
  'Listado.txt': 'Ana;50',
};

function oldFolder() {
  const folder = newFolder();
  fs.mkdirSync(join(folder, 'auto'));
  for (const [name, text] of Object.entries(OLD_FILES)) fs.writeFileSync(join(folder, name), text);
  return folder;
}

function contentsOf(folder) {
  const isKept = (name) =>
    fs.statSync(join(folder, name)).isFile() && !/^(\.open|replays)/.test(name);
  const names = fs.readdirSync(folder, { recursive: true }).filter(isKept);
  return Object.fromEntries(
    names.map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
  );
}

t.test('a write that runs out of room says so, and leaves the old file whole', async (t) => {
  const folder = oldFolder();
  const writer = await start([folder, 'everything', 50_000], 'ulimit -f 8;');
  t.match(
    await writer.finish(),
    Object.keys(OLD_FILES).map((name) => `${name}: the file would be too large`),
  );
  t.same(contentsOf(folder), OLD_FILES);
});

t.test('so does a read-only folder', async (t) => {
  const folder = oldFolder();
  const setModes = (mode) =>
    [folder, join(folder, 'auto')].forEach((one) => fs.chmodSync(one, mode));
  setModes(0o555);
  const said = await (
    await start([folder, 'everything', 5, ...(IS_ROOT ? [NOBODY, NOBODY] : [])])
  ).finish();
  setModes(0o755);
  t.match(
    said,
    Object.keys(OLD_FILES).map((name) => `${name}: permission denied`),
  );
  t.same(contentsOf(folder), OLD_FILES);
});

for (const [kind, mode] of Object.entries({
  group: 0o770,
  setgid: 0o2770,
  sticky: 0o1777,
  'setgid and sticky': 0o3770,
})) {
  t.test(`a ${kind} folder stays writable by several accounts`, needs('root'), async (t) => {
    const folder = newFolder();
    fs.chownSync(folder, 0, GROUP);
    fs.chmodSync(folder, mode);
    const as = (job, n) => [folder, job, n, GROUP + n, GROUP];
    const writers = await Promise.all([1, 2, 3].map((n) => start(as('scoreAndDaily', n))));
    t.same(
      (await Promise.all(writers.map((writer) => writer.finish()))).flat(),
      new Array(6).fill('ok'),
    );
    await killHolding(as('holdLock', 4));
    t.same(await (await start(as('scoreAndDaily', 5))).finish(), ['ok', 'ok']);
    t.same(scoresIn(folder), [5, 3, 2, 1]);
    t.same(scoresIn(folder, { ...TABLE, fileName: 'day.txt', isDaily: true }), [5, 3, 2, 1]);
  });
}
