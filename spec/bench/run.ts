// Measures the built binary beside its peers. docs/performance.md gives the methods.
import { existsSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { BINARY } from '../support/terminal';
import { failedRow, tableOf } from './report';
import { tidyUp } from './rig/scratch';
import { connect } from './sections/connect';
import { crowd } from './sections/crowd';
import { flight } from './sections/flight';
import { keys } from './sections/keys';
import { launch } from './sections/launch';
import { lobby } from './sections/lobby';
import { memory } from './sections/memory';
import { rest } from './sections/rest';
import { saves } from './sections/saves';
import { tables } from './sections/tables';
import { visits } from './sections/visits';

const SECTIONS = {
  launch,
  keys,
  flight,
  rest,
  connect,
  memory,
  crowd,
  lobby,
  tables,
  saves,
  visits,
};

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

/** A section that breaks leaves a row that says so, and the others still run. */
async function rowsOf(name) {
  const start = Date.now();
  try {
    return await SECTIONS[name]();
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    return [failedRow(name)];
  } finally {
    await tidyUp();
    console.error(`${name}: ${Math.round((Date.now() - start) / 1000)} s`);
  }
}

async function main(chosen) {
  const names = Object.keys(SECTIONS);
  if (!chosen.every((name) => names.includes(name))) refuse(`The sections: ${names.join(' ')}`);
  if (process.platform !== 'linux') refuse('The benchmark reads /proc, so it needs Linux.');
  if (!existsSync(BINARY)) refuse('Build first: npm run build');
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => tidyUp().then(() => process.kill(process.pid, signal)));
  }

  const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`;
  console.log(`${machine}, load ${loadavg()[0].toFixed(2)} at the start\n`);
  const rows = [];
  for (const name of chosen.length > 0 ? chosen : names) rows.push(...(await rowsOf(name)));
  console.log(`\n${tableOf(rows)}`);
}

void main(process.argv.slice(2));
