import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { FIXTURES } from '../../support/positions';
import { keyOf, newFolder, Program, publicKeyOf, Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const [HOST, EVA] = [{ login: 'host' }, { login: 'Eva' }];
/** Íñigo's, in the folder that the release wrote. It also has Ana and Luis. */
const GUEST = { login: 'g-1se4m5y96mtdckz9', key: null };

async function openServer(t, flags = []) {
  const folder = newFolder();
  cpSync(join(FIXTURES, 'format-1-server'), folder, { recursive: true });
  const served = await Served.open(t, ['--admin-keys', `${keyOf('host')}.pub`, ...flags], {
    folder,
  });
  const admin = (words) => served.run(HOST, `admin ${words}`);
  const list = async (words) => JSON.parse((await admin(`${words} --json`)).stdout);
  return { served, folder, admin, list };
}

const local = (t, folder, ...words) =>
  Program.games(t, ['admin', ...words, '--saves', folder]).ended();

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

t.test('who and players, over SSH and on the same machine', async (t) => {
  const { served, folder, admin, list } = await openServer(t);
  t.strictSame(await list('who'), []);
  await served.visit(EVA, 'maze', /maze/i);
  t.match(await list('who'), [
    { name: 'Eva', game: 'maze', mode: 'classic', address: '127.0.0.1' },
  ]);
  t.match((await admin('who')).stdout, /^Name +Doing.*\nEva +Maze of Shadows /);
  t.match(await local(t, folder, 'who', '--lang', 'es'), { status: 0, stdout: /Eva +Laberinto/ });
  const players = JSON.parse((await local(t, folder, 'players', '--json')).stdout);
  t.strictSame(players.map(({ name }) => name).sort(), ['Ana', 'Eva', 'Luis', 'Íñigo']);
  t.match(players[0], { name: 'Eva', guest: false, banned: false, games: 0, lastVisit: /^2/ });
  await served.logs(/:\d+ admin who: done/);
  await served.logs(/local admin players --json: done/);
  t.equal(statSync(join(folder, 'admin')).mode & 0o777, 0o700);

  await served.server.kill('SIGKILL');
  for (const where of [folder, newFolder()])
    t.match(await local(t, where, 'who'), { status: 1, stderr: 'no server is running' });
});

t.test('only an admin key gives orders, and a bad order changes nothing', async (t) => {
  const pupils = `${newFolder()}.pub`;
  writeFileSync(pupils, publicKeyOf('Eva'));
  const { served, folder, admin } = await openServer(t, ['--authorized-keys', pupils]);
  // The server saves the match again as it takes it up.
  const kept = () => Object.entries(contentsOf(folder)).filter(([name]) => !/^matches/.test(name));
  const before = kept();
  t.match(await served.run(EVA, 'admin forget Ana'), { status: 1, stderr: 'Only the host' });
  await served.logs(/refused: admin/);
  const orders = [
    ['kik Ana', 2, 'did you mean "kick"'],
    ['ban', 2, 'needs NAME'],
    ['who Ana', 2, 'unexpected argument'],
    ['forget Ana --all', 2, 'not an option of forget'],
    ['rename Ana', 2, 'OLD NEW'],
    [`announce ${'x'.repeat(71)}`, 2, '70 columns'],
    ['drain --minutes soon', 2, 'whole number'],
    ['drain --cancel', 1, 'not draining'],
    ['rename Ana l.u.i.s', 1, 'someone else'],
    ['rename Ana $$$', 1, 'letters'],
    ['kick Ana', 1, 'not on'],
    ['unban Ana', 1, 'not banned'],
    ['remove-score Ana', 1, 'Several games'],
    ['remove-score Ana --game ship', 1, 'No row'],
    ...['kick', 'ban', 'unban', 'scores', 'remove-score', 'forget', 'rename Ana2'].map((action) => [
      `${action} Nobody`,
      1,
      'No player is called',
    ]),
  ];
  for (const [words, status, stderr] of orders)
    t.match(await admin(words), { status, stderr }, words);
  t.strictSame(kept(), before);
});

t.test('announce, the message of the day, kick and ban', async (t) => {
  const { served, folder, admin } = await openServer(t);
  writeFileSync(join(folder, 'motd.txt'), '\ufeffContest at noon\r\n');
  const host = await served.visit(HOST, '', 'Contest at noon');
  const eva = await served.visit(EVA, 'maze --daily', /maze/i);
  t.match(await admin("announce It's Eva's turn"), { status: 0, stdout: 'told: 2' });
  await eva.waitFor("It's Eva's turn");

  t.equal((await admin('kick eva')).status, 0);
  t.equal((await eva.exited()).exitCode, 1);
  t.match(eva.screen, /host has disconnected you[^]*game is saved/);
  t.equal((await admin('kick host')).status, 0, 'even oneself');
  await host.exited();

  const [code] = /(?<=link )\S+/.exec((await served.run(GUEST, 'link')).stdout);
  const linked = { login: 'other', key: keyOf('laptop') };
  await served.run(linked, `link ${code}`);
  const guest = await served.visit(GUEST);
  t.equal((await admin('ban ÍÑIGO')).status, 0);
  await guest.exited();
  for (const who of [GUEST, linked])
    t.match(await served.run(who, 'scores'), { status: 255, stderr: 'banned you' });
  await admin('unban Íñigo');
  t.equal((await served.run(linked, 'scores')).status, 0);
});

t.test('rename keeps the verified marks, and remove-score drops one game', async (t) => {
  const { served, folder, admin, list } = await openServer(t);
  const guest = await served.visit(GUEST, '', 'Íñigo');
  t.match(await admin('rename íñigo Ana María'), { status: 0, stdout: 'Rows changed: 1' });
  await guest.waitFor('Your name is now Ana María');
  await served.visit(GUEST, '', 'Ana María');
  t.notOk(existsSync(join(folder, 'names', 'íñigo')));
  t.match(await admin('rename Ana María Bea'), { status: 2, stderr: 'without its spaces' });
  t.match(await admin('rename "Ana" "Bea O\'Neil"'), { status: 0, stdout: 'Rows changed: 2' });
  const { stdout } = await served.run(EVA, 'scores soup --json');
  t.match(JSON.parse(stdout), [{ name: "Bea O'Neil", verified: true }]);

  t.equal((await admin("remove-score Bea O'Neil --id 525ebb1a54ca")).status, 0);
  t.match(await list('scores beaoneil'), { length: 1, 0: { table: 'Listado.txt', score: 50 } });
  t.equal(
    readFileSync(join(folder, 'daily', '2026-12-25-soup.txt'), 'utf8'),
    '# Number Soup: daily game of 2026-12-25\nname;score;seconds;date;id\n' +
      'Ana María;40;2;2026-12-25;2031e7fbf2a9\n',
  );

  const forbidden = join(folder, 'names', 'beaoneil');
  writeFileSync(forbidden, 'banned\n');
  t.match(await admin(`rename "Bea O'Neil" Bea`), { status: 0, stdout: 'Rows changed: 1' });
  t.equal(readFileSync(forbidden, 'utf8'), 'banned\n', 'a forbidden name stays so');
});

t.test('a row with a negative score can be picked by it', async (t) => {
  const { folder, admin, list } = await openServer(t);
  writeFileSync(join(folder, 'Listado-nave.txt'), 'name;score\nLuis;-5\n');
  t.match(await admin('remove-score Luis --score -5'), { status: 0, stdout: 'Rows removed: 1' });
  t.strictSame(await list('scores Luis --game ship'), []);
});

t.test('forget leaves nothing of a player, even one who is in a game', async (t) => {
  const { served, folder, admin } = await openServer(t);
  const guest = await served.visit(GUEST, 'maze', /maze/i);
  t.match(await admin('forget Íñigo'), { status: 0, stdout: 'Rows removed: 1' });
  await guest.exited();
  t.notMatch(JSON.stringify(contentsOf(folder)), /íñigo|guest-|2031e7fbf2a9/i);
  t.equal(readdirSync(join(folder, 'players')).length, 2);

  t.match(await admin('forget Ana'), { status: 0, stdout: 'Rows removed: 2' });
  t.strictSame(readdirSync(join(folder, 'replays')), []);
  t.strictSame(readdirSync(join(folder, 'matches')), []);
  t.equal(
    readdirSync(join(served.folderOf('luis'), 'auto')).length,
    2,
    'her rival keeps their match',
  );
  t.equal(readdirSync(join(folder, 'players')).length, 1);
});

t.test('every action takes the ids in the log, which has no names', async (t) => {
  const { served, admin, list } = await openServer(t);
  const eva = await served.visit(EVA, 'maze', /maze/i);
  const id = basename(served.folderOf('eva'));
  const [fingerprint] = /SHA256:\S+/.exec(execFileSync('ssh-keygen', ['-lf', keyOf('Eva')]));
  for (const [action, who, rest = ''] of [
    ['rename', id, 'Zoraida Luna'],
    ['rename', 'zoraidaluna', 'Zoraida'],
    ['kick', fingerprint],
    ['ban', id],
    ['unban', 'Zoraida'],
    ['scores', id],
    ['forget', fingerprint],
  ]) {
    t.equal((await admin(`${action} ${who} ${rest}`)).status, 0, action);
    await served.logs(new RegExp(`admin ${action} ${id}: done`));
  }
  await eva.exited();
  const ana = (await list('players')).find(({ name }) => name === 'Ana');
  t.equal((await admin(`remove-score ${ana.id} --all`)).status, 0);
  await admin('announce Well done, Luis');
  await admin('ban Zoraida');
  await served.logs(/admin ban: failed/);
  t.notMatch(served.log, /\b(Eva|Zoraida|Ana|Luis)/i);
});

t.test('drain admits nobody, and stops once the games have ended', async (t) => {
  const { served, admin } = await openServer(t);
  const eva = await served.visit(EVA, 'maze', /maze/i);
  t.match(await admin('drain --minutes 5'), { status: 0, stdout: 'Games in play: 1' });
  await eva.waitFor('will stop within 5 min');
  const late = served.terminal({ login: 'Late' });
  t.equal((await late.exited()).exitCode, 1);
  t.match(late.screen, 'admits nobody new');
  await admin('drain --cancel');
  await served.visit({ login: 'Late' });
  await admin('drain');
  await eva.press('ctrl-c');
  t.equal((await served.server.ended()).status, 0);
});

t.test('a drain whose time is up saves what is left', async (t) => {
  const { served, folder } = await openServer(t);
  const eva = await served.visit(EVA, 'maze --daily', /maze/i);
  t.equal((await local(t, folder, 'drain', '--minutes', '0')).status, 0);
  t.equal((await served.server.ended()).status, 0);
  await eva.exited();
  t.match(eva.screen, 'game is saved');
});
