// Both servers listen on 127.0.0.1 alone, and keep everything in scratch folders.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { BINARY, plainEnv, until } from '../../support/terminal';
import { installed, nsnakeHome } from './programs';
import { killLater, scratchFolder } from './scratch';

export const LOOPBACK = '127.0.0.1';

/** Every player comes from one address, and so does the allowance of new connections. */
const LIMITS = ['--max-sessions', '2000', '--max-per-address', '2000'];

/** The log goes to a file, so that the server never waits for this process to read it. */
async function spawnListening([command, ...args], env, listening) {
  const logFile = join(scratchFolder(), 'log');
  const log = openSync(logFile, 'a');
  const child = killLater(
    spawn(command, args, { env: plainEnv(env), stdio: ['ignore', log, log] }),
  );
  const logged = () => readFileSync(logFile, 'utf8');
  const [, port, webPort] = await until(
    () => listening.exec(logged()),
    () => `${command} to listen:\n${logged()}`,
  );
  const stop = (signal = 'SIGKILL') => child.kill(signal) && once(child, 'exit');
  return { pid: child.pid, port: Number(port), webPort: Number(webPort), stop };
}

export const WITH_PAGE = ['--web', '0'];
export const SERVE = ['serve', '--host', LOOPBACK, '--port', '0', ...LIMITS];
export const LISTENING = /listening on [\d.]+:(\d+)/;
const BOTH_LISTENING = /listening on [\d.]+:(\d+)[^]*web: listening on [\d.]+:(\d+)/;

export async function startServer(env = {}, moreFlags = [], saves = scratchFolder()) {
  const command = [process.execPath, BINARY, ...SERVE, '--saves', saves, ...moreFlags];
  const server = await spawnListening(
    command,
    env,
    moreFlags.includes(WITH_PAGE[0]) ? BOTH_LISTENING : LISTENING,
  );
  return { ...server, saves };
}

/** Gives the private key's file. The public one is beside it. */
export function newKeyFile(type = 'ed25519') {
  const file = join(scratchFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', file]);
  return file;
}

async function freePort() {
  const listener = createServer().listen(0, LOOPBACK);
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** nsnake behind OpenSSH, for the present account and one new key. Undefined if any is missing. */
export async function startSshd() {
  const [sshd, ssh, nsnake] = ['sshd', 'ssh', 'nsnake'].map(installed);
  if (!sshd || !ssh || !nsnake) return undefined;
  const { username, uid } = userInfo();
  const keyFile = newKeyFile();
  const config = join(scratchFolder(), 'sshd_config');
  const lines = [
    `ListenAddress ${LOOPBACK}:${await freePort()}`,
    `HostKey ${newKeyFile()}`,
    `AuthorizedKeysFile ${keyFile}.pub`,
    `AllowUsers ${username}`,
    'AuthenticationMethods publickey',
    'DisableForwarding yes',
    'PidFile none',
    // The keys are under the temporary folder, which everyone may write to.
    'StrictModes no',
    // The leanest login there is: no PAM, and none of the account's own start-up files.
    'UsePAM no',
    'PermitUserRC no',
    `SetEnv HOME=${await nsnakeHome()} LANG=C.UTF-8`,
    `ForceCommand exec ${nsnake}`,
  ];
  writeFileSync(config, `${lines.join('\n')}\n`);
  // Run by root, sshd needs this empty folder, which its service would otherwise have made.
  if (uid === 0) mkdirSync('/run/sshd', { recursive: true, mode: 0o755 });
  const server = await spawnListening(
    [sshd, '-D', '-e', '-f', config],
    {},
    /listening on .* (\d+)/,
  );
  return { ...server, username, keyFile };
}
