import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { choose } from '../../support/remote-play';
import { exec, keyOf, newFolder, publicKeyOf, Served } from '../../support/ssh';
import { until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'ana', key: keyOf('Ana') };
const OTHER_KEY = { login: 'ana', key: keyOf('laptop') };
const LINK_CODE = /(?<=link )\w{4}-\w{4}/;

/** The public half is all that a client needs to offer one. */
function securityKey() {
  const kind = 'sk-ssh-ed25519@openssh.com';
  const der = generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'der' });
  const parts = [Buffer.from(kind), der.subarray(-32), Buffer.from('ssh:')];
  const blob = Buffer.concat(parts.flatMap((part) => [Buffer.of(0, 0, 0, part.length), part]));
  return fileWith(`${kind} ${blob.toString('base64')}\n`);
}

function fileWith(text) {
  const path = `${newFolder()}.pub`;
  writeFileSync(path, text, { mode: 0o600 });
  return path;
}

async function leave(terminal) {
  await terminal.press('ctrl-c');
  await terminal.exited();
}

t.test('someone who comes with another key is told how to link it, and does', async (t) => {
  const served = await Served.open(t);
  const ana = await served.visit(ANA);
  const stranger = await served.visit(OTHER_KEY, '', 'you are ana 2');
  t.match(stranger.screen, 'another key? See Settings');
  await leave(stranger);
  const stray = served.folderOf('ana2');

  await choose(ana, 'Settings');
  await choose(ana, 'Link a key');
  const [code] = LINK_CODE.exec(await ana.waitFor(LINK_CODE));
  const link = (who, typed) => served.run(who, `link ${typed}`);
  t.match(await link({ ...ANA, key: null }, code), { status: 1, stderr: 'without a key' });
  t.match(await link(OTHER_KEY, '0000-0000'), { status: 1, stderr: 'unknown' });
  t.match(await link(OTHER_KEY, code.toLowerCase()), { status: 0, stdout: 'logs in as ana.' });
  t.match(await link({ login: 'Luis' }, code), { status: 1, stderr: 'used' });
  await served.visit({ ...OTHER_KEY, login: 'someone' }, '', 'Welcome, ana.');
  await until(() => !existsSync(stray) && !existsSync(join(served.folder, 'names', 'ana2')));
  t.notMatch(served.log, new RegExp(code, 'i'));
});

t.test('a guest moves to a key, and the code still works', async (t) => {
  const served = await Served.open(t);
  const guest = await served.visitAsNewGuest('eva', 'maze', 'to move');
  const login = guest.code;
  await guest.press('up', 'down', 'left', 'right');
  await leave(guest);
  const [code] = LINK_CODE.exec((await served.run({ login, key: null }, 'link')).stdout);
  t.equal((await served.run(ANA, `link ${code}`)).status, 0);
  t.match((await served.visit(ANA, '', 'Welcome, eva.')).screen, 'Continue');
  await served.visit({ login, key: null }, '', 'Welcome, eva.');
  t.equal(readdirSync(join(served.folder, 'players')).length, 1);
});

t.test('a key that cannot be used never makes a guest in silence', async (t) => {
  const served = await Served.open(t);
  const withToken = { login: 'ana', key: securityKey() };
  const player = await served.visit(withToken, '', 'cannot use security keys');
  await leave(player);
  t.match(player.screen, 'cannot use security keys', 'and again on leaving');
  t.match(await served.run(withToken, 'scores'), { status: 0, stderr: 'security keys' });
  const cannotSign = { login: 'eva', key: fileWith(publicKeyOf('Ana')) };
  await served.visit(cannotSign, '', 'did not give a valid signature');
  t.match(await served.run({ login: 'ana', key: null }, 'scores'), { stderr: /^$/ });
});

t.test('a client with only passwords comes in as a guest', async (t) => {
  const served = await Served.open(t);
  const visit = async (username, password, expected) => {
    const client = await served.connect({ username, password, authHandler: ['password'] });
    const session = await exec(client, '');
    return until(() => expected.exec(session.output));
  };
  const [code] = await visit('eva', 'anything', /g-\w{16}/);
  t.ok(await visit('other', code, /Welcome,.*eva/), 'and a guest code will do as the password');
});

t.test('a list of keys warns of what it skips, and the log shows fingerprints', async (t) => {
  const token = securityKey();
  const list = fileWith(`from="127.0.0.1" ${publicKeyOf('Ana')}${readFileSync(token)}`);
  const served = await Served.open(t, ['--authorized-keys', list]);
  await served.logs(/:2: warning: line skipped: security keys/);
  const told = await served.run({ login: 'a', key: token, flags: ['-oLogLevel=INFO'] }, 'scores');
  t.match(told, { status: 255, stderr: /cannot use security keys[^]*Permission denied/ });

  const printOf = (name) =>
    execFileSync('ssh-keygen', ['-lf', keyOf(name)])
      .toString()
      .split(' ')[1];
  await served.run(ANA, 'scores');
  await served.run({ login: 'Luis' }, 'scores');
  await served.logs(/not listed/);
  t.match(served.log, `key accepted: ssh-ed25519 ${printOf('Ana')}\n`);
  t.match(served.log, `refused: a key that is not listed: ${printOf('Luis')}\n`);

  writeFileSync(list, `${publicKeyOf('Ana')}\nnonsense\n`);
  await served.run(ANA, 'scores');
  await served.logs(/:3: warning: line skipped/);
});

t.test('name= makes the list a roster', async (t) => {
  const line = (key, comment = '') => `${publicKeyOf(key).trim()} ${comment}\n`;
  const list = fileWith(line('Luis'));
  const served = await Served.open(t, ['--authorized-keys', list]);
  await leave(await served.visit({ login: 'Ana María', key: keyOf('Luis') }));
  writeFileSync(join(served.folder, 'Listado.txt'), 'Ana María;40\n');

  const named = 'name=Ana María';
  writeFileSync(list, line('Luis') + line('Ana', named) + line('laptop', named));
  const ana = await served.visit(ANA, '', 'Welcome, Ana María.');
  await served.visit({ login: 'Luis' }, '', 'Welcome, Ana María 2.');
  t.match((await served.run(ANA, 'scores soup')).stdout, /Ana María 2 +40/, 'his row follows him');
  await choose(ana, 'Settings');
  await choose(ana, 'Your name');
  t.notMatch(await ana.waitFor('The host has set your name'), 'Type a name');
  await served.visit(OTHER_KEY, '', 'Welcome, Ana María.');
  t.equal(readdirSync(join(served.folder, 'players')).length, 2, 'her two keys are one player');
});
