import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { Link } from '../../support/link';
import { fileNeeds } from '../../support/needs';
import { caseText } from '../../support/positions';
import { choose, soupSolution, winSoup } from '../../support/remote-play';
import { exec, keyOf, LOOPBACK, Program, Served, textsIn } from '../../support/ssh';
import { until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const [ANA, LUIS] = [{ login: 'Ana' }, { login: 'Luis' }];
const SOUP = caseText('soup.txt');

const games = (t, ...args) => Program.games(t, args).ended();

t.test("get and put reach the three saves, and only the caller's own", async (t) => {
  const served = await Served.open(t);
  t.match(await served.run(ANA, 'get Juego.txt'), { status: 1, stderr: 'no Juego.txt yet' });
  const saves = {
    'Juego.txt': SOUP,
    'Laberinto.txt': caseText('maze-traps.txt'),
    'Nave.txt': caseText('ship-last-level.txt'),
  };
  for (const [name, text] of Object.entries(saves)) {
    t.equal((await served.run(ANA, `put ${name}`, text)).status, 0, name);
    const { stdout } = await served.run(ANA, `get ${name.toLowerCase()}`);
    t.match(stdout, /^practice: yes$/m);
    t.match(stdout, /^game: \w+$/m.exec(text)[0]);
  }

  await served.visit(ANA);
  const owner = served.folderOf('ana');
  const paths = [
    'Juego.txt',
    `../${owner.split('/').at(-1)}/Juego.txt`,
    join(owner, 'Juego.txt'),
    '../../host_key',
    `Juego.txt --saves ${owner}`,
  ];
  for (const path of paths) {
    const { status, stdout } = await served.run({ ...ANA, key: keyOf('Luis') }, `get ${path}`);
    t.strictSame([status > 0, stdout], [true, ''], path);
  }
  t.equal((await served.run(LUIS, 'put ../../Juego.txt', SOUP)).status, 1);
  t.notOk(existsSync(join(served.folder, 'Juego.txt')));
  t.match(await served.run({ ...ANA, key: null }, 'get Juego.txt'), { status: 1, stderr: 'code' });
});

t.test('put refuses what check refuses, and keeps what it replaces', async (t) => {
  const served = await Served.open(t);
  await served.run(ANA, 'put Juego.txt', SOUP);
  await served.visit(ANA);
  const path = join(served.folderOf('ana'), 'Juego.txt');
  const before = readFileSync(path, 'utf8');

  const bad = join(t.testdir({ 'Juego.txt': caseText('soup-bad.txt') }), 'Juego.txt');
  const checked = await games(t, 'check', bad, '--saves', t.testdirName);
  t.strictSame(await served.run(ANA, 'put Juego.txt', readFileSync(bad)), {
    status: 1,
    stdout: '',
    stderr: checked.stderr.replaceAll(bad, 'Juego.txt'),
  });
  t.equal((await served.run(ANA, 'put Juego.txt', '')).status, 1, 'nothing');
  t.equal((await served.run(ANA, 'put Juego.txt', caseText('maze-traps.txt'))).status, 1, 'a maze');
  for (const size of [130 * 1024, 3 * 1024 * 1024]) {
    const large = await served.run(ANA, 'put Juego.txt', SOUP.padEnd(size, '\n'));
    t.match(large, { status: 1, stderr: 'at most 128 KiB' });
  }

  // What has arrived by then is a whole, valid save: only its end is missing.
  const other = SOUP.replace('score: 40', 'score: 30');
  const link = await Link.to(t, served);
  const drops = [() => link.cut(), (client) => client.kill(), (client) => client.kill('SIGTERM')];
  for (const drop of drops) {
    const count = (pattern) => served.log.match(pattern).length;
    const puts = count(/command: put/g);
    const client = served.start({ ...ANA, port: link.port }, 'put Juego.txt');
    await served.logs(/command: put/, puts + 1);
    const sent = link.bytesSent;
    client.child.stdin.write(other);
    await until(() => link.bytesSent > sent + other.length);
    await drop(client);
    await served.logs(/ closed$/, count(/ connected/g) - 1);
  }
  t.equal(readFileSync(path, 'utf8'), before);

  await served.run(ANA, 'put Juego.txt', other);
  const kept = textsIn(join(served.folderOf('ana'), 'old'));
  t.match(readFileSync(path, 'utf8'), 'score: 30');
  t.strictSame(
    kept.map((old) => readFileSync(old, 'utf8')),
    [before],
  );

  writeFileSync(join(served.folderOf('ana'), 'old', 'large.txt'), Buffer.alloc(2 * 1024 * 1024));
  t.match(await served.run(ANA, 'put Juego.txt', SOUP), { status: 1, stderr: 'is full' });
  t.match((await served.visit(ANA, 'ship', 'is full')).screen, 'Your space');
});

t.test('the tables take a game played here, and not one that was put', async (t) => {
  const served = await Served.open(t);
  const { stdout: fresh } = await games(t, 'new', 'soup', '--seed', '7');
  await served.run(LUIS, 'put Juego.txt', `id: 0123456789ab\n${fresh}`);
  const luis = await served.visit(LUIS);
  await choose(luis, 'Number Soup');
  await choose(luis, 'Load');
  await luis.waitFor('Juego.txt');
  await luis.press('enter');
  await luis.waitFor('practice');
  luis.send(soupSolution(fresh));
  t.match(await luis.waitFor(/Rank \d|Not ranked/), 'Not ranked');

  const ana = await served.visit(ANA, 'soup', /soup/i);
  t.match(await winSoup(ana, served.folderOf('ana')), 'Rank 1');
  const tables = await served.run({ login: 'anyone', key: null }, 'scores');
  t.match(tables, { status: 0, stdout: /Ana\s+50/ });
  t.notMatch(tables.stdout, 'Luis');
});

t.test('there is no shell, SFTP or forwarding', async (t) => {
  const served = await Served.open(t);
  const mark = join(served.folder, 'mark');
  const commands = [
    ...['sh', `touch ${mark}`, `scores; touch ${mark}`, `scores $(touch ${mark})`],
    ...['serve', `scp -t ${mark}`, 'check host_key', 'load host_key', 'ship --name Luis'],
  ];
  for (const command of commands) {
    const { status, stdout } = await served.run(ANA, command);
    t.strictSame([status, stdout], [2, ''], command);
  }
  t.notOk(existsSync(mark));
  const refused = (flags, command) => served.run({ ...ANA, flags }, command);
  t.match(await refused(['-s'], 'sftp'), { status: 2, stdout: /^$/, stderr: 'get and put' });
  t.match(await refused(['-s'], 'other'), { status: 255, stderr: 'subsystem request failed' });
  t.match(await refused(['-W', `${LOOPBACK}:${served.port}`]), { stderr: 'forwarding failed' });
  const remote = ['-o', 'ExitOnForwardFailure=yes', '-NR', `0:${LOOPBACK}:${served.port}`];
  t.match(await refused(remote), { status: 255, stderr: 'forwarding failed' });
});

t.test("no path of the server's is shown, even when a write fails", async (t) => {
  const served = await Served.open(t);
  const ana = await served.visit(ANA, 'maze', 'to move');
  await ana.press('escape');
  await choose(ana, 'Save and leave');
  t.match(await ana.waitFor('saved in'), ' Laberinto.txt');
  mkdirSync(join(served.folderOf('ana'), 'Juego.txt'));
  mkdirSync(join(served.folder, 'Listado.txt'));
  const seen = [ana.output];
  for (const command of ['--help', 'get --help', 'get Juego.txt', 'put Juego.txt', 'scores']) {
    const { stdout, stderr } = await served.run(ANA, command, SOUP);
    seen.push(stdout + stderr);
  }
  t.match(seen.join(), 'Could not write Juego.txt');
  t.match(seen.join(), 'Could not read Listado.txt');
  t.notMatch(seen.join(), served.folder);
  t.notMatch(seen.join(), /players\/|key-[\da-f]/);
});

t.test('text from a client is inert on other screens and in the log', async (t) => {
  const served = await Served.open(t);
  const nasty = 'Eve\x1b]0;title\x07\x9b31m\u202e\r\n2026 forged';
  const client = await served.connect({ username: nasty });
  await exec(client, '');
  const complaint = await exec(client, `x${nasty}`);
  await until(() => complaint.isClosed);
  const ana = await served.visit(ANA);
  await choose(ana, 'Lobby');
  await ana.waitFor('Eve');
  // Apart from the program's own question about the terminal's background.
  const shown = (ana.output + complaint.output).replaceAll('\x1b]11;?', '');
  t.notMatch(shown, /\x1b\]|[\x07\x9b\u202e]/);
  await served.logs(/command: \(unknown\)/);
  const lines = served.log.trimEnd().split('\n');
  t.strictSame(
    lines.filter((line) => !/^\d{4}-\d\d-\d\dT\S+Z [^\p{Cc}\p{Cf}]+$/u.test(line)),
    [],
  );
});
