import { join } from 'node:path';
import t from 'tap';
import { fileNeeds, needs } from '../../support/needs';
import { exec, Program, Served, textsIn } from '../../support/ssh';
import { ACCOUNT, Sshd, SSHD } from '../../support/sshd';
import { until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

t.jobs = 2;

const ANA = { login: 'ana' };
const MENU = '1. Number Soup';
const WRONG_ANSWER = '1 1 1 1 1';
const DUMB = { pty: { cols: 80, rows: 24, term: 'dumb' } };

t.test('games serve runs a script with no terminal, and autosaves at its end', async (t) => {
  const served = await Served.open(t);
  const played = await served.run(ANA, 'soup --plain', `\ufeff${WRONG_ANSWER}\r\nhelp`);
  t.match(played, { status: 0, stdout: 'quit: ', stderr: /^$/ });
  t.notMatch(played.stdout, /[\r\x1b]/);
  t.equal(textsIn(join(served.folderOf('ana'), 'auto')).length, 1);

  const byVariable = { ...ANA, flags: ['-o', 'SetEnv=GAMES_PLAIN=1'] };
  t.match(await served.run(byVariable, 'games'), { status: 0, stdout: MENU });
  t.match(await served.run(ANA, 'games'), { status: 2, stderr: 'ssh -t' });
});

t.test('with a terminal, games serve echoes and edits the line itself', async (t) => {
  // The server's own terminal must make no difference.
  const served = await Served.open(t, [], { env: { TERM: 'dumb' } });
  const player = await served.visit({ ...ANA, env: { TERM: 'dumb' } }, '', MENU);
  player.send('wrong\x15helñ\x1b[A\x7fp\r');
  await player.waitFor(/^help *\n[^]*quit: /m);
  player.send('foo\x17\x1aok\x1b[Hl\x1b[Co\r');
  await player.waitFor(/^look *\nMain menu/m);
  t.notMatch(player.output, '\x1b');
  player.send('\x04');
  t.equal((await player.exited()).exitCode, 0);

  const second = await served.visit(ANA, 'soup --plain', 'Number Soup');
  second.send(`${WRONG_ANSWER}\rhelp\r`);
  await second.waitFor('quit: ');
  await second.press('ctrl-c');
  t.equal((await second.exited()).exitCode, 0);
  t.equal(textsIn(join(served.folderOf('ana'), 'auto')).length, 1);
});

t.test("the host's own --plain is not passed on, and the idle limit holds", async (t) => {
  const served = await Served.open(t, ['--plain', '--idle-seconds', '2']);
  t.match((await served.visit(ANA)).output, '\x1b[?1049h');
  const session = await exec(await served.connect(), 'games', DUMB);
  await until(() => session.isClosed);
  t.match(session.output, /1\. Number Soup[^]*Still there\? Type look[^]*Idle for too long/);
});

t.test('an endless script is cut off, and others play on', async (t) => {
  const served = await Served.open(t);
  const endless = served.start({ login: 'luis' }, 'games --plain');
  endless.child.stdin.write('help\n'.repeat(1_000_000));
  t.match(await served.run(ANA, 'games --plain'), { status: 0, stdout: MENU });
  await served.logs(/Too much input/);
  t.not((await endless.ended()).status, 0);
});

t.test("the host's lists are told in sentences", async (t) => {
  const served = await Served.open(t);
  await served.run(ANA, 'games --plain');
  const args = ['admin', 'players', '--saves', served.folder, '--plain'];
  const players = await Program.games(t, args).ended();
  t.match(players.stdout, /^\w+ ana, Last visit \(UTC\) [^,]+, Games 0\.\n$/);
});

t.test('behind sshd, with a script or a dumb terminal', needs(SSHD), async (t) => {
  const sshd = await Sshd.open(t);
  const played = await sshd.run(ACCOUNT, 'soup --plain', `${WRONG_ANSWER}\n`);
  t.match(played, { status: 0, stdout: 'Number Soup' });
  t.equal(textsIn(join(sshd.saves, 'auto')).length, 1);
  const player = await sshd.visit({ ...ACCOUNT, env: { TERM: 'dumb' } }, '', MENU);
  player.send('quit\r');
  t.equal((await player.exited()).exitCode, 0);
  t.notMatch(player.output, '\x1b');
});
