// Builds dist/bin: one bundle, V8's code cache for it, the files that start it, and the licences of
// the libraries in it. And dist/web: the browser's scripts and styles.
import { build } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const output = join(root, 'dist', 'bin');

const ENTRY = `
  export { main } from './lib/cli/main';
  export { runGames } from './lib/host/bots/runner';
  export { answer } from './lib/host/workers/worker';`;

const LAUNCHER = `#!/usr/bin/env node
require('./load-bundle').loadBundle().exports.main(process.argv.slice(2));
`;
const WORKER = `exports.answer = require('./load-bundle').loadBundle().exports.answer;\n`;
const RUNNER = `require('./load-bundle').loadBundle().exports.runGames();\n`;

/** These load on first use, from node_modules. */
const EXTERNAL = [
  'dejavu-fonts-ttf',
  'fflate',
  'fontkit',
  'neo-blessed',
  'pdfkit',
  'piscina',
  'prom-client',
  'read-excel-file',
  'ssh2',
  'write-excel-file',
  'ws',
];

/** One function of blessed's asks for the package's index, which would bring in thirty widgets. */
const blessedIndexOutside = {
  name: "blessed's index",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /[\\/]blessed[\\/]/.test(importer) ? { path: 'blessed', external: true } : undefined,
    ),
};

function noticeOf(library) {
  const folder = join(root, 'node_modules', library);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${library} is bundled, and has no licence file to ship with it`);
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `== ${library} ${version} ==\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

function noticesFor(files) {
  const libraries = files.flatMap(
    (path) => /(?<=node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = [...new Set(libraries)].sort().map(noticeOf);
  return ['The bundle, its cache and ../web contain code from these libraries.\n', ...notices].join(
    '\n',
  );
}

/** Replaces the file in one step, so that a launch during the build never reads half of it. */
function publish(name, content, mode) {
  const temporary = join(output, `${name}.${process.pid}`);
  writeFileSync(temporary, content, { mode });
  renameSync(temporary, join(output, name));
}

const { outputFiles, metafile } = await build({
  stdin: { contents: ENTRY, resolveDir: root },
  absWorkingDir: root,
  bundle: true,
  external: EXTERNAL,
  plugins: [blessedIndexOutside],
  platform: 'node',
  target: 'node20',
  minify: true,
  banner: { js: "(function (module, require, __dirname) { 'use strict';" },
  footer: { js: '})' },
  write: false,
  metafile: true,
  logLevel: 'error',
});

const web = await build({
  entryPoints: ['web/screen.ts', 'web/plain.ts', 'web/page.css'],
  absWorkingDir: root,
  outdir: 'dist/web',
  bundle: true,
  target: ['chrome105', 'safari15.4', 'firefox121'],
  minify: true,
  metafile: true,
  logLevel: 'error',
});

mkdirSync(output, { recursive: true });
// V8 would take an old cache for a new bundle of the same length.
for (const name of readdirSync(output)) if (name.endsWith('.cache')) rmSync(join(output, name));
publish(
  'THIRD-PARTY-NOTICES.txt',
  noticesFor(Object.keys({ ...metafile.inputs, ...web.metafile.inputs })),
);
publish('bundle.js', outputFiles[0].text);
publish('load-bundle.js', readFileSync(join(root, 'tools', 'load-bundle.js')));
const { CACHE_NAME, loadBundle } = createRequire(import.meta.url)('../dist/bin/load-bundle.js');
publish(CACHE_NAME, loadBundle().script.createCachedData());
publish('worker.js', WORKER);
publish('runner.js', RUNNER);
// Last, since prepare.mjs takes this file's date for the build's.
publish('games.js', LAUNCHER, 0o755);
