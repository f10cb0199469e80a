import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import t from 'tap';
import { bin, dependencies } from '../../package.json';
import { CATALOG } from '../../lib/games/catalog';
import { Desk, SEEN } from '../support/desk';
import { needs } from '../support/needs';
import { ROOT } from '../support/terminal';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const found = (text, pattern) => [...new Set(text.match(pattern))].sort();
const BUNDLE = 'dist/bin/bundle.js';
const bundle = read(BUNDLE);

t.test('each library in the bundle has its licence beside it', async (t) => {
  const loadedLater = found(bundle, /(?<=\brequire(\.resolve)?\(")[^"/]+/g);
  // blessed is bundled, all but its index.
  const isBundled = (name) => name === 'blessed' || !loadedLater.includes(name);
  const inThePage = ['@xterm/addon-webgl', '@xterm/xterm'];
  const bundled = [...Object.keys(dependencies).filter(isBundled), ...inThePage].sort();
  const notices = read('dist/bin/THIRD-PARTY-NOTICES.txt');

  t.same(found(notices, /(?<=^== )\S+/gm), bundled);
  t.equal(notices.match(/Permission is hereby granted/g).length, bundled.length);
});

t.test('each library that the bundle loads later is installed with it', async (t) => {
  const loaded = found(bundle, /(?<=\brequire(\.resolve)?\(")(?!node:)[^"/]+/g);
  t.ok(loaded.includes('neo-blessed'));
  t.same(
    loaded.filter((name) => !builtinModules.includes(name) && !(name in dependencies)),
    [],
  );
});

t.test('the bundle runs in strict mode, as the source does', async (t) => {
  t.match(bundle, /^\(function \(.*\) \{ 'use strict';\n/);
});

t.test('the package holds the binary, the notices and every example', needs('npm'), async (t) => {
  const report = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const packed = JSON.parse(report)[0].files.map(({ path }) => path);
  const examples = readdirSync(join(ROOT, 'saves/examples')).map((one) => `saves/examples/${one}`);
  const wanted = [
    bin.games,
    BUNDLE,
    'dist/web/screen.js',
    'dist/bin/THIRD-PARTY-NOTICES.txt',
    ...examples,
  ];
  t.same(
    wanted.filter((path) => !packed.includes(path)),
    [],
  );
});

t.test('a code cache is used only by the Node that made it', async (t) => {
  const desk = new Desk(t, {
    'spy.js': `const vm = require('node:vm');
      vm.Script = class extends vm.Script {
        constructor(code, options) {
          super(code, options);
          console.error(options.cachedData && !this.cachedDataRejected ? 'cached' : 'compiled');
        }
      };`,
    'updated.js': `Object.defineProperty(process, 'version', { value: process.version + '1' });`,
  });
  cpSync(join(ROOT, 'dist'), desk.path('dist'), { recursive: true });
  const launch = (...flags) =>
    desk.execute(process.execPath, ['-r', './spy.js', ...flags, bin.games, '--help']);
  t.equal(readdirSync(desk.path('dist/bin')).filter((name) => name.endsWith('.cache')).length, 1);
  t.match(await launch(), { status: 0, stderr: /^cached\n$/ });
  t.match(await launch('-r', './updated.js'), { status: 0, stderr: /^compiled\n$/ });
});

t.test('the menu and each game start without the heavy libraries', needs('node-pty'), async (t) => {
  // Away from the project, the bundle finds no node_modules.
  const desk = new Desk(t);
  cpSync(join(ROOT, 'dist'), desk.path('dist'), { recursive: true });
  for (const words of [[], ...CATALOG.games.map(({ keyword }) => [keyword.en, '--name', 'Ana'])]) {
    const args = [desk.path(bin.games), ...words, '--saves', desk.saves];
    const terminal = desk.start(process.execPath, args);
    await terminal.waitFor('? help');
    await terminal.kill();
  }
  const pdf = await desk.execute(process.execPath, [bin.games, 'print', 'soup', '--out', 'a.pdf']);
  t.match(pdf, { status: 1, stderr: /Cannot find module/ });
});

t.test(
  'the source runs unbuilt, through `npm run dev`',
  needs('npm', 'sh', 'node-pty'),
  async (t) => {
    const desk = new Desk(t);
    const args = ['run', 'dev', '--', '--saves', desk.saves];
    const terminal = desk.start('npm', args, {
      cwd: ROOT,
      env: { npm_config_update_notifier: 'false' },
    });
    await terminal.waitFor(SEEN.menu);
    await terminal.press('q');
    t.equal((await terminal.exited()).exitCode, 0);
  },
);
