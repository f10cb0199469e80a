import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { winSoup } from '../../support/remote-play';
import { keyOf, LOOPBACK, newFolder, publicKeyOf } from '../../support/ssh';
import { ACCOUNT, Sshd, SSHD } from '../../support/sshd';
import { until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', SSHD, 'node-pty');

t.test('ssh -t host games, on an ordinary account', async (t) => {
  const sshd = await Sshd.open(t, { forced: false });
  const games = `${sshd.games} --saves ${sshd.saves}`;
  const player = await sshd.visit({ ...ACCOUNT, env: { LANG: 'es_ES.UTF-8' } }, games, 'Ajustes');
  // There is no shell to go back to, so this must not freeze the session.
  await player.press('ctrl-z');
  await until(() => player.output.split('Ajustes').length > 2);
  await player.press('q');
  t.equal((await player.exited()).exitCode, 0);
  t.equal(player.emulator.buffer.active.type, 'normal');
  t.match(await sshd.run(ACCOUNT, games), { status: 2, stderr: 'ssh -t' });
});

t.test('behind a forced command the words choose a game, and nothing else', async (t) => {
  const sshd = await Sshd.open(t);
  t.match((await sshd.visit(ACCOUNT)).screen, 'Number Soup');
  t.match((await sshd.visit(ACCOUNT, 'nave --lang es', 'flecha')).screen, /Nave Recolectora/i);

  const mark = newFolder();
  const commands = [
    ...['sh', `touch ${mark}`, `scores; touch ${mark}`, `scores $(touch ${mark})`, 'serve'],
    ...['load', 'check', 'replay'].map((command) => `${command} ${sshd.games}`),
    ...[`scores --saves ${mark}`, `scores --scores=${mark}`, `scp -t ${mark}`],
  ];
  for (const command of commands) {
    t.match(
      await sshd.run(ACCOUNT, command),
      { status: 2, stdout: /^$/, stderr: '--help' },
      command,
    );
  }
  t.notOk(existsSync(mark));
  const refused = (flags, command) => sshd.run({ ...ACCOUNT, flags }, command);
  t.match(await refused(['-s'], 'sftp'), { status: 2, stdout: /^$/ });
  t.match(await refused(['-W', `${LOOPBACK}:${sshd.port}`]), { stderr: 'forwarding failed' });
});

t.test('a key that is listed without its command, or its profile, does not get in', async (t) => {
  const sshd = await Sshd.open(t);
  const starts = { bare: '', limited: 'restrict ', nameless: `command="${sshd.games}" ` };
  const mark = newFolder();
  for (const [name, start] of Object.entries(starts)) {
    appendFileSync(sshd.keys, start + publicKeyOf(name));
    const tried = await sshd.run({ ...ACCOUNT, key: keyOf(name) }, `touch ${mark}`);
    t.match(tried, { status: 255, stderr: 'Permission denied' }, name);
  }
  t.notOk(existsSync(mark));
  t.equal((await sshd.run(ACCOUNT, 'scores')).status, 0, 'the others still do');
});

t.test('two servers with their own saves share one scores folder', async (t) => {
  const scores = newFolder();
  const open = () => Sshd.open(t, { scores, profiles: ['Ana', 'Luis'] });
  const servers = await Promise.all([open(), open()]);
  await Promise.all(
    ['Ana', 'Luis'].map(async (name, index) => {
      const player = await servers[index].visit({ ...ACCOUNT, key: keyOf(name) }, 'soup', name);
      const saves = join(servers[index].saves, '..', name.toLowerCase());
      t.match(await winSoup(player, saves), 'verified');
    }),
  );
  const { stdout } = await servers[0].run(ACCOUNT, 'scores soup --json');
  const names = JSON.parse(stdout).map(({ name }) => name);
  t.strictSame(names.sort(), ['Ana', 'Luis']);
});

t.test('with --profile in its command=, each key has its own name and saves', async (t) => {
  const sshd = await Sshd.open(t, { profiles: ['Ana María', 'Luis'] });
  const [ana, luis] = ['Ana María', 'Luis'].map((name) => ({ ...ACCOUNT, key: keyOf(name) }));
  // The path of the key has a space, which ssh's -o would split at.
  ana.key = `"${ana.key}"`;
  const player = await sshd.visit(ana, 'soup', 'Ana María');
  t.match(await winSoup(player, join(sshd.saves, '..', 'anamaría')), 'verified');
  await player.press('ctrl-c');
  const maze = await sshd.visit(ana, 'maze', 'to move');
  await maze.press('up', 'down', 'left', 'right', 'ctrl-c');
  await maze.exited();
  t.match((await sshd.visit(ana)).screen, 'Continue');
  t.notMatch((await sshd.visit(luis)).screen, 'Continue');
  t.match(JSON.parse((await sshd.run(luis, 'scores soup --json')).stdout), [{ name: 'Ana María' }]);
  for (const command of ['--profile Eva', 'scores --profile=Eva', 'soup --name Eva', 'admin who'])
    t.match(await sshd.run(luis, command), { status: 2, stderr: 'unknown' }, command);
});
