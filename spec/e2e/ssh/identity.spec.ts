import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BaseAgent, utils } from 'ssh2';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { choose } from '../../support/remote-play';
import { keyOf, newFolder, Program, publicKeyOf, Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

/** Offers one player's public key, and signs with another's private one. */
function signingAs(shown, signer) {
  const parse = (name) => utils.parseKey(readFileSync(keyOf(name)));
  return Object.assign(new BaseAgent(), {
    getIdentities: (done) => done(null, [parse(shown)]),
    sign: (_key, data, _options, done) => done(null, parse(signer).sign(data)),
  });
}

t.test('one command opens a server on loopback, with a host key made once', async (t) => {
  const first = await Served.open(t);
  const path = join(first.folder, 'host_key');
  const key = readFileSync(path, 'utf8');
  t.match(first.server.stdout, `ssh -p ${first.port} 127.0.0.1\n`);
  await first.logs(/listening on 127\.0\.0\.1:/);
  t.equal(utils.parseKey(key).type, 'ssh-ed25519');
  t.equal(statSync(path).mode & 0o777, 0o600);

  const args = ['serve', '--port', `${first.port}`, '--saves', newFolder()];
  t.match(await Program.games(t, args).ended(), { status: 1, stderr: /in use/ });

  t.equal((await first.server.kill('SIGINT')).status, 0);
  await Served.open(t, [], { folder: first.folder });
  t.equal(readFileSync(path, 'utf8'), key);
});

t.test('a key is an identity, and the login only suggests a name', async (t) => {
  const served = await Served.open(t);
  for (const type of ['ed25519', 'rsa', 'ecdsa']) {
    const player = await served.visit({ login: type, key: keyOf('kinds', type) }, '', 'Welcome');
    t.match(player.screen, `Welcome, ${type}.`, `${type} is no guest`);
  }
  await served.logs(/logged in: key-[\da-f]{32}$/, 3);

  const ana = await served.visit({ login: 'Ana' });
  await ana.press('l');
  await ana.waitFor('Ajustes');
  await ana.press('q');
  t.equal((await ana.exited()).exitCode, 0);
  const other = await served.visit({ login: 'ana', key: keyOf('Luis') }, '', 'ana 2');
  t.match(other.screen, 'ana is taken');
  t.match(other.screen, 'Settings', "another key has not Ana's language");
  const back = await served.visit({ login: 'Anita', key: keyOf('Ana') }, '', 'Hola');
  t.match(back.screen, 'Hola, Ana.', 'a later login name renames nobody');
  t.match(back.screen, 'Ajustes', 'and her key has her language');

  await t.rejects(served.connect({ agent: signingAs('Ana', 'Luis'), tryKeyboard: false }), /auth/);
  await served.logs(/refused: a wrong signature/);
  await t.resolves(served.connect({ agent: signingAs('Ana', 'Ana'), tryKeyboard: false }));
});

t.test('a guest is given a code, and returns by it', async (t) => {
  const served = await Served.open(t);
  const guest = await served.visitAsNewGuest('eva', 'maze', 'to move');
  const { code } = guest;
  await guest.press('up', 'down', 'left', 'right', 'ctrl-c');
  await guest.exited();
  t.match(guest.screen, code, 'the code is left on the screen');

  for (const login of [code, code.toUpperCase(), code.slice(2)]) {
    const back = await served.visit({ login, key: keyOf('Ana') }, '', 'Continue');
    t.match(await back.waitFor(code), 'eva', 'with the name and the game');
    await back.press('q');
    await back.exited();
  }
  const agent = signingAs('Ana', 'Ana');
  await t.resolves(served.connect({ username: code, agent, authHandler: ['agent'] }));

  const mistyped = code.slice(0, -1);
  const stranger = await served.visit({ login: mistyped, key: null }, '', 'unknown');
  t.notMatch(stranger.screen, mistyped);
  t.notMatch(stranger.screen, 'Continue');
  await served.visit({ login: code, key: null });
  const onlooker = await served.visit({ login: 'Luis' });
  await choose(onlooker, 'Lobby');
  t.notMatch(await onlooker.waitFor(/eva[^]*Anon|Anon[^]*eva/), 'g-');

  t.equal((await served.run({ login: 'Ana' }, code)).status, 2, 'typed as a command by mistake');
  await served.logs(/command: \(unknown\)/);
  const secret = code.slice(2, -1);
  const stored = readdirSync(served.folder, { recursive: true })
    .map((name) => join(served.folder, name))
    .map((path) => path + (statSync(path).isFile() ? readFileSync(path, 'utf8') : ''));
  t.notMatch(served.log, secret);
  t.notMatch(stored.join(), secret);
});

t.test('--authorized-keys admits only the listed keys', async (t) => {
  const list = `${newFolder()}.pub`;
  writeFileSync(list, `${publicKeyOf('Ana')}# ${publicKeyOf('Luis')}`);
  const served = await Served.open(t, ['--authorized-keys', list]);
  const denied = { status: 255, stdout: '', stderr: /Permission denied \(publickey\)/ };
  t.equal((await served.run({ login: 'Ana' }, 'scores')).status, 0);
  t.match(await served.run({ login: 'Ana', key: keyOf('Luis') }, 'scores'), denied);
  t.match(await served.run({ login: 'Ana', key: null }, 'scores'), denied);
  await t.rejects(served.connect({ agent: signingAs('Ana', 'Luis') }), /auth/);
  await served.logs(/refused: a key that is not listed/);
  appendFileSync(list, publicKeyOf('Luis'));
  t.equal((await served.run({ login: 'Luis' }, 'scores')).status, 0, 'added with no restart');
});

t.test('each visit has its own size, language and theme', async (t) => {
  const served = await Served.open(t);
  const spanish = { login: 'Ana', cols: 120, rows: 40, env: { LANG: 'es_ES.UTF-8' } };
  const [wide, plain] = await Promise.all([
    served.visit(spanish, 'ship', 'Presiona una flecha'),
    served.visit({ login: 'Luis' }, 'games ship --theme mono', 'Press an arrow'),
  ]);
  const colour = /\x1b\[[\d;]*[34]8;5;/;
  t.match(wide.screen, 'Leyenda', 'the spare columns hold the legend');
  t.match(wide.output, colour);
  t.notMatch(plain.output, colour);
  wide.resize(38, 20);
  t.match(await wide.waitFor(/38.20/), /40.16/);
  t.match(plain.lines[1], /^\S.{78}\S$/);
  t.match(await served.run({ login: 'Ana' }, 'ship'), { status: 2, stderr: 'ssh -t' });
});
