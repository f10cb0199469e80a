import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { DAY_MS } from '../../lib/core/clock';
import { isVerified } from '../../lib/games/game-record';
import { Login } from '../../lib/host/ssh/login';
import { TestHub } from '../support/hub';
import { runCommand } from '../support/commands';
import { matchIn } from '../support/play';
import { FIXTURES, open } from '../support/positions';
import { greedyStep } from '../support/remote-play';
import { scratch } from '../support/scratch';

// spec/fixtures/format-1-server/ was written by `games serve` 1.0.0.

const RELEASED = join(FIXTURES, 'format-1-server');
const ANA = 'key-56a742fb532b16869f28908860b81af3';
const LUIS = 'key-a909e48ea5bb5b3cb62ee1a7f349d248';
const GUEST_CODE = 'g-1se4m5y96mtdckz9';

function reopened(t) {
  const saves = scratch();
  cpSync(RELEASED, saves, { recursive: true });
  return new TestHub(t, saves);
}

/** With no login to suggest a name, so that it must come from the folder. */
const comeBack = (hall, owner) => hall.join('', { identity: { owner, login: undefined } });

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length));
const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');

t.test('every save, autosave and replay is still verified', async (t) => {
  const saves = filesIn(RELEASED)
    .map((name) => textOf(RELEASED, name))
    .filter((text) => /^(game|juego):/m.test(text));
  t.strictSame(saves.map(open).map(isVerified), Array(8).fill(true));
});

t.test('each name is still its owner’s, and the settings hold', async (t) => {
  const hall = reopened(t);
  for (const name of ['Ana', 'luis', 'Íñigo']) {
    t.equal((await hall.join(name)).member.name, `${name} 2`);
  }
  const [ana, luis] = [await comeBack(hall, ANA), await comeBack(hall, LUIS)];
  t.strictSame([ana.member.name, luis.member.name], ['Ana', 'Luis']);
  t.match(luis.settings.values, { theme: 'light', effects: false });
});

t.test('Load has the save and the earlier save, and Continue the autosave', async (t) => {
  const hall = reopened(t);
  const ana = await comeBack(hall, ANA);
  await hall.choose(ana, 'Number Soup', 'Load');
  t.match(ana.text, /Juego\.txt Ana .*30 points.* earlier save Ana .*40 points/);
  await hall.press(ana, 'down', 'enter');
  t.match(matchIn(ana).header, { id: 'de2583edc8af', edited: false, practice: false });

  const luis = await comeBack(hall, LUIS);
  await hall.choose(luis, 'Continue');
  await hall.press(luis, 'down', 'enter');
  t.match(matchIn(luis).header, { id: 'eaf4cc969c82', edited: false, practice: false });
});

t.test('the guest’s code leads to their name and their game', async (t) => {
  const hall = reopened(t);
  const policy = { listedKeys: () => undefined, hub: hall.hub, folder: hall.hub.folder };
  const { identity } = new Login(policy, '127.0.0.1', () => undefined).judge({
    method: 'none',
    username: GUEST_CODE,
  });
  const guest = await hall.join('', { identity: { login: undefined, ...identity } });
  t.equal(guest.member.name, 'Íñigo');
  await hall.choose(guest, 'Continue');
  await hall.press(guest, 'enter');
  t.match(matchIn(guest).header, { id: '4890f7a9cc4f', edited: false, practice: false });
});

t.test('the tables keep their rows and marks, and their replays play', async (t) => {
  const hall = reopened(t);
  const { stdout, stderr } = await runCommand('scores soup --json', hall.saves);
  const row = { name: 'Ana', score: 50, seconds: 1, date: '2026-12-25', verified: true };
  t.strictSame([JSON.parse(stdout), stderr], [[row], '']);
  const ana = await comeBack(hall, ANA);
  await hall.choose(ana, 'Number Soup', 'Best scores');
  await hall.press(ana, 'right');
  t.match(ana.text, /Ana 50 [^✓]*✓.* Íñigo 40 [^✓]*✓/);

  // A day's replays are open to all once it is over.
  await hall.wait(DAY_MS);
  await hall.press(ana, 'escape', 'enter', 'right', 'right', 'down', 'enter');
  await hall.wait(60_000);
  t.match(ana.text, /Íñigo.*The end/);
});

t.test('the open match is played to its end, and no other file is lost', async (t) => {
  const hall = reopened(t);
  const players = [await comeBack(hall, ANA), await comeBack(hall, LUIS)];
  for (const player of players) {
    await hall.choose(player, 'Continue');
    await hall.press(player, 'enter');
  }
  const match = matchIn(players[1]);
  t.strictSame(match.state, open(textOf(RELEASED, 'matches/2ea109f7ff1b.txt')).state);
  for (let step = 0; step < 500 && !match.outcome; step++) {
    await players[match.state.turn - 1].press(greedyStep(match.state));
  }
  await hall.wait();
  const replay = open(textOf(hall.saves, 'replays/2ea109f7ff1b.txt'));
  t.strictSame([isVerified(replay), replay.state], [true, match.state]);
  await hall.stop();
  const changed = filesIn(RELEASED)
    .filter((name) => !name.startsWith('/matches/'))
    .filter((name) => textOf(hall.saves, name) !== textOf(RELEASED, name));
  t.strictSame(changed, []);
});
