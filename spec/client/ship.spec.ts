import t from 'tap';
import { formatSave } from '../../lib/games/save';
import { Painter } from '../../lib/host/terminal/painter';
import { SHARED_START_MS } from '../../lib/session/game-loop';
import { TestHub } from '../support/hub';
import { caseText, loading, playing, TestClient } from '../support/client';
import { matchIn, sweep } from '../support/play';
import { screenFor } from '../support/shared-screen';
import { levelText, tow } from '../support/towing';
import { keys } from '../support/scenes/steps';

const LAST_LEVEL = caseText('ship-last-level.txt');
const NAMELESS = LAST_LEVEL.replace('player: Ana', '');

const flight = (t, request = {}) =>
  TestClient.open({ saves: t.testdir(), opening: playing('ship', { seed: 4, ...request }) });
const at = (t, text) => TestClient.open({ saves: t.testdir(), opening: loading(text) });
const history = (match) => formatSave(match.snapshot(), 'en').split('[moves]\n')[1]?.trim() ?? '';

t.test('the ship waits for an arrow, and then keeps going, a cell a tick', async (t) => {
  const client = await flight(t);
  const match = matchIn(client);
  await client.wait(5000);
  t.equal(history(match), '');
  await client.press('right');
  await client.wait(399);
  t.equal(history(match), 'R3');
  t.match(client.screen, '• • • ►');
  await client.press('left');
  await client.wait(1);
  t.equal(history(match), 'R3 L1', 'it may reverse');
  t.match(client.screen, '◄');
  t.equal(match.snapshot().seconds, 0.4, 'waiting is not playing time');
});

for (const [speed, ticks] of [
  ['slow', 4],
  ['normal', 7],
  ['fast', 10],
]) {
  t.test(`${speed} is ${ticks} ticks in 700 ms, however a key is held`, async (t) => {
    const client = await flight(t, { options: { speed } });
    for (let time = 0; time < 700; time += 35) {
      await client.press('up');
      await client.wait(35);
    }
    t.equal(history(matchIn(client)), `U${ticks}`);
  });
}

t.test('quick turns queue three deep, and a repeat is dropped', async (t) => {
  const client = await flight(t);
  await client.press('right', 'right', 'up', 'left', 'down');
  await client.wait(500);
  t.equal(history(matchIn(client)), 'R1 U1 L3');
});

t.test('in flight a key draws nothing: all output goes with a tick', async (t) => {
  const client = await flight(t);
  await client.press('right');
  await client.wait(100);
  const before = client.framesShown;
  await client.press('up', 'x', 'left');
  t.equal(client.framesShown, before);
});

t.test('it pauses for p, Space, help, the leave dialog, a small window and a stall', async (t) => {
  const client = await flight(t, { options: { wrap: true } });
  const match = matchIn(client);
  const ways = [
    () => client.press('p'),
    () => client.press('space'),
    () => client.press('?', 'escape'),
    () => client.press('q', 'escape'),
    () =>
      client
        .resize(20, 5)
        .then(() => client.press('up'))
        .then(() => client.resize(80, 24)),
    async () => {
      client.inner.setStalled(true);
      await client.press('up');
      client.inner.setStalled(false);
    },
  ];
  for (const [index, pause] of ways.entries()) {
    await client.press('left');
    await client.wait(100);
    await pause();
    await client.wait(1000);
    t.equal(history(match), `L${index + 1}`);
    t.match(client.text, 'Paused.');
  }
});

t.test('an arrow held from the level before must fall silent before it launches', async (t) => {
  const client = await at(t, 'game: ship\n[map]\n#####\n#@*.#\n#...#\n#...#\n#####');
  const match = matchIn(client);
  for (let time = 0; time < 900; time += 30) {
    await client.press('right');
    await client.wait(30);
  }
  t.equal(match.state.level, 2);
  t.notOk(client.presentation.ticking);
  await client.wait(270);
  await client.press('right');
  t.ok(client.presentation.ticking);
});

