import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { newFolder, Program, Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const zoneIn = (folder) => readFileSync(join(folder, 'timezone'), 'utf8').split('\n')[0];

/** The two zones never have the same date. */
const [EAST, WEST] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];

async function isTodayIn(timeZone, dateShown) {
  const today = () => new Date().toLocaleDateString('sv', { timeZone });
  const [before, { stdout }] = [today(), await dateShown()];
  return stdout.includes(before) || stdout.includes(today());
}

t.test("a server keeps its host's zone, or the one that it is given", async (t) => {
  const [scores, folder] = [newFolder(), newFolder()];
  const usual = await Served.open(t, ['--scores', scores], { folder, env: { TZ: EAST } });
  const given = await Served.open(t, ['--scores', scores, '--timezone', WEST]);
  t.ok(await isTodayIn(EAST, () => usual.run({ login: 'ana' }, 'scores soup --daily')));
  t.ok(await isTodayIn(WEST, () => given.run({ login: 'ana' }, 'scores soup --daily')));
  t.match(await given.run({ login: 'ana' }, `scores --timezone ${EAST}`), { status: 2 });
  t.notOk(existsSync(join(scores, 'daily_secret')));
  usual.server.kill('SIGTERM');
  await usual.server.ended();
  await Served.open(t, ['--scores', scores], { folder, env: { TZ: WEST } });
  t.equal(zoneIn(folder), EAST);
});

t.test('a shared folder keeps the zone that it is given, for every player', async (t) => {
  const scores = newFolder();
  const games = (words, TZ) =>
    Program.games(t, [...words, '--saves', newFolder(), '--scores', scores], { TZ }).ended();
  t.match(await games(['scores', '--timezone', EAST, '--no-such-flag'], 'UTC'), { status: 2 });
  t.match(await games(['scores', '--timezone', WEST], 'UTC'), { status: 0 });
  t.ok(await isTodayIn(WEST, () => games(['scores', 'soup', '--daily'], EAST)));
  t.ok(await isTodayIn(WEST, () => games(['new', 'soup', '--daily'], EAST)));
});
