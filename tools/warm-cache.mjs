// warm-cache.mjs BUNDLE CACHE SAVES GAME...: opens the menu and each game on a pretend terminal,
// presses the arrows, and writes V8's code cache. It then holds just what those launches run: one
// that held every function would take longer to load than it saved.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Script } from 'node:vm';

const ARROWS = '\x1b[A\x1b[B\x1b[C\x1b[D';

function pretendTerminal(name) {
  const stream = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
  Object.defineProperty(process, name, { value: stream, configurable: true });
  return stream;
}

const [bundle, cache, saves, ...games] = process.argv.slice(2);
const script = new Script(readFileSync(bundle, 'latin1'), { filename: bundle });
// Each launch listens for signals, and none ends.
process.setMaxListeners(0);

for (const command of [[], ...games.map((game) => [game, '--name', 'Ana'])]) {
  const [keyboard, screen] = ['stdin', 'stdout'].map(pretendTerminal);
  process.argv.splice(2, Infinity, ...command, '--saves', saves);
  script.runInThisContext()(createRequire(bundle), dirname(bundle));
  await new Promise((resolve) => screen.on('data', resolve));
  keyboard.write(ARROWS);
  await nextTurn();
}
writeFileSync(cache, script.createCachedData());
process.exit(0);