const SHORT = ['@.*$.', '.....', '.....'];
for (const [start, text] of [
  ['level', levelText('classic', ['@.*..', '.....', '.....'])],
  ['wave', levelText('arcade', SHORT)],
  ['life', levelText('arcade', ['..@..', '.....', '*...$'])],
]) {
  t.test(`a held arrow does not launch the next ${start}, but another arrow does`, async (t) => {
    for (const delay of [250, 500, 750]) {
      const client = await at(t, text);
      await client.press('right');
      await client.wait(delay);
      for (let repeat = 0; repeat < 15; repeat++) {
        await client.press('right');
        await client.wait(40);
      }
      t.match(client.text, 'Press an arrow to launch', `with repeats after ${delay} ms`);
      t.ok(matchIn(client).snapshot().seconds <= 0.3, 'waiting is not playing time');
      await client.press('up');
      t.ok(client.presentation.ticking);
      await client.quit();
    }
  });
}

t.test("the keypad's 8, 4, 6 and 2 steer", async (t) => {
  const client = await flight(t);
  for (const key of '6842') {
    await client.press(key);
    await client.wait(100);
  }
  t.equal(history(matchIn(client)), 'R1 U1 L1 D1');
});

t.test('on a phone taps launch, turn, pause and leave, and so do letters', async (t) => {
  const client = await flight(t);
  await client.resize(40, 16);
  const tap = (across, down) => {
    const { x, y } = client.frame.focus;
    return client.send({ kind: 'press', x: x + across, y: y + down });
  };
  t.match(client.text, 'Tap or press WASD to fly.');
  await tap(12, 2);
  await client.wait(200);
  await tap(3, -4);
  await client.wait(100);
  await client.click('pause');
  await client.wait(500);
  t.match(client.text, 'Paused. Tap or press WASD to fly.');
  await client.press('a');
  await client.wait(100);
  await client.press('p');
  await client.wait(500);
  t.equal(history(matchIn(client)), 'R2 U1 L1');
  await client.click('leave');
  t.match(client.text, /save/i);
  await client.press('b');
  t.notMatch(client.text, /save/i);
  await client.press('b');
  t.match(client.text, /save/i);
});

t.test('in ASCII the trail does not look like the stars', async (t) => {
  const opening = playing('ship', { seed: 4 });
  const client = await TestClient.open({ saves: t.testdir(), opening, ascii: true });
  t.notMatch(client.screen, '~');
  await client.press('right');
  await client.wait(300);
  t.match(client.screen, '~ ~ ~ >');
});

t.test("a comet's whole lane is on screen for a second before it flies", async (t) => {
  const rows = ['.'.repeat(38), `@${'.'.repeat(37)}`, `*${'.'.repeat(36)}$`];
  const client = await at(t, levelText('arcade', rows, '[objects]', 'comet 2,1 right'));
  await client.press('right');
  await client.wait(1100);
  t.match(client.screen, /^!!(..--){19}▒▒$/m);
  await client.wait(200);
  t.match(client.screen, /^▒▒..@@(..--){18}▒▒$/m);
});

t.test('in the arcade a turn that the tow forbids does not linger', async (t) => {
  const client = await at(t, levelText('arcade', ['@*.$....', '........', '*.......']));
  await client.press('right');
  await client.wait(100);
  await client.press('left');
  await client.wait(400);
  t.equal(matchIn(client).state.ship.heading, 'right');
  t.match(client.text, '1 piece: +10');
});

t.test('two people at one keyboard: letters steer the first, arrows the second', async (t) => {
  const client = await flight(t, { mode: 'arena', options: { people: 2 }, names: ['Ana', 'Luis'] });
  const headings = () =>
    matchIn(client)
      .state.ships.slice(0, 2)
      .map(({ heading }) => heading);
  await client.press('w', 'down');
  await client.wait(100);
  t.same(headings(), ['up', 'down']);
  await client.press('s', '8');
  await client.wait(100);
  t.same(headings(), ['down', 'up']);
});

t.test('an arena against hard pilots ends by itself, and verifies', async (t) => {
  const client = await flight(t, { mode: 'arena', options: { opponent: 'hard' }, names: ['Ana'] });
  const match = matchIn(client);
  await tow(client, (state) => state.ships[0].points > 0);
  await client.wait(90_000);
  t.match(client.text, /wins!.*verified/);
  t.notMatch(client.text, 'not verified');
  t.match(client.file('Listado-nave-arena.txt'), `Ana;${match.state.ships[0].points};90;`);
});

