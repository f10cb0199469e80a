// Builds dist/bin: the launcher, one bundle, V8's code cache for it, and its libraries' licences.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cacheName } from './cache-name.js';

const root = join(import.meta.dirname, '..');
const output = join(root, 'dist', 'bin');

// Loaded on first use from node_modules. Everything that a first frame needs is in the bundle.
const external = [
  'chalk',
  'dejavu-fonts-ttf',
  'fontkit',
  'iconv-lite',
  'ipaddr.js',
  'neo-blessed',
  'papaparse',
  'pdfkit',
  'prom-client',
  'proper-lockfile',
  'ssh2',
  'write-file-atomic',
  // Named by a widget of blessed's that we never make, and not installed.
  'pty.js',
  'term.js',
];

/** The code cache holds what these need to start. Any other game starts a few milliseconds later. */
const WARMED_GAMES = ['soup', 'maze', 'ship'];

const { outputFiles, metafile } = buildSync({
  absWorkingDir: root,
  entryPoints: ['bin/games.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  external,
  minify: true,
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
  'bundle.js and its cache contain code from these libraries.\n',
  ...[...new Set(bundled)].sort().map(noticeOf),
].join('\n');

function publish(name, write) {
  const temporary = join(output, `${name}.${process.pid}`);
  write(temporary);
  renameSync(temporary, join(output, name));
}

mkdirSync(output, { recursive: true });
for (const name of readdirSync(output)) if (name.endsWith('.cache')) rmSync(join(output, name));
publish('THIRD-PARTY-NOTICES.txt', (path) => writeFileSync(path, notices));
publish('bundle.js', (path) => writeFileSync(path, bundle));
const saves = mkdtempSync(join(tmpdir(), 'games-build-'));
const warmUp = [join(root, 'tools', 'warm-cache.mjs'), join(output, 'bundle.js')];
publish(cacheName(), (path) =>
  execFileSync(process.execPath, [...warmUp, path, saves, ...WARMED_GAMES], { env: {} }),
);
rmSync(saves, { recursive: true });
publish('games.js', (outfile) => {
  const entryPoints = [join(root, 'tools', 'launcher.js')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', absWorkingDir: root });
  chmodSync(outfile, 0o755);
});
