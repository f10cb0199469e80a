import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { Program, Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const ANA = { login: 'Ana', key: null };
const ASKED = 'Are you Ana';
const LEVEL =
  'game: soup\ntitle: Two\n[board]\n1 2 3 0 0 0\n0 0 0 0 0 0\n4 5 6 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n[numbers]\n123\n456\n';

const playersOf = (served) => readdirSync(join(served.folder, 'players'));

async function serverWithAna(t) {
  const served = await Served.open(t);
  const { stdout } = await served.run(ANA, 'maze --plain');
  return { served, code: /g-\w{16}/.exec(stdout)[0] };
}

t.test('a guest who drops out of a contest is asked for her code, and goes on', async (t) => {
  const served = await Served.open(t);
  const contest = (
    await served.run({ login: 'teacher' }, 'contest new - --minutes 30', LEVEL)
  ).stdout.trim();
  const entrants = async () => (await served.run({ login: 'teacher' }, 'contest list')).stdout;
  const first = await served.visit(ANA, `join ${contest}`, 'Press any key');
  const [code] = /g-\w{16}/.exec(first.screen);
  t.match(await entrants(), '0 players', 'her try waits for a key');
  await first.press('enter');
  await first.waitFor('456');
  first.send('1\r2\r1\r1\r1\r');
  await first.waitFor('Found 123');
  first.send('\x03');
  await first.exited();

  const back = await served.visit(ANA, `join ${contest}`, ASKED);
  back.send('yes\r');
  await back.waitFor(/^yes *\nType your guest code/m);
  back.send(`${code.toUpperCase()}\r`);
  await back.waitFor('456');
  back.send('2\r2\r3\r1\r1\r');
  await back.waitFor('Rank 1 of 1');
  t.match(await entrants(), '1 player');
  t.equal(playersOf(served).filter((id) => id.startsWith('guest-')).length, 1);
  t.notMatch(served.log, new RegExp(code.slice(2), 'i'));

  await Program.games(t, ['admin', 'kick', 'Ana', '--saves', served.folder]).ended();
  t.match(await back.waitFor('disconnected you'), code, 'the host reaches her as Ana');
});

t.test('someone else says no, and is a new player', async (t) => {
  const { served, code } = await serverWithAna(t);
  const other = await served.visit({ ...ANA, login: 'ANA' }, '', 'Are you ANA');
  other.send('No\r');
  t.notMatch(await other.waitFor(/you are ANA 2[^]*Guest code/), code);
});

t.test('plain mode on a terminal asks too, in its language, and waits for Enter', async (t) => {
  const { served, code } = await serverWithAna(t);
  const back = await served.visit(ANA, 'games --plain --lang es', '¿Eres Ana');
  back.send(`${code}\r`);
  await back.waitFor('Hola, Ana.');

  const eva = await served.visit({ login: 'Eva', key: null }, 'maze --plain', 'press Enter');
  t.notMatch(eva.output, /maze of shadows/i);
  eva.send('\r');
  await eva.waitFor(/maze of shadows/i);
});

t.test("scripts, keys and a key's name are not asked", async (t) => {
  const { served } = await serverWithAna(t);
  const script = await served.run(ANA, 'maze --plain', 'look\n');
  t.match(script, { status: 0, stdout: /you are Ana 2[^]*maze of shadows/i });
  t.notMatch(script.stdout, /Are you|press Enter/);
  await served.visit({ login: 'Ana' }, '', 'you are Ana 3');
  await served.visit({ login: 'Luis' });
  await served.visit({ login: 'Luis', key: null }, '', 'you are Luis 2');
});

t.test('wrong codes, a ban, Ctrl-C and a stop each end the question', async (t) => {
  const { served, code } = await serverWithAna(t);
  const answer = async (typed) => {
    const player = await served.visit(ANA, '', ASKED);
    player.send(typed);
    t.equal((await player.exited()).exitCode, 1);
    return player.screen;
  };
  t.match(await answer(`${'g-0000000000000000\r'.repeat(5)}${code}\r`), 'Too many wrong codes');
  await answer('\x03');
  await Program.games(t, ['admin', 'ban', 'Ana', '--saves', served.folder]).ended();
  t.match(await answer(`${code}\r`), 'banned you');
  const waiting = await served.visit(ANA, '', ASKED);
  t.equal((await served.server.kill('SIGTERM')).status, 0);
  await waiting.waitFor('server is stopping');
  t.equal(playersOf(served).length, 1, 'and none of them made a player');
});
