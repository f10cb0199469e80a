import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import t from 'tap';
import { tempPathIn } from '../../../lib/repository/disk/temp-files';
import { fileNeeds, needs } from '../../support/needs';
import { choose } from '../../support/remote-play';
import { keyOf, LOOPBACK, newFolder, Program, Served } from '../../support/ssh';
import { RealTerminal, until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'Ana' };

t.test('a failed write is logged and counted, and an unsaved game fails the exit', async (t) => {
  const served = await Served.open(t, ['--metrics-port', '0']);
  const ana = await served.visit(ANA);
  writeFileSync(join(served.folderOf('ana'), 'auto'), 'in the way');
  mkdirSync(join(served.folderOf('ana'), 'Ajustes.txt'));
  await ana.press('l');
  await served.logs(/write failed: key-\w+: Could not write Ajustes\.txt/);
  await (await served.visit(ANA, 'maze', /maze/i)).press('up', 'down', 'left', 'right');
  await served.logs(/write failed: key-\w+: Could not write auto\//);

  const [url] = /http:\/\/127\.0\.0\.1:\d+\/metrics/.exec(served.log);
  const metrics = await (await fetch(url)).text();
  const valueOf = (name) => Number(new RegExp(`^games_${name} (\\S+)$`, 'm').exec(metrics)[1]);
  const names = ['players_online', 'players_known', 'in_play', 'failed_writes_total'];
  t.strictSame(names.map(valueOf), [1, 1, 1, 2]);
  t.ok(valueOf('tick_lateness_seconds_count') > 0);
  t.equal((await fetch(url.replace('metrics', 'other'))).status, 404);

  t.match(await served.server.kill('SIGTERM'), { status: 1, stderr: 'failed while stopping: 1' });
});

t.test('one server to a folder, and the next tidies up after a kill', async (t) => {
  // Longer than the path of a socket may be.
  const folder = join(newFolder(), 'long-'.repeat(30));
  const first = await Served.open(t, [], { folder });
  await first.visit(ANA);
  const args = ['serve', '--port', '0', '--saves', folder];
  const second = await Program.games(t, args).ended();
  t.match(second, { status: 1, stdout: /^$/, stderr: 'another server is already running' });

  await first.server.kill('SIGKILL');
  const own = first.folderOf('ana');
  const copy = join(folder, 'Listado.txt.20261225');
  mkdirSync(join(own, 'auto'), { recursive: true });
  const leftovers = [folder, own, join(own, 'auto')].map(tempPathIn);
  for (const path of [copy, ...leftovers]) writeFileSync(path, 'half');
  await Served.open(t, [], { folder });
  await until(() => !leftovers.some(existsSync));
  t.ok(existsSync(copy), "the host's own copy stays");
});

t.test('SIGHUP stops only a server that is on a terminal', async (t) => {
  const served = await Served.open(t);
  served.server.child.kill('SIGHUP');
  await served.logs(/SIGHUP ignored/);
  t.equal((await served.run(ANA, 'scores')).status, 0);

  const terminal = RealTerminal.games(t, ['serve', '--port', '0', '--saves', newFolder()]);
  await terminal.waitFor('ssh -p');
  terminal.pty.kill('SIGHUP');
  t.equal((await terminal.exited()).exitCode, 0);
});

const hasIPv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

t.test('IPv4 and IPv6 at once', { skip: !hasIPv6 && 'this machine has no ::1' }, async (t) => {
  const served = await Served.open(t, ['--host', `${LOOPBACK},::1`]);
  for (const host of [LOOPBACK, '::1']) await t.resolves(served.connect({ host }), host);
});

t.test('--lang holds for a client whose locale names no language', async (t) => {
  const served = await Served.open(t, ['--lang', 'es']);
  const help = async (LANG) => (await served.run({ ...ANA, env: { LANG } }, 'help')).stdout;
  t.match(await help('C.UTF-8'), /^Uso/);
  t.match(await help('en_GB.UTF-8'), /^Usage/);
});

t.test('scp and sftp are told of get and put', needs('scp', 'sftp'), async (t) => {
  const served = await Served.open(t);
  const args = served.argsFor(ANA, '');
  const options = args.flatMap((arg, at) => (arg === '-o' ? ['-o', args[at + 1]] : []));
  const to = ['-F', 'none', '-P', `${served.port}`, ...options];
  const copies = [
    ['scp', ...to, `${keyOf('Ana')}.pub`, `${LOOPBACK}:Juego.txt`],
    ['scp', '-O', ...to, `${LOOPBACK}:Juego.txt`, newFolder()],
    ['sftp', ...to, LOOPBACK],
  ];
  for (const [program, ...rest] of copies) {
    const { status, stderr } = await new Program(t, program, rest).ended();
    t.match([status > 0, stderr], [true, 'ssh HOST put FILE'], program);
  }
});

t.test('a spectator is not idle', async (t) => {
  const served = await Served.open(t, ['--idle-seconds', '3']);
  const [ana, luis] = await Promise.all([
    served.visit(ANA, 'maze', /maze/i),
    served.visit({ login: 'Luis' }),
  ]);
  const fidget = setInterval(() => ana.send('\f'), 200);
  t.teardown(() => clearInterval(fidget));
  await choose(luis, 'Lobby');
  await choose(luis, 'Ana');
  await luis.waitFor('watching Ana');
  // Eva's last key is later than Luis's, so by the time that she is dropped he would have been.
  await served.terminal({ login: 'Eva' }).exited();
  t.equal(served.log.match(/dismissed: Idle/g).length, 1);
  t.match(luis.screen, 'watching Ana');
});
