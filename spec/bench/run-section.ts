// Runs one section for run.ts, sends it the rows, and leaves nothing behind.
import { tidyUp } from './rig/scratch';

const [name, only] = process.argv.slice(2);
const functionName = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
let ending;

function end() {
  ending ??= tidyUp().finally(() => process.exit());
}

process.on('SIGINT', end).on('SIGTERM', end).on('disconnect', end);
process.on('uncaughtException', (error) => {
  // Tidying up breaks whatever was still running.
  if (!ending) console.error(error);
  end();
});
void import(`./sections/${name}.ts`)
  .then((section) => section[functionName](new RegExp(only, 'i')))
  .then((rows) => process.send(rows, end));
