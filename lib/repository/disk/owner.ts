import fs = require('node:fs');
import { dirname } from 'node:path';
import { both, type Phrase } from '../../text/phrase';
import { inert } from '../../text/width';

/**
 * Says whose file or folder stood in the way of `path`, if it is another user's, as after
 * `sudo games`. It tells nothing to a remote player, whose `shownPath` is never a whole path.
 */
export function foreignOwner(path: string, shownPath: string): Phrase | undefined {
  const stats = orNothing(() => fs.statSync(path));
  if (!stats) return dirname(path) === path ? undefined : foreignOwner(dirname(path), shownPath);
  const shown = inert(path);
  // By its parent, since a hidden folder such as .lock lies beside the shown path and not on it.
  const isShown = shownPath.startsWith(dirname(shown));
  if (!isShown || stats.uid === process.geteuid?.()) return undefined;
  const user = userName(stats.uid);
  const what = stats.isDirectory() ? both('folder', 'la carpeta') : both('file', 'el archivo');
  return both(
    `the ${what.en} ${shown} belongs to the user ${user}`,
    `${what.es} ${shown} pertenece al usuario ${user}`,
  );
}

/** Node can look up no user but its own. */
function userName(uid: number): string {
  const users = orNothing(() => fs.readFileSync('/etc/passwd', 'utf8')) ?? '';
  return inert(new RegExp(`^([^:\\n]+):[^:\\n]*:${uid}:`, 'm').exec(users)?.[1] ?? String(uid));
}

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
