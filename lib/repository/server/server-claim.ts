import { createHmac, randomBytes } from 'node:crypto';
import fs = require('node:fs');
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { namesIn, readTextOrThrow } from '../disk/files';
import { breakHold, isHolderAlive, type Hold } from '../disk/hold';
import { writeLines } from '../disk/small-files';
import { isWindows } from '../platform';
import { Claims, CLAIMS_FOLDER, LAPSE_MS } from '../saves/claims';
import { noteCrash } from './sweep';

const PAUSE_MS = 250;

/**
 * Keeps a server on another machine off this folder, since the admin socket only shows one on this
 * machine. Undefined if one is running. One that has just crashed is waited out. Throws as `fs` does.
 */
export async function claimServerFolder(saves: string): Promise<Hold | undefined> {
  const folder = join(saves, 'admin');
  const claims = join(folder, CLAIMS_FOLDER);
  // A server that stops normally removes its claim.
  if (namesIn(claims).length > 0) noteCrash(saves);
  // The socket did not answer, so a claim from this machine came with a copy of the folder.
  for (const name of namesIn(claims).filter(isHolderAlive)) breakHold(join(claims, name));
  for (let waited = 0; waited <= LAPSE_MS + PAUSE_MS; waited += PAUSE_MS) {
    const hold = new Claims(folder).take('server');
    if (hold) return hold;
    await sleep(PAUSE_MS * (1 + Math.random() / 4));
  }
  return undefined;
}

// These are relative to the server's folder.
const ADMIN_SOCKET = 'admin/socket';
const PIPE_SECRET = 'admin/pipe_secret';

export interface AdminAddress {
  readonly path: string;
  /** The lines that each end says first, the caller before the server, where no folder guards the path. */
  readonly passwords?: { readonly caller: string; readonly server: string };
}

/**
 * Windows has named pipes in place of sockets. Any account can list them, and can take the name of
 * one that has closed, so both ends show that they can read the server's folder. Throws as `fs` does.
 */
export function adminAddress(): AdminAddress {
  if (!isWindows()) return { path: ADMIN_SOCKET };
  const secret = readTextOrThrow(PIPE_SECRET);
  // With the folder's path, so that a copy of the folder does not lead to this server.
  const folder = fs.realpathSync.native('.');
  const word = (use: string): string =>
    createHmac('sha256', secret).update(`${use} ${folder}`).digest('hex');
  return {
    path: `\\\\.\\pipe\\games-${word('pipe')}`,
    passwords: { caller: word('caller'), server: word('server') },
  };
}

/** Whoever can read admin/ is the host, so it is open to the server's account alone. */
export function newAdminAddress(): AdminAddress {
  fs.mkdirSync(dirname(ADMIN_SOCKET), { recursive: true });
  fs.chmodSync(dirname(ADMIN_SOCKET), 0o700);
  // A server that was killed leaves its socket behind.
  fs.rmSync(ADMIN_SOCKET, { force: true });
  if (isWindows()) writeLines(PIPE_SECRET, [randomBytes(32).toString('hex')]);
  return adminAddress();
}
