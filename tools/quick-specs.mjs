// Runs the specs that need no build and start no other program, and prints only what fails.
// Starting tap and loading lib/ take longer than most spec files do, so many files share a process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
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

async function run([main, ...others]) {
  const preloads = ['tsx/cjs', ...others.map((path) => resolve(path))];
  const child = spawn(process.execPath, [...preloads.map((one) => `--require=${one}`), main], {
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

// More batches than cores, so that no core idles while a slow batch ends.
const batchCount = Math.min(files.length, availableParallelism() * 2);
const results = await Promise.all(
  Array.from({ length: batchCount }, (_, batch) =>
    run(files.filter((_, index) => index % batchCount === batch)),
  ),
);
const total = (name) => results.reduce((sum, result) => sum + result[name], 0);
console.log(`${total('passed')} passed, ${total('failed')} failed, in ${files.length} files`);
process.exitCode = total('failed') > 0 ? 1 : 0;
