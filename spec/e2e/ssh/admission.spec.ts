import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { keyOf, newFolder, publicKeyOf, Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'Ana' };
const TEACHER = { login: 'teacher' };

const withOptions = (who, ...options) => ({ ...who, flags: options.map((one) => `-o${one}`) });

function listOf(text) {
  const path = `${newFolder()}.pub`;
  writeFileSync(path, text);
  return path;
}

t.test("an admin's key is held to its options", async (t) => {
  const key = publicKeyOf('teacher');
  const list = listOf(key);
  const served = await Served.open(t, ['--admin-keys', list]);
  const orderWith = (options) => {
    writeFileSync(list, `${options} ${key}`);
    return served.run(TEACHER, 'admin who');
  };
  for (const options of ['from="192.0.2.1"', 'expiry-time="20200101"', 'command="/bin/true"'])
    t.match(await orderWith(options), { status: 1, stderr: 'you are a new guest' }, options);
  t.notMatch(served.log, 'logged in: key-', "nor does it get in as the admin's player");
  t.equal((await orderWith('restrict,from="127.0.0.0/8",expiry-time="29990101"')).status, 0);
  const refused = served.terminal(TEACHER);
  await refused.exited();
  t.match(refused.screen, 'PTY allocation request failed');
  await orderWith('restrict,pty');
  await served.visit(TEACHER);
});

t.test('a listed key is held to its options, and told why', async (t) => {
  const keys = listOf(`expiry-time="20200101" ${publicKeyOf('Ana')}${publicKeyOf('teacher')}`);
  const admins = listOf(`from="192.0.2.1" ${publicKeyOf('teacher')}`);
  const served = await Served.open(t, ['--authorized-keys', keys, '--admin-keys', admins]);
  t.match(await served.run(withOptions(ANA, 'LogLevel=INFO'), 'scores'), {
    status: 255,
    stderr: /has expired[^]*Permission denied/,
  });
  t.equal((await served.run(TEACHER, 'scores')).status, 0);
  t.match(await served.run(TEACHER, 'admin who'), { status: 1, stderr: 'from this address' });
});

t.test('a teacher whose client offers another key first is told which', async (t) => {
  const served = await Served.open(t, ['--admin-keys', listOf(publicKeyOf('teacher'))]);
  const other = keyOf('work');
  const [, fingerprint] = execFileSync('ssh-keygen', ['-lf', other]).toString().split(' ');
  const teacher = withOptions(TEACHER, `IdentityFile=${other}`);
  for (const command of ['admin who', 'contest results KFX472']) {
    const { stderr } = await served.run(teacher, command);
    t.match(stderr, `${fingerprint}, which is not an admin's`, command);
  }
  t.notMatch((await served.run(teacher, 'contest new -')).stderr, 'admin', 'only where it matters');
  t.match(await served.run(teacher, 'scores'), { status: 0, stderr: /^$/ });
});

t.test('every key exchange and host key on offer can be used', async (t) => {
  const served = await Served.open(t);
  const { stderr } = await served.run({ ...ANA, flags: ['-vv'] }, 'scores');
  const proposal = stderr.split('peer server KEXINIT proposal')[1];
  const offered = (title, query) => {
    const known = execFileSync('ssh', ['-Q', query]).toString().split('\n');
    const names = new RegExp(`${title}: (\\S+)`).exec(proposal)[1].split(',');
    return names.filter((name) => known.includes(name));
  };
  const hostKeys = offered('host key algorithms', 'key-sig');
  t.match(hostKeys.join(), /^ssh-ed25519,ecdsa-sha2-nistp256,rsa-sha2-512/);
  const choices = [
    ...offered('KEX algorithms', 'kex').map((name) => `KexAlgorithms=${name}`),
    ...hostKeys.map((name) => `HostKeyAlgorithms=${name}`),
    'KexAlgorithms=diffie-hellman-group-exchange-sha256,curve25519-sha256',
  ];
  for (const choice of choices)
    t.equal((await served.run(withOptions(ANA, choice), 'scores')).status, 0, choice);
});

t.test('no client sees a changed host key, after a restart or a new fallback key', async (t) => {
  const before = await Served.open(t);
  const { folder } = before;
  const hosts = newFolder();
  const visit = (served, kind, ...options) => {
    const known = [`UserKnownHostsFile=${hosts}${kind}`, 'HostKeyAlias=arcade'];
    return served.run(withOptions(ANA, ...known, ...options), 'scores');
  };
  const kinds = ['ssh-ed25519', 'ecdsa-sha2-nistp256', 'rsa-sha2-512'];
  for (const kind of kinds) await visit(before, kind, `HostKeyAlgorithms=${kind}`);
  await before.server.kill('SIGTERM');
  t.match(readFileSync(hosts + kinds[1], 'utf8'), kinds[1]);
  for (const name of ['host_key_ecdsa', 'host_key_rsa'])
    t.equal(statSync(join(folder, name)).mode & 0o777, 0o600);

  const after = await Served.open(t, [], { folder });
  for (const kind of kinds)
    t.equal((await visit(after, kind, 'StrictHostKeyChecking=yes')).status, 0, kind);
  await after.server.kill('SIGTERM');
  rmSync(join(folder, 'host_key_ecdsa'));
  writeFileSync(join(folder, 'host_key_rsa'), 'damaged');
  const mended = await Served.open(t, [], { folder });
  t.equal((await visit(mended, kinds[0], 'StrictHostKeyChecking=yes')).status, 0);
  t.match(mended.log, 'no private key');
});

t.test('the log has ids, and no name that anyone typed', async (t) => {
  const served = await Served.open(t);
  const zoe = { login: 'Zoe' };
  await served.run(zoe, 'maze --plain');
  for (const command of ['Zoe', 'soup --name Zoe', 'contest new soup --title Zoe', 'admin ban Zoe'])
    await served.run(zoe, command);
  await served.logs(/ closed$/, 5);
  t.match(served.log, /command: maze\n[^]*playing as key-[\da-f]{32}\n/);
  t.notMatch(served.log, /\bzoe\b/i);
});
