import { spawnSync } from 'node:child_process';
import fs = require('node:fs');
import { userInfo } from 'node:os';
import { join, sep } from 'node:path';
import {
  fileError,
  ignoreFileErrors,
  isTextFile,
  namesIn,
  orIfUnreadable,
  unlessMissing,
} from '../disk/files';
import { isWindows } from '../platform';

const OTHERS = 0o077;
const OTHERS_MAY_PASS = 0o011;
const STICKY = 0o1000;

/** The program's folders in a server's folder, which may once have been a player's. */
export const OWN_FOLDERS = [
  'players',
  'names',
  'links',
  'matches',
  'classes',
  'contests',
  'contest-index',
  'admin',
  'daily',
  'replays',
  'packs',
  'auto',
  'old',
  'record',
  'bests',
  'drafts',
  'profiles',
  '.lock',
  '.open',
];

function isOurs(name: string): boolean {
  return (
    OWN_FOLDERS.includes(name) ||
    isTextFile(name) ||
    /^(host_key|daily_secret|class_secret|timezone$)/.test(name)
  );
}

/**
 * Closes a server's folder to other accounts, with all that this process makes from now on. A
 * separate scores folder stays as it is, even inside it. Throws if it cannot be done.
 *
 * Gives the rest of the work, which can wait: closing each file in a folder that was open.
 */
export function makePrivate(folders: { saves: string; scores: string }): () => Promise<void> {
  fs.mkdirSync(folders.saves, { recursive: true });
  // Before the umask changes, since the files in it will take its mode.
  ignoreFileErrors(() => fs.mkdirSync(folders.scores, { recursive: true }));
  if (isWindows()) {
    closeOnWindows(folders.saves);
    return () => Promise.resolve();
  }
  process.umask(OTHERS);
  const saves = fs.realpathSync(folders.saves);
  const scores = orIfUnreadable(saves, () => fs.realpathSync(folders.scores));
  const leadsToScores = (path: string): boolean => scores.startsWith(path + sep);

  /** Gives whether it was open. */
  function close(path: string): boolean {
    const unwanted = leadsToScores(path) ? OTHERS & ~OTHERS_MAY_PASS : OTHERS;
    const modeOf = (): number => unlessMissing(() => fs.statSync(path).mode) ?? 0;
    const mode = modeOf();
    if ((mode & unwanted) === 0) return false;
    // A sticky folder, such as /tmp, is meant for everyone, and is never changed.
    if ((mode & STICKY) === 0) ignoreFileErrors(() => fs.chmodSync(path, mode & ~unwanted));
    // Some disks accept any mode and keep none.
    if ((modeOf() & unwanted) !== 0) throw fileError('EPUBLIC');
    return true;
  }

  /** The folder above is already closed, so a failure here does no harm. */
  async function closeContents(folder: string): Promise<void> {
    for await (const entry of await fs.promises.opendir(folder).catch(() => [])) {
      const path = join(folder, entry.name);
      if (path === scores || entry.isSymbolicLink()) continue;
      ignoreFileErrors(() => close(path));
      if (entry.isDirectory()) await closeContents(path);
    }
  }

  const wasOpen = close(saves);
  const opened: string[] = [];
  for (const name of namesIn(saves).filter(isOurs)) {
    const path = unlessMissing(() => fs.realpathSync(join(saves, name)));
    if (path === undefined || path === scores) continue;
    // Packs and the message of the day are no secret, and may be links to files that others use.
    const isLink = path !== join(saves, name);
    if (isLink && (name === 'packs' || isTextFile(name))) continue;
    const isInReach = isLink || leadsToScores(saves);
    const hasClosed = isInReach ? close(path) : orIfUnreadable(false, () => close(path));
    // Not at every start: there may be 100,000 files.
    if (wasOpen || hasClosed) opened.push(path);
  }
  return async () => {
    for (const path of opened) await closeContents(path);
  };
}

/** Windows' own account, and its administrators. */
const SYSTEM_ACCOUNTS = ['*S-1-5-18', '*S-1-5-32-544'];

/** Windows has lists in place of modes. Only a new server's is set, since that visits every file. */
function closeOnWindows(saves: string): void {
  if (namesIn(saves).includes('host_key')) return;
  const domain = process.env.USERDOMAIN ? `${process.env.USERDOMAIN}\\` : '';
  const grants = [domain + userInfo().username, ...SYSTEM_ACCOUNTS].map(
    (account) => `${account}:(OI)(CI)F`,
  );
  const { status } = spawnSync('icacls', [saves, '/inheritance:r', '/grant:r', ...grants]);
  if (status !== 0) throw fileError('EPUBLIC');
}
