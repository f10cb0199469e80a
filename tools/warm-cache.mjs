// warm-cache.mjs BUNDLES SCRATCH GAME...: opens the menu and each game on a pretend terminal,
// presses the arrows, and writes V8's code cache for each bundle into SCRATCH. A cache then holds
// just what those launches run: one that held every function would take longer to load than it saved.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Script } from 'node:vm';

const ARROWS = '\x1b[A\x1b[B\x1b[C\x1b[D';

function pretendTerminal(name) {
  const stream = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
  Object.defineProperty(process, name, { value: stream, configurable: true });
  return stream;
}

const [bundles, scratch, ...games] = process.argv.slice(2);
const scripts = {};

function load(part) {
  const filename = join(bundles, `${part}.js`);
  scripts[part] ??= new Script(readFileSync(filename, 'latin1'), { filename });
  return scripts[part].runInThisContext();
}

async function launch(...args) {
  const [keyboard, screen] = ['stdin', 'stdout'].map(pretendTerminal);
  process.argv.splice(2, Infinity, ...args, '--saves', join(scratch, 'saves'));
  const written = once(screen.resume(), 'data');
  load('bundle')(createRequire(join(bundles, 'games.js')), bundles, load);
  await written;
  keyboard.write(ARROWS);
  await nextTurn();
}

const writeCache = (part) => writeFileSync(join(scratch, part), scripts[part].createCachedData());

// Each launch listens for signals, and none ends.
process.setMaxListeners(0);
await launch();
for (const game of games) await launch(game, '--name', 'Ana');
writeCache('bundle');
await launch('edit');
writeCache('later');
process.exit(0);
