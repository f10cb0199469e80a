// Builds dist/bin: the launcher, one bundle, V8's code cache for it, and its libraries' licences.
import { build } from 'esbuild';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

const root = join(import.meta.dirname, '..');
const output = join(root, 'dist', 'bin');

// Loaded on first use from node_modules. Everything that a first frame needs is in the bundle.
const external = [
  'chalk',
  'csv-parse',
  'iconv-lite',
  'neo-blessed',
  'proper-lockfile',
  'ssh2',
  'write-file-atomic',
];

// blessed's screen requires its terminfo compiler, key reader and widgets. We reach none of them
// (see lib/host/blessed-screen.ts), and loading them would be a tenth of every launch.
const UNUSED_BY_US =
  /^(\.\.\/|child_process|\.\/(tput|keys|gpmclient|log|element|box|widgets\/element))$/;
const trimBlessed = {
  name: 'trim-blessed',
  setup(bundler) {
    bundler.onResolve({ filter: UNUSED_BY_US }, ({ importer }) =>
      /node_modules.blessed/.test(importer) ? { path: 'unused', namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['bin/games.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  external,
  plugins: [trimBlessed],
  write: false,
  metafile: true,
  banner: { js: '(function (require, __dirname) {' },
  footer: { js: '})' },
  logLevel: 'error',
});
// The launcher reads it as Latin-1, which is quickest. esbuild escapes all but regular expressions.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const bundle = outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped);

function noticeOf(name) {
  const folder = join(root, 'node_modules', name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, and has no licence file to ship with it`);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `== ${name} ${version} ==\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /(?<=node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const notices = [
  'bundle.js and bundle.cache contain code from these libraries.\n',
  ...[...new Set(bundled)].sort().map(noticeOf),
].join('\n');

function publish(name, write) {
  const temporary = join(output, `${name}.${process.pid}`);
  write(temporary);
  renameSync(temporary, join(output, name));
}

mkdirSync(output, { recursive: true });
// Compiled eagerly, so that the cache holds every function and no first key waits for one.
setFlagsFromString('--no-lazy');
const script = new Script(bundle, { filename: 'bundle.js' });
setFlagsFromString('--lazy');
publish('THIRD-PARTY-NOTICES.txt', (path) => writeFileSync(path, notices));
publish('bundle.js', (path) => writeFileSync(path, bundle));
publish('bundle.cache', (path) => writeFileSync(path, script.createCachedData()));
publish('games.js', (path) => {
  copyFileSync(join(root, 'tools', 'launcher.js'), path);
  chmodSync(path, 0o755);
});