for (const request of [
  { mode: 'arcade', options: { firstWave: 12 } },
  { mode: 'arena', options: { players: 6, opponent: 'hard' } },
]) {
  t.test(`a tick of a busy ${request.mode} sends under 400 bytes on average`, async (t) => {
    const client = await flight(t, request);
    const painter = new Painter(screenFor(t), 256);
    const frames = [];
    await tow(client, () => frames.push(painter.paint(client.frame, client.size, 'dark')) > 200);
    t.equal(frames.length, 201);
    t.ok(Buffer.byteLength(frames.slice(1).join('')) / 200 < 400);
  });
}

t.test("in the arcade's replay a wreck goes once the ship flies on", async (t) => {
  const client = await flight(t, { mode: 'arcade' });
  for (const key of ['up', 'down', 'up']) {
    await client.press(key);
    await client.wait(1500);
  }
  await client.press('r');
  client.settings.change({ effects: false });
  await client.wait(1000);
  t.match(client.screen, '**');
  await client.wait(100);
  t.notMatch(client.screen, '**');
});

t.test('between connections each sees which ship is theirs, and none can pause', async (t) => {
  const hall = new TestHub(t);
  const [ana, luis] = [await hall.join('Ana'), await hall.join('Luis')];
  const { match } = await hall.startMatch(ana, luis, 'Space Sweeper');
  t.match(ana.screen, /YOU.*\n.*[◄►]1 /);
  t.match(luis.screen, /YOU.*\n.*[◄►]2 /);
  await hall.press(luis, 'up');
  await hall.wait(SHARED_START_MS);
  await hall.press(ana, 'p');
  await hall.wait(500);
  t.equal(match.state.ticksLeft, 895);
  t.match(
    match.state.ships.map(({ heading }) => heading),
    [/left|right/, 'up'],
  );
  t.notMatch(ana.text, /pause|Press an arrow/i);
});

for (const [key, ms, words] of [
  ['right', 1100, 'GANA · YOU WIN'],
  ['down', 200, 'You hit a hazard.'],
  ['up', 200, 'You hit the wall.'],
]) {
  t.test(`one press of ${key} on the last level`, async (t) => {
    const client = await at(t, LAST_LEVEL);
    await client.press(key);
    await client.wait(ms - 1);
    t.notMatch(client.text, /GANA|PIERDE/);
    await client.wait(1);
    await client.press('left', 'w', 'space');
    t.match(client.text, words, 'movement keys do not dismiss it');
    t.match(client.file('Listado-nave.txt'), key === 'right' ? /^Ana;15;/m : /^Ana;13;/m);
  });
}

t.test('movement letters still arriving do not leak into the name', async (t) => {
  const client = await at(t, NAMELESS);
  for (let time = 0; time < 2000; time += 50) {
    await client.press('d');
    await client.wait(50);
  }
  await client.wait(600);
  await client.answer('Ada');
  t.match(client.file('Listado-nave.txt'), /^Ada;15;/m);
});

t.test('Esc at the name keeps the score under a stand-in name', async (t) => {
  const client = await at(t, NAMELESS);
  await client.press('up');
  await client.wait(200);
  await client.press('escape');
  t.match(client.file('Listado-nave.txt'), /^Player;13;/m);
});

t.test('c flies on after GANA, and stopping later betters the same row', async (t) => {
  const client = await flight(t, { names: ['Ana'] });
  await sweep(client);
  t.match(client.file('Listado-nave.txt'), /^Ana;15;/m);
  await client.press('c');
  t.match(client.text, 'Level 4 Debris left 9');
  await sweep(client, (state) => state.collected === 17);
  await keys('escape [Leave without saving]')(client);
  t.match(client.text, /Rank 1 in the top ten .*✓ verified/);
  t.same(client.file('Listado-nave.txt').match(/^Ana;\d+/gm), ['Ana;17']);
});

t.test('with effects off there is no trail, spark or star', async (t) => {
  const saves = t.testdir({ 'Ajustes.txt': 'effects: no' });
  const client = await TestClient.open({ saves, opening: playing('ship', { seed: 4 }) });
  await sweep(client, (state) => state.collected === 1);
  t.notMatch(client.screen, /[•+.]/);
});
