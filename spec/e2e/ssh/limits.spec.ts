import { existsSync, mkdirSync, rmSync, utimesSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../../lib/core/lists';
import { DAY_MS } from '../../../lib/core/clock';
import { DISK_LIMITS } from '../../../lib/repository/server/server-folder';
import { fileNeeds } from '../../support/needs';
import { exec, LOOPBACK, newFolder, Served, textsIn } from '../../support/ssh';
import { until } from '../../support/terminal';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'Ana' };
const turnedAway = (stderr) => ({ status: 255, stdout: /^$/, stderr });

t.test('by default a class of 40 behind one address connects at once', async (t) => {
  const served = await Served.open(t);
  const pupils = await Promise.all(
    range(40).map(async () => {
      const pupil = await served.visit({ login: 'pupil', key: null }, '', /Are you|Welcome|taken/);
      if (pupil.shows('Are you')) pupil.send('no\r');
      await pupil.waitFor('Guest code');
      return pupil;
    }),
  );
  const names = pupils.map(({ screen }) => /(?:Welcome,|you are) (pupil( \d+)?)\./.exec(screen)[1]);
  t.equal(new Set(names).size, 40);
  t.notMatch(served.log, 'refused');
});

t.test('sessions', async (t) => {
  const served = await Served.open(t, ['--max-sessions', '1']);
  const first = await served.visit(ANA);
  t.match(await served.run(ANA, 'scores'), turnedAway(/server is full.*lleno/));
  await first.press('q');
  await served.logs(/ closed$/);
  t.equal((await served.run(ANA, 'scores')).status, 0, 'the place is free again');
});

t.test('sessions and new connections from an address', async (t) => {
  const served = await Served.open(t, ['--max-per-address', '2']);
  const client = await served.connect();
  await Promise.all([exec(client, ''), exec(client, '')]);
  await t.rejects(exec(client, ''), /open failure/, 'sessions count, on however few connections');
  t.match(await served.run(ANA, 'scores'), turnedAway('Too many sessions from your address'));
  client.end();
  await served.logs(/ closed$/);
  let admitted = 0;
  const refusal = await until(async () => {
    const result = await served.run(ANA, 'scores');
    if (result.status !== 0) return result;
    await served.logs(/ closed$/, ++admitted + 1);
  });
  t.match(refusal, turnedAway('Too many new connections'));
  t.ok(admitted >= 4, 'six a minute, of which the first two sessions took two');
});

t.test('time to log in', async (t) => {
  const served = await Served.open(t, ['--login-seconds', '1']);
  let heard = '';
  const silent = connect({ host: LOOPBACK, port: served.port, allowHalfOpen: true });
  silent.on('data', (bytes) => (heard += bytes));
  t.teardown(() => silent.destroy());
  await Promise.all([
    t.rejects(served.connect({ authHandler: () => undefined }), /Too slow to log in/),
    until(() => heard.includes('Too slow to log in')),
    served.logs(/closed without logging in/, 2),
  ]);
  const idler = await served.run({ ...ANA, flags: ['-N'] });
  t.match(idler, turnedAway('No session was started'));
});

t.test('connections that are still logging in', async (t) => {
  const served = await Served.open(t, ['--max-logins', '2']);
  const player = await served.visit(ANA);
  let dawdlers = 0;
  const dawdle = () =>
    served.connect({ authHandler: () => void dawdlers++ }).catch((error) => error);
  const first = dawdle();
  // A client that is just changing to its new keys could not read why it is closed.
  await until(() => dawdlers === 1);
  dawdle();
  await served.logs(/ connected/, 3);
  t.equal((await served.run(ANA, 'scores')).status, 0, 'they keep nobody out');
  t.match(await first, /Too many people are logging in/);
  t.equal(served.log.match(/closing: Too many people/g).length, 1, 'only the slowest gave way');
  await player.press('l');
  await player.waitFor('Ajustes');
});

t.test('idle time', async (t) => {
  const served = await Served.open(t, ['--idle-seconds', '1']);
  const player = served.terminal(ANA, 'maze --daily');
  t.equal((await player.exited()).exitCode, 1);
  t.match(player.screen, /Idle for too long[^]*game is saved/);
  t.equal(textsIn(join(served.folderOf('ana'), 'auto')).length, 1);
});

t.test('window size, input rate and attempts to log in', async (t) => {
  const served = await Served.open(t);
  const huge = served.terminal({ ...ANA, cols: 1001 });
  t.equal((await huge.exited()).exitCode, 1);
  t.match(huge.screen, 'at most 1000');
  const growing = await served.visit({ ...ANA, cols: 1000 });
  growing.resize(1000, 1001);
  await growing.exited();
  t.match(growing.output, 'at most 1000');

  const flooder = await served.visit(ANA, 'maze --daily', 'Nearest flag');
  flooder.send('x'.repeat(100_000));
  await flooder.exited();
  t.match(flooder.output, /Too much input[^]*game is saved/);

  const guesser = served.connect({ authHandler: range(21).map(() => 'none') });
  await t.rejects(guesser, /Too many attempts/);

  const chatterer = await served.connect();
  const ended = new Promise((resolve) => chatterer.on('error', resolve));
  for (let count = 0; count < 100; count++)
    chatterer.openssh_forwardInStreamLocal('x'.repeat(10_000), () => undefined);
  t.match(await ended, /Too much input/, 'with no session at all');
});

t.test('the number of players, and the expiry of guests', async (t) => {
  const folder = newFolder();
  const folderOf = (kind, index) =>
    join(folder, 'players', `${kind}-${`${index}`.padStart(32, 0)}`);
  for (const index of range(DISK_LIMITS.players - 1))
    mkdirSync(folderOf('key', index), { recursive: true });
  const longAgo = new Date(Date.now() - 40 * DAY_MS);
  mkdirSync(folderOf('guest', 0));
  utimesSync(folderOf('guest', 0), longAgo, longAgo);
  const served = await Served.open(t, [], { folder });
  await served.logs(/guests expired: 1/);
  t.notOk(existsSync(folderOf('guest', 0)));

  await served.visit(ANA);
  const late = served.terminal({ login: 'Luis' });
  t.equal((await late.exited()).exitCode, 1);
  t.match(late.screen, 'no room for new players');
  await served.logs(/refused: This server has no room/);
  await t.resolves(served.visit(ANA), 'those who are known still come in');

  rmSync(folderOf('key', 0), { recursive: true });
  const guest = await served.visitAsNewGuest('eva', 'maze', 'to move');
  const guestFolder = served.folderOf('eva');
  await guest.press('ctrl-c');
  await served.logs(/ closed$/, 2);
  await t.resolves(served.visit({ login: 'Luis' }), 'a guest who made no move holds no place');
  t.notOk(existsSync(guestFolder));
});
