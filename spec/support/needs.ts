import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import t from 'tap';

function canLoad(library) {
  try {
    require(library);
    return true;
  } catch {
    return false;
  }
}

function isPresent(name) {
  if (name === 'root') return process.getuid?.() === 0;
  // Its binary may not suit this system.
  if (name === 'node-pty') return canLoad(name);
  return process.env.PATH.split(delimiter).some((folder) => existsSync(resolve(folder, name)));
}

/**
 * Options that skip a test, with the reason, unless the machine has all of these. Each is a program
 * on PATH, an absolute path, `root`, or `node-pty` for a real terminal.
 */
export function needs(...names) {
  const missing = names.filter((name) => !isPresent(name));
  return { skip: missing.length > 0 && `needs ${missing.join(', ')}` };
}

/** The same for a whole spec file. Call it before anything else. */
export function fileNeeds(...names) {
  const { skip } = needs(...names);
  if (!skip) return;
  t.pass('every test in this file', { skip });
  t.end();
  process.exit();
}
