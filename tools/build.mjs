// Builds dist/bin: the launcher, two bundles, V8's code cache for each, the workers' bundle, and the libraries' licences.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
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
import { makeBundles, makeWorker } from './bundles.mjs';
import { cacheName } from './cache-name.js';

const root = join(import.meta.dirname, '..');
const output = join(root, 'dist', 'bin');

/** The code cache holds what these need to start. Any other game starts a few milliseconds later. */
const WARMED_GAMES = ['soup', 'maze', 'ship'];

const parts = Object.entries(await makeBundles());

function noticeOf(name) {
  const folder = join(root, 'node_modules', name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, and has no licence file to ship with it`);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `== ${name} ${version} ==\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

const bundled = parts
  .flatMap(([, { inputs }]) => inputs)
  .flatMap((path) => /(?<=node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
const notices = [
  'The bundles and their caches contain code from these libraries.\n',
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
for (const [part, { code }] of parts) publish(`${part}.js`, (path) => writeFileSync(path, code));
const worker = await makeWorker();
publish('worker.js', (path) => writeFileSync(path, worker));
const scratch = mkdtempSync(join(tmpdir(), 'games-build-'));
const warmUp = [join(root, 'tools', 'warm-cache.mjs'), output, scratch, ...WARMED_GAMES];
execFileSync(process.execPath, warmUp, { env: {} });
for (const [part] of parts)
  publish(cacheName(part), (path) => copyFileSync(join(scratch, part), path));
rmSync(scratch, { recursive: true });
publish('games.js', (outfile) => {
  const entryPoints = [join(root, 'tools', 'launcher.js')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', absWorkingDir: root });
  chmodSync(outfile, 0o755);
});
