import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { choose } from '../../support/remote-play';
import { exec, newFolder, Served, SshTarget } from '../../support/ssh';
import { KEYS, RealTerminal, until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'ana' };

t.test('a burst is taken whole and in order, even if the input ends behind it', async (t) => {
  const served = await Served.open(t);
  const session = await exec(await served.connect(), 'games');
  await until(() => session.output.includes('Settings'));
  // Into a game's menu and back, then far more than one piece of keys that do nothing, then Spanish.
  session.channel.end(`\x1b[H${'\rb'.repeat(300)}${'x'.repeat(10_000)}l`);
  await until(() => session.isClosed);
  t.match(session.output, 'Ajustes');
});

t.test('keys typed ahead go to the list that the workers are still reading', async (t) => {
  const terminal = await (await Served.open(t)).visit(ANA);
  await choose(terminal, 'Space Sweeper');
  const [, digit] = /(\d) {2}Load/.exec(await terminal.waitFor('Load'));
  // Opens Load, plays its second example, and asks to leave that game.
  terminal.send(`${digit}\r${KEYS.down}\r${KEYS.escape}`);
  t.match(await terminal.waitFor('Leave without saving'), 'Level 3');
});

t.test("Ctrl-S in the server's terminal stops no player, and no stop", async (t) => {
  const host = RealTerminal.games(t, ['serve', '--port', '0', '--saves', newFolder()]);
  const target = new SshTarget(t);
  [, target.port] = /ssh -p (\d+)/.exec(await host.waitFor(/ssh -p \d+ /));
  await host.press('\x13');
  await t.resolves(target.visit(ANA));
  t.notMatch(host.output, 'playing as');
  await host.press('\x11');
  await t.resolves(host.waitFor('playing as'));
  await host.press('\x13');
  t.equal((await host.kill('SIGTERM')).exitCode, 0);
});

t.test('on a terminal the log outlasts Ctrl-C, and a refused server exits', async (t) => {
  const args = ['serve', '--port', '0', '--saves', newFolder()];
  const host = RealTerminal.games(t, args);
  await host.waitFor('ssh -p');
  t.equal((await RealTerminal.games(t, args).exited()).exitCode, 1);
  await host.press('ctrl-c');
  await t.resolves(host.waitFor(/ stopped$/m));
});
