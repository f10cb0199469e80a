// Runs the specs that need no build and start no other program.
// Node's own runner starts a spec file in a fraction of the time that tap's takes.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const NEEDS_A_BUILD = /^spec\/(e2e\/|cli\/|docs\.)/;
const STARTS_PROGRAMS = /from '(node:child_process|node-pty)'/;

process.chdir(join(import.meta.dirname, '..'));
const files = readdirSync('spec', { recursive: true })
  .map((name) => join('spec', name))
  .filter((path) => path.endsWith('.spec.ts') && !NEEDS_A_BUILD.test(path))
  .filter((path) => !STARTS_PROGRAMS.test(readFileSync(path, 'utf8')));

const flags = [
  '--require=tsx/cjs',
  '--test',
  `--test-concurrency=${availableParallelism()}`,
  '--test-reporter=dot',
];
const env = { TAP_TIMEOUT: '300', ...process.env };
const { status } = spawnSync(process.execPath, [...flags, ...files], { env, stdio: 'inherit' });
console.log(`${files.length} spec files: ${status === 0 ? 'all passed' : 'some failed'}`);
process.exitCode = status ?? 1;
