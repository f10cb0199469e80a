// Runs the specs that need no build and start no other program, and prints only what fails.
// Starting tap and loading lib/ take longer than most spec files do, so many files share a process.
import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';

const NEEDS_A_BUILD = /^spec\/(e2e\/|cli\/|docs\.)/;
const STARTS_PROGRAMS = /from '(node:child_process|node-pty)'/;
const UNEVENTFUL_LINE = /^\s*(ok |# |1\.\.|TAP version|$)/;

process.chdir(join(import.meta.dirname, '..'));
const files = readdirSync('spec', { recursive: true })
  .map((name) => join('spec', name))
  .filter((path) => path.endsWith('.spec.ts') && !NEEDS_A_BUILD.test(path))
  .filter((path) => !STARTS_PROGRAMS.test(readFileSync(path, 'utf8')))
  .sort();

/** A bundle has one `__dirname`, and each source file needs its own. */
const ownFolders = {
  name: 'own folders',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('__dirname', JSON.stringify(dirname(path))),
      loader: 'ts',
    })),
};

// Inside node_modules, from where the bundle finds its packages.
const scratch = mkdtempSync('node_modules/.quick-specs-');
process.on('exit', () => rmSync(scratch, { recursive: true }));
const BUNDLE = join(scratch, 'specs.js');
const TAKEN = join(scratch, 'taken');

/** Each process runs the next file that no other has taken, so that they all end together. */
const RUNNER = `
  import { mkdirSync } from 'node:fs';
  import t from 'tap';
  const specs = [${files.map((path) => `() => require('./${path}')`)}];
  (async () => {
    for (const [index, load] of specs.entries()) {
      // mkdirSync returns undefined if another process has made the folder.
      if (!mkdirSync('${TAKEN}/' + index, { recursive: true })) continue;
      load();
      // tap runs this empty test only after the file's own tests.
      await new Promise((done) => t.test('', { silent: true }, async () => done()));
    }
  })();`;

// Bundled code runs much faster than through tsx, where each use of an import calls a getter.
await build({
  stdin: { contents: RUNNER, resolveDir: '.' },
  outfile: BUNDLE,
  plugins: [ownFolders],
  bundle: true,
  platform: 'node',
  packages: 'external',
  sourcemap: true,
  logLevel: 'error',
});
mkdirSync(TAKEN);

async function run() {
  const child = spawn(process.execPath, ['--enable-source-maps', BUNDLE], {
    env: { TAP_TIMEOUT: '900', QUICK_SPECS: '1', ...process.env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [report, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  const lines = report.split('\n');
  if (status !== 0) console.log(lines.filter((line) => !UNEVENTFUL_LINE.test(line)).join('\n'));
  const totals = lines.findLast((line) => line.startsWith('# { total: ')) ?? '';
  const count = (name) => Number(new RegExp(`${name}: (\\d+)`).exec(totals)?.[1] ?? 0);
  return { passed: count('pass'), failed: Math.max(count('fail'), status === 0 ? 0 : 1) };
}

// One process a core. Each further one would load lib/ again, and optimise the same code again.
const results = await Promise.all(Array.from({ length: availableParallelism() }, run));
const total = (name) => results.reduce((sum, result) => sum + result[name], 0);
const started = readdirSync(TAKEN).length;
console.log(`${total('passed')} passed, ${total('failed')} failed, in ${started} files`);
process.exitCode = total('failed') > 0 || started < files.length ? 1 : 0;
