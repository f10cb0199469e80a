import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fileNeeds } from '../../support/needs';
import { choose } from '../../support/remote-play';
import { Program, Served } from '../../support/ssh';

fileNeeds('ssh', 'ssh-keygen', 'node-pty');

const [ANA, LUIS, EVA] = ['Ana', 'Luis', 'Eva'].map((login) => ({ login }));
const NO_NEW_GAME = 'no game can begin';

const admin = (t, { folder }, ...words) =>
  Program.games(t, ['admin', ...words, '--saves', folder]).ended();

async function openRoom(served, who, game) {
  const owner = await served.visit(who, `room ${game}`, 'Start');
  return [owner, /[A-Z]{3}\d{3}/.exec(owner.screen)[0]];
}

async function startMatch(served) {
  const [ana, code] = await openRoom(served, ANA, 'maze');
  const luis = await served.visit(LUIS, `join ${code}`, '2 people');
  await choose(ana, 'Start');
  await Promise.all([ana, luis].map((player) => player.waitFor(/MAZE OF SHADOWS +\d\d:/)));
  return [ana, luis];
}

async function drop(player) {
  await player.press('ctrl-c');
  await player.exited();
}

t.test('a drain says what it waits for, and lets no game of any kind begin', async (t) => {
  const served = await Served.open(t);
  const contest = (await served.run(LUIS, 'contest new soup --minutes 30')).stdout.trim();
  await drop(await served.visit({ login: 'Zoe' }, `join ${contest}`, /one try/));
  for (const player of await startMatch(served)) await drop(player);
  const [eva] = await openRoom(served, EVA, 'soup');
  t.match(await admin(t, served, 'drain'), {
    stdout: /Games in play: 0\. Matches or races waiting for players who dropped out.*: 1\./,
  });

  await choose(eva, 'Start');
  await eva.waitFor(NO_NEW_GAME);
  for (const command of ['soup', 'ship --daily', 'room maze', `join ${contest}`]) {
    const { stdout, stderr } = await served.run(ANA, `${command} --plain`);
    t.match(stdout + stderr, NO_NEW_GAME, command);
  }
  const finisher = await served.run({ login: 'Zoe' }, `join ${contest} --plain`);
  t.match(finisher, { status: 0, stdout: /Number Soup/ }, 'a try that has begun may go on');
  t.notMatch(finisher.stdout, NO_NEW_GAME);

  await admin(t, served, 'drain', '--cancel');
  t.notMatch((await served.run(ANA, 'soup --plain')).stdout, NO_NEW_GAME);
});

t.test("a room's game is said to be saved only if it could be written", async (t) => {
  const served = await Served.open(t);
  const matches = join(served.folder, 'matches');
  rmSync(matches, { recursive: true, force: true });
  writeFileSync(matches, 'in the way');
  const [ana, luis] = await startMatch(served);
  await admin(t, served, 'kick', 'Ana');
  await ana.exited();
  t.match(ana.screen, /could not/i);
  t.notMatch(ana.screen, 'is saved');

  rmSync(matches);
  mkdirSync(matches);
  t.equal((await served.server.kill('SIGTERM')).status, 0);
  await luis.waitFor('Your game is saved');
  const again = await Served.open(t, [], { folder: served.folder });
  t.match((await again.visit(LUIS)).screen, 'Continue');
});

t.test('someone who is being erased is not told that their game is saved', async (t) => {
  const served = await Served.open(t);
  const ana = await served.visit(ANA, 'maze', 'to move');
  await admin(t, served, 'forget', 'Ana');
  await ana.exited();
  t.match(ana.screen, 'erasing your player');
  t.notMatch(ana.screen, 'is saved');
});
