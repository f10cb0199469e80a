// Measures the built binary beside its peers. docs/performance.md gives the methods.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BINARY } from '../support/terminal';
import { tableOf } from './report';

/** Each table's title, and its files in sections/. */
const TABLES = {
  'On your own computer': ['launch', 'keys', 'flight', 'rest'],
  'One player on a server': ['connect', 'memory'],
  'A busy server': ['crowd', 'large', 'heap', 'thinkers', 'arenas', 'race', 'lobby'],
  'In a browser': ['browser'],
  Bots: ['bots'],
  'Large files and long use': ['tables', 'saves', 'visits'],
  'Every command and screen': ['survey'],
  'One player against the rest': ['stalls'],
  'An old server': ['old-server'],
  'Files that are made to be slow': ['readers'],
};
const LONGEST_SECTION_MS = 15 * 60_000;

let isInterrupted = false;

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

/** In a process of its own, so that however a section breaks, the others still run. */
async function rowsOf(name, only) {
  const start = Date.now();
  const child = fork(join(__dirname, 'run-section.ts'), [name, only], {
    timeout: LONGEST_SECTION_MS,
  });
  const interrupt = () => {
    isInterrupted = true;
    child.kill();
  };
  let rows;
  child.on('message', (message) => (rows = message));
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  await once(child, 'close');
  process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  console.error(`${name}: ${Math.round((Date.now() - start) / 1000)} s`);
  if (!rows || rows.some(({ result }) => result === 'FAILED')) process.exitCode = 1;
  return rows ?? [{ measure: `Section \`${name}\``, result: 'did not finish' }];
}

async function main({ positionals: chosen, values: { only } }) {
  const names = Object.values(TABLES).flat();
  if (!chosen.every((name) => names.includes(name))) refuse(`The sections: ${names.join(' ')}`);
  if (process.platform !== 'linux') refuse('The benchmark reads /proc, so it needs Linux.');
  if (!existsSync(BINARY)) refuse('Build first: npm run build');

  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`;
  console.log(`${machine}, load ${loadavg()[0].toFixed(2)} at the start`);
  for (const [title, sections] of Object.entries(TABLES)) {
    const rows = [];
    for (const name of sections) {
      const isChosen = chosen.length === 0 || chosen.includes(name);
      if (isChosen && !isInterrupted) rows.push(...(await rowsOf(name, only)));
    }
    if (rows.length > 0) console.log(`\n### ${title}\n\n${tableOf(rows)}`);
  }
}

void main(
  parseArgs({ allowPositionals: true, options: { only: { type: 'string', default: '' } } }),
);
