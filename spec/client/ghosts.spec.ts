import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { gainsOver } from '../../lib/games/ghost';
import { courseOf } from '../../lib/session/ghosts';
import { modeNamed } from '../support/catalog';
import { loading, playing, TestClient } from '../support/client';
import { TestHub } from '../support/hub';
import { delivery } from '../support/levels';
import { PlainTestClient } from '../support/plain';
import { goodMove, open } from '../support/positions';
import { DETOUR, straight } from '../support/scenes/ghosts';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';

const SOLVED = straight('[solution]', 'R9');
const DAY_MS = 24 * 60 * 60 * 1000;
const atLevel = (text, saves = scratch(), more = {}) =>
  TestClient.open({ saves, opening: loading(text), ...more });
const field = (client) => client.screen.split('\n').slice(2).join('\n');
const playerOf = (client) => client.inner.screens.top.player;

/** Flies well, until `isDone`. */
async function fly(client, isDone) {
  const player = playerOf(client);
  const { mode } = player;
  while (!isDone(player.state) && !player.outcome) {
    const move = goodMove(mode, player.state);
    player.steer(1, move.direction ?? move.headings[0]);
    await client.wait(mode.ticks.period(player.state));
  }
}

async function collectAndCrash(client, pieces) {
  await fly(client, ({ collected }) => collected >= pieces);
  const player = playerOf(client);
  while (!player.outcome) {
    player.steer(1, 'up');
    await client.wait(100);
  }
  await client.wait(1000);
}

/** A visit to a server, for one classic flight. */
async function score(hall, name, pieces, request = {}) {
  const client = await hall.join(name, { opening: playing('ship', request) });
  await collectAndCrash(client, pieces);
  await hall.drop(client);
}

async function menuOf(hall, name) {
  const client = await hall.join(name);
  const { text } = client;
  await hall.drop(client);
  return text;
}

t.test('a stored best is the ghost of a later visit, until g turns it off', async (t) => {
  const first = await atLevel(straight());
  t.notMatch(first.text, /ghost|&/, 'there is none at first');
  await keys('right 1000')(first);
  await first.quit();

  const client = await atLevel(straight(), first.saves);
  t.match(client.text, '▷& your best');
  await keys(DETOUR)(client);
  t.match(field(client), /► {3}▷&◆/, 'it is two cells on, and has left the pieces where they were');
  t.match(client.text, '2 behind');
  await keys('g 1000')(client);
  t.notMatch(client.text, /&|behind/);
  await keys('n')(client);
  t.notMatch(client.text, '&', 'it stays off');
});

t.test('only a better try replaces the ghost, and g reaches the par run', async (t) => {
  const client = await atLevel(SOLVED);
  await keys(`${DETOUR} 1000`)(client);
  t.match(client.text, /2 ticks behind the par run.*Lost 2 on the way to piece 2/);
  await keys('n right 1000')(client);
  t.match(client.text, /2 ticks ahead of your best.*Won 2 on the way to piece 2/);
  await keys(`n ${DETOUR} 1000 n right 1000`)(client);
  t.match(client.text, 'Even with your best');
  await keys('n g g')(client);
  t.match(client.text, '▷& the par run');
});

t.test('a continued try finds its ghost where it was', async (t) => {
  const first = await atLevel(SOLVED);
  await keys(`right 1000 n ${DETOUR}`)(first);
  await first.quit();
  const client = await TestClient.open({ saves: first.saves });
  await keys('[Continue] enter')(client);
  t.match(field(client), /▷&◆/);
  t.match(client.text, '2 behind');
});

t.test('the ghost has its own shape without colour, pixels or Unicode', async (t) => {
  const looks = [
    [{ width: 80, height: 24 }, />&/],
    [{ width: 160, height: 48 }, /&&\\/],
  ];
  for (const [size, look] of looks) {
    const client = await atLevel(SOLVED, scratch(), { size, ascii: true });
    await keys(`g ${DETOUR}`)(client);
    t.match(field(client), look);
  }
});

t.test('plain mode tells the lead at each piece, and where the ghost is', async (t) => {
  const client = await PlainTestClient.open({ saves: scratch(), opening: loading(SOLVED) });
  t.equal(await client.enter('ghost'), 'Ghost: the par run.');
  t.match(await client.enter('right 3'), 'Collected. 2 to collect. Even with the par run.');
  t.notMatch(await client.enter('up', 'right', 'down'), 'par run');
  t.match(await client.enter('look'), 'Ghost: the par run, 2 right.');
  t.match(await client.enter('right 2'), '2 ticks behind the par run.');
});

t.test('deliveries are splits, and a ghost ends however long its file says it flew', async (t) => {
  const level = open(delivery('title: Post').replace('#@*.$.#', '#@*$*$#'));
  const flight = (text) => courseOf(level, text.split(' ').map(level.mode.notation.parse));
  const gains = gainsOver(flight('R1 U1 R1 D1 R2'), flight('R4'));
  t.same(
    gains.map(({ split, ticks }) => `${split.kind} ${ticks}`),
    ['piece 0', 'delivery -2', 'piece 0', 'finish 0'],
  );
  const endless = open(
    straight()
      .replace('par: 9', 'wrap: yes')
      .replace('#............#', '#.@..........#')
      .replace('@..*', '...*'),
  );
  const lap = { kind: 'fly', direction: 'right', ticks: 1e9 };
  t.equal(courseOf(endless, [lap])[0].path.length, 40_000);
});

