import fs = require('node:fs');
import { dirname } from 'node:path';

/** From the server's folder. */
export const ADMIN_SOCKET = 'admin/socket';

/** Whoever can reach the socket is the host, so its folder is open to the server's account alone. */
export function prepareSocketFolder(): void {
  fs.mkdirSync(dirname(ADMIN_SOCKET), { recursive: true });
  fs.chmodSync(dirname(ADMIN_SOCKET), 0o700);
  // A server that was killed leaves its socket behind.
  fs.rmSync(ADMIN_SOCKET, { force: true });
}
