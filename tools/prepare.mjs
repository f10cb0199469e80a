// Makes a checkout ready to run: installs what is missing, then builds if the source or Node has changed.
// npm runs it before `start` and `test`, and when it packs the project or installs it from git.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_NAME } from './load-bundle.js';

const root = join(import.meta.dirname, '..');

const has = (path) => existsSync(join(root, path));
const changedAt = (path) => statSync(join(root, path)).mtimeMs;
// To standard error, since `npm pack` prints the name of its tarball on standard output.
const options = { cwd: root, stdio: ['ignore', 2, 2] };

// Installing globally from git, npm by default links to a temporary clone and then deletes it.
const { _PACOTE_NO_PREPARE_: gitSource, npm_config_global_prefix: prefix = '' } = process.env;
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'games');
if (gitSource && existsSync(installed) && realpathSync(installed) === realpathSync(root)) {
  console.error('To install games from git, run: npm install -g --install-links URL');
  console.error('Para instalar games desde git, ejecuta: npm install -g --install-links URL');
  process.exit(1);
}

if (!has('node_modules/esbuild')) {
  // A global install passes its own flags down. Nothing here needs an install script.
  const flags = '--global=false --prefix . --include=dev --ignore-scripts --dry-run=false';
  // Through the shell, since on Windows npm is a batch file.
  execSync(`npm ci ${flags}`, options);
}

const sources = ['bin', 'lib', 'tools'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
);
const isBuilt = has('dist/bin/games.js') && has(`dist/bin/${CACHE_NAME}`);
const builtAt = isBuilt ? changedAt('dist/bin/games.js') : 0;
if (['package.json', ...sources].some((path) => changedAt(path) > builtAt)) {
  execFileSync(process.execPath, ['tools/build.mjs'], options);
}
