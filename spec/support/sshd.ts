import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { keyOf, LOOPBACK, newFolder, Program, publicKeyOf, SshTarget } from './ssh';
import { BINARY, ROOT, until } from './terminal';

export const SSHD = '/usr/sbin/sshd';

/** Whoever runs the suite stands in for the arcade's account. */
export const ACCOUNT = {
  login: userInfo().username,
  // Not on import, which comes before a spec can say that it needs ssh-keygen.
  get key() {
    return keyOf('account');
  },
};

const BLOCK = /^Match User arcade\n[^`]+/m;
const KEY_COMMAND = /^command=".*" /m;

/** A part of the hosting page, with its account and paths swapped for the spec's own. */
function documented(pattern, swaps) {
  const page = readFileSync(join(ROOT, 'docs', 'hosting.md'), 'utf8');
  let [part] = pattern.exec(page);
  for (const [shown, own] of Object.entries(swaps)) {
    if (!part.includes(shown)) throw new Error(`No ${shown} in:\n${part}`);
    part = part.replaceAll(shown, own);
  }
  return part;
}

async function freePort() {
  const listener = createServer();
  await new Promise((resolve) => listener.listen(0, LOOPBACK, resolve));
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/**
 * A real sshd with a configuration of its own. Without root it can give a terminal only where those
 * already belong to the group tty, as outside containers, or where its user is in that group.
 */
export class Sshd extends SshTarget {
  saves;
  scores;
  /** The command that starts the games, as the account would type it. */
  games;

  /** The manual's list of keys. */
  keys;

  /** Each of `profiles` logs in with `keyOf(name)`. `ACCOUNT` plays as Eva, and `saves` is hers. */
  static async open(t, { forced = true, scores = newFolder(), profiles = [] } = {}) {
    const [folder, saves] = [newFolder(), newFolder()];
    const games = join(folder, 'games');
    const keys = join(folder, 'authorized_keys');
    mkdirSync(folder);
    writeFileSync(games, `#!/bin/sh\nexec '${process.execPath}' '${BINARY}' "$@"\n`, {
      mode: 0o755,
    });
    writeFileSync(keys, publicKeyOf('account'));
    const paths = {
      '/usr/local/bin/games': games,
      '/srv/arcade/saves': saves,
      '/srv/arcade/scores': scores,
    };
    const profileKeys = join(folder, 'arcade_keys');
    const lineOf = (name, key = name) =>
      documented(KEY_COMMAND, { ...paths, Ana: name }) + publicKeyOf(key);
    writeFileSync(
      profileKeys,
      lineOf('Eva', 'account') + profiles.map((name) => lineOf(name)).join(''),
    );
    const block = documented(BLOCK, {
      'User arcade': `User ${ACCOUNT.login}`,
      '/usr/local/bin/games': games,
      '/etc/ssh/arcade_keys': profileKeys,
    });
    const own = forced ? join(saves, 'profiles', 'eva') : saves;
    // Run as root, sshd insists on this empty folder, which its service would have made.
    if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true });
    const config = [
      ...[`HostKey ${keyOf('sshd')}`, `AuthorizedKeysFile ${keys}`, 'StrictModes no'],
      ...['PidFile none', 'UsePAM no', 'PasswordAuthentication no', 'PermitUserRC no'],
      ...['KbdInteractiveAuthentication no', 'PrintMotd no', 'PrintLastLog no'],
      ...['AcceptEnv LANG LC_*', 'Subsystem sftp internal-sftp', `SetEnv HOME=${folder}`],
      forced ? block : '',
    ];
    writeFileSync(join(folder, 'sshd_config'), config.join('\n'));
    // Another spec may take the port between our finding it and sshd's binding it.
    for (;;) {
      const port = await freePort();
      const listen = ['-o', `ListenAddress=${LOOPBACK}:${port}`];
      const sshd = new Program(t, SSHD, ['-De', '-f', join(folder, 'sshd_config'), ...listen]);
      await until(() => sshd.status !== undefined || sshd.stderr.includes('Server listening'));
      // Not `close`, which would wait for sessions that share its standard error.
      sshd.child.on('exit', () => sshd.child.stderr.destroy());
      if (sshd.status === undefined)
        return Object.assign(new Sshd(t), { port, saves: own, scores, games, keys: profileKeys });
      if (!sshd.stderr.includes('already in use')) throw new Error(sshd.stderr);
    }
  }
}