t.test('a row is raced on its board, stage by stage', async (t) => {
  const client = await TestClient.open({
    saves: scratch(),
    opening: playing('ship', { seed: 4, names: ['Bea'] }),
  });
  const { field: board } = playerOf(client).state;
  await collectAndCrash(client, 6);
  await keys('enter [Space Sweeper] [Best scores] g')(client);
  t.same(playerOf(client).state.field, board);
  t.match(client.text, '▷& Bea');
  await keys('left 100 right 100')(client);
  await fly(client, ({ collected }) => collected === 1);
  t.match(client.text, '2 behind');
  await fly(client, ({ level }) => level === 2);
  await fly(client, ({ collected }) => collected === 6);
  t.match(client.text, 'neck and neck', 'the second level began together');
  await fly(client, ({ collected }) => collected === 9);
  t.match(client.text, 'ghost outflown');
  await collectAndCrash(client, 9);
  t.match(client.text, /2 ticks behind Bea.*Lost 2 in level 1/);
  await keys('n')(client);
  t.match(client.text, '▷& Bea', 'n races it again');
});

t.test('an arcade row is raced, but not once its replay has been changed', async (t) => {
  const opening = playing('ship', { mode: 'arcade', seed: 3, names: ['Bea'] });
  const client = await TestClient.open({ saves: scratch(), opening });
  const hasDelivered = ({ ship }) => ship.points > 0;
  await fly(client, hasDelivered);
  for (const player = playerOf(client); !player.outcome;) await keys('1000 up 3000')(client);
  await keys('enter [Space Sweeper] [Best scores] m g')(client);
  t.equal(playerOf(client).mode, modeNamed('ship', 'arcade'));
  await fly(client, hasDelivered);
  t.match(client.text, 'neck and neck');
  await client.quit();

  const path = join(client.saves, 'replays', client.files('replays')[0]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('seed: 3', 'seed: 4'));
  const later = await TestClient.open({ saves: client.saves });
  await keys('[Space Sweeper] [Best scores] m g')(later);
  t.match(later.text, 'no verified replay');
});

t.test("today's row keeps its board and its seed secret", async (t) => {
  const hall = new TestHub(t);
  await score(hall, 'Bea', 3, { daily: true });
  const early = await hall.join('Ana');
  await keys('[Space Sweeper] [Best scores] g')(early);
  t.match(early.text, 'once you have finished your own');
  await hall.drop(early);

  await score(hall, 'Ana', 1, { daily: true });
  const ana = await hall.join('Ana');
  await keys('[Space Sweeper] [Best scores] right g')(ana);
  t.match(ana.text, /Bea.*practice/);
  await collectAndCrash(ana, 4);
  t.match(ana.text, /Even with Bea.*Not ranked/);
  t.notMatch(ana.text, 'Seed');
});

t.test('a player is told once who has passed them, and one key races that run', async (t) => {
  const hall = new TestHub(t);
  await score(hall, 'Eva', 5);
  await score(hall, 'Ana', 2);
  t.notMatch(await menuOf(hall, 'Ana'), 'passed', 'not of someone who was ahead already');
  await hall.wait(DAY_MS);
  await score(hall, 'Eva', 6);
  await score(hall, 'Luis', 1);
  await score(hall, 'Bea', 3);
  t.notMatch(await menuOf(hall, 'Eva'), 'passed');

  const ana = await hall.join('Ana');
  t.match(ana.text, 'Bea passed you in Space Sweeper. Press g to race.');
  await hall.press(ana, 'tab');
  t.equal(ana.settings.language, 'es', 'Tab still switches the language');
  await hall.press(ana, 'tab', 'g');
  t.match(ana.text, /▷& Bea.*practice/);
  await hall.drop(ana);
  t.notMatch(await menuOf(hall, 'Ana'), 'passed');
});

t.test('on one day the replays tell who came first, and the news waits for the menu', async (t) => {
  const hall = new TestHub(t);
  const replays = join(hall.saves, 'replays');
  await score(hall, 'Ana', 1);
  utimesSync(join(replays, readdirSync(replays)[0]), 1000, 1000);
  await score(hall, 'Bea', 2);
  await score(hall, 'Eva', 3);
  const ana = await hall.join('Ana', { plain: true, opening: playing('ship', {}) });
  t.notMatch(ana.transcript.join(), 'passed');
  t.match(
    await ana.enter('back', '2', '1'),
    'Bea and 1 more passed you in Space Sweeper. Type race',
  );
  t.match(await ana.enter('race'), 'Ghost: Bea.');
  await ana.enter('back', '2', '1', 'Space Sweeper', 'Best scores');
  t.match(await ana.enter('race 1'), 'Ghost: Eva.');
});

t.test('racing a win that one is still flying on from makes that flight practice', async (t) => {
  const hall = new TestHub(t);
  const first = await hall.join('Ana', { opening: playing('ship', {}) });
  await fly(first, () => false);
  await keys('c')(first);
  await fly(first, ({ collected }) => collected > 15);
  await hall.drop(first);
  const continued = async (script) => {
    const ana = await hall.join('Ana');
    await keys(script)(ana);
    await hall.drop(ana);
    return ana.text;
  };
  t.match(await continued('[Continue] enter'), /Level 4(?!.*practice)/);
  await continued('[Space Sweeper] [Best scores] g');
  t.match(await continued('[Continue] enter'), /Level 4.*practice/);
});
