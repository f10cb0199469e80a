import t from 'tap';
import { formatSave } from '../../lib/games/save';
import { matchIn, sweep } from '../support/play';
import { caseText, loading, playing, TestClient } from '../support/client';

const LAST_LEVEL = caseText('ship-last-level.txt');
const NAMELESS = LAST_LEVEL.replace('player: Ana', '');

const flight = (t, request = {}) =>
  TestClient.open({ saves: t.testdir(), opening: playing('ship', { seed: 4, ...request }) });
const at = (t, text) => TestClient.open({ saves: t.testdir(), opening: loading(text) });
const history = (match) => formatSave(match.snapshot(), 'en').split('[moves]\n')[1]?.trim() ?? '';

t.test('the ship waits for an arrow, and then keeps going, a cell a tick', async (t) => {
  const session = await flight(t);
  const match = matchIn(session);
  await session.wait(5000);
  t.equal(history(match), '');
  await session.press('right');
  await session.wait(399);
  t.equal(history(match), 'R3');
  t.match(session.screen, '• • • ►');
  await session.press('left');
  await session.wait(1);
  t.equal(history(match), 'R3 L1', 'it may reverse');
  t.match(session.screen, '◄');
  t.equal(match.snapshot().seconds, 0, 'waiting is not playing time');
});

for (const [speed, ticks] of [
  ['slow', 4],
  ['normal', 7],
  ['fast', 10],
]) {
  t.test(`${speed} is ${ticks} ticks in 700 ms, however a key is held`, async (t) => {
    const session = await flight(t, { options: { speed } });
    for (let time = 0; time < 700; time += 35) {
      await session.press('up');
      await session.wait(35);
    }
    t.equal(history(matchIn(session)), `U${ticks}`);
  });
}

t.test('quick turns queue three deep, and a repeat is dropped', async (t) => {
  const session = await flight(t);
  await session.press('right', 'right', 'up', 'left', 'down');
  await session.wait(500);
  t.equal(history(matchIn(session)), 'R1 U1 L3');
});

t.test('in flight a key draws nothing: all output goes with a tick', async (t) => {
  const session = await flight(t);
  await session.press('right');
  await session.wait(100);
  const before = session.framesShown;
  await session.press('up', 'x', 'left');
  t.equal(session.framesShown, before);
});

t.test('it pauses for p, Space, help, the leave dialog, a small window and a stall', async (t) => {
  const session = await flight(t, { options: { wrap: true } });
  const match = matchIn(session);
  const ways = [
    () => session.press('p'),
    () => session.press('space'),
    () => session.press('?', 'escape'),
    () => session.press('q', 'escape'),
    () =>
      session
        .resize(20, 5)
        .then(() => session.press('up'))
        .then(() => session.resize(80, 24)),
    async () => {
      session.visit.setStalled(true);
      await session.press('up');
      session.visit.setStalled(false);
    },
  ];
  for (const [index, pause] of ways.entries()) {
    await session.press('left');
    await session.wait(100);
    await pause();
    await session.wait(1000);
    t.equal(history(match), `L${index + 1}`);
    t.match(session.text, 'Paused.');
  }
});

t.test('an arrow held from the level before must fall silent before it launches', async (t) => {
  const session = await at(t, 'game: ship\n[map]\n#####\n#@*.#\n#...#\n#...#\n#####');
  const match = matchIn(session);
  for (let time = 0; time < 900; time += 30) {
    await session.press('right');
    await session.wait(30);
  }
  t.equal(match.state.level, 2);
  t.notOk(session.presentation.ticking);
  await session.wait(270);
  await session.press('right');
  t.ok(session.presentation.ticking);
});

for (const [key, ms, words] of [
  ['right', 1100, 'GANA · YOU WIN'],
  ['down', 200, 'You hit a hazard.'],
  ['up', 200, 'You hit the wall.'],
]) {
  t.test(`one press of ${key} on the last level`, async (t) => {
    const session = await at(t, LAST_LEVEL);
    await session.press(key);
    await session.wait(ms - 1);
    t.notMatch(session.text, /GANA|PIERDE/);
    await session.wait(1);
    await session.press('left', 'w', 'space');
    t.match(session.text, words, 'movement keys do not dismiss it');
    t.match(session.file('Listado-nave.txt'), key === 'right' ? /^Ana;15;/m : /^Ana;13;/m);
  });
}

t.test('movement letters still arriving do not leak into the name', async (t) => {
  const session = await at(t, NAMELESS);
  for (let time = 0; time < 2000; time += 50) {
    await session.press('d');
    await session.wait(50);
  }
  await session.wait(600);
  await session.answer('Ada');
  t.match(session.file('Listado-nave.txt'), /^Ada;15;/m);
});

t.test('Esc at the name keeps the score under a stand-in name', async (t) => {
  const session = await at(t, NAMELESS);
  await session.press('up');
  await session.wait(200);
  await session.press('escape');
  t.match(session.file('Listado-nave.txt'), /^Player;13;/m);
});

t.test('c flies on after GANA, and stopping later betters the same row', async (t) => {
  const session = await flight(t, { names: ['Ana'] });
  await sweep(session);
  t.match(session.file('Listado-nave.txt'), /^Ana;15;/m);
  await session.press('c');
  t.match(session.text, 'Level 4 Debris left 9');
  await sweep(session, (state) => state.collected === 17);
  await session.press('escape', '2', 'enter');
  t.match(session.text, /Rank 1 of the ten best .*✓ verified/);
  t.same(session.file('Listado-nave.txt').match(/^Ana;\d+/gm), ['Ana;17']);
});

t.test('with effects off there is no trail, spark or star', async (t) => {
  const saves = t.testdir({ 'Ajustes.txt': 'effects: no' });
  const session = await TestClient.open({ saves, opening: playing('ship', { seed: 4 }) });
  await sweep(session, (state) => state.collected === 1);
  t.notMatch(session.screen, /[•+.]/);
});
