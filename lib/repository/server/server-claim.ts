import fs = require('node:fs');
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { namesIn } from '../disk/files';
import { breakHold, isHolderAlive, type Hold } from '../disk/hold';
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

/** Relative to the server's folder. */
export const ADMIN_SOCKET = 'admin/socket';

/** Whoever can reach the socket is the host, so its folder is open to the server's account alone. */
export function prepareSocketFolder(): void {
  fs.mkdirSync(dirname(ADMIN_SOCKET), { recursive: true });
  fs.chmodSync(dirname(ADMIN_SOCKET), 0o700);
  // A server that was killed leaves its socket behind.
  fs.rmSync(ADMIN_SOCKET, { force: true });
}
