import { readdirSync } from 'node:fs';
import t from 'tap';
import { ROOM_LIMITS } from '../../../lib/hub/rooms/limits';
import { usualPlan } from '../../../lib/hub/rooms/plan';
import { range } from '../../../lib/core/lists';
import { MINUTE_MS } from '../../../lib/core/clock';
import { formatSave } from '../../../lib/games/save';
import { TestHub } from '../../support/hub';
import { modeNamed } from '../../support/catalog';
import { Headless } from '../../support/headless';
import { gameOf, sweep } from '../../support/play';
import { soupSolution } from '../../support/remote-play';

const WIDE = { width: 120, height: 30 };
const soup = modeNamed('soup');

async function raceOf(t, mode, names, options) {
  const hall = new TestHub(t);
  const clients = await hall.gather(usualPlan(mode), names, options);
  const race = await hall.begin(clients[0]);
  return { hall, clients, race, room: clients[0].member.room };
}

const order = ({ standings }) =>
  standings.map(({ rank, name, status }) => `${rank} ${name} ${status}`);

async function find(hall, client, count = 7) {
  const answers = soupSolution(formatSave(gameOf(client).snapshot(), 'en')).split('\r');
  await client.answer(...answers.slice(0, Math.min(count * 5, answers.length - 1)));
  await hall.wait();
}

t.test('a race is one secret board, with live standings and no table', async (t) => {
  const { hall, clients, race, room } = await raceOf(t, soup, ['Ana', 'Luis', 'Eva']);
  const [ana, luis, eva] = clients;
  const { seed } = gameOf(ana).header;
  t.strictSame(gameOf(luis).state, gameOf(ana).state);
  await find(hall, eva, 2);
  await hall.wait(1000);
  t.match(ana.text, 'place 2/3 · 1 Eva');

  await hall.wait(20_000);
  await find(hall, luis);
  t.match(luis.text, 'Place 1 of 3, so far');
  t.notMatch(luis.text, String(seed));
  await hall.press(luis, 'enter');
  t.match(luis.text, /1 Luis ✓ 50 · 00:21.*Still playing: 2/);
  t.notMatch(luis.text, String(seed));
  const watcher = await hall.enter(room, 'Zoe');
  t.match(watcher.text, 'The race is on', 'a latecomer sees the standings, and no board');
  t.notOk(watcher.member.watch(ana.member.playing).ok);

  await hall.wait(5000);
  await find(hall, ana);
  await hall.press(eva, 'escape');
  await hall.choose(eva, 'Give up the race');
  t.strictSame(order(race), ['1 Luis won', '2 Ana won', '3 Eva left']);
  t.match(eva.text, new RegExp(`Luis won.*The seed was ${seed}`));
  await hall.wait(10_000);
  const written = readdirSync(hall.saves, { recursive: true }).filter((name) =>
    /\.txt$/.test(name),
  );
  const isRecord = (name) => name.endsWith('record/games.txt');
  t.strictSame(
    written.filter((name) => !isRecord(name)),
    [],
    'no table, replay or autosave',
  );
  t.not(written.length, 0);
  for (const name of written) t.notMatch(ana.file(name, hall.saves), String(seed), 'and no seed');
  const next = (await hall.begin(ana)).standings.map(({ name }) => name);
  t.strictSame(next.sort(), ['Ana', 'Eva', 'Luis', 'Zoe'], 'the latecomer is in the next');
});

t.test('a race has no hints, in the classic soup or in sums', async (t) => {
  for (const mode of [soup, modeNamed('soup', 'sums')]) {
    const { hall, clients } = await raceOf(t, mode, ['Ana']);
    t.notMatch(clients[0].text, 'i hint');
    await hall.press(clients[0], 'i');
    t.match(clients[0].text, 'no hints in a race');
    t.strictSame(gameOf(clients[0]).snapshot().moves, []);
  }
});

t.test('nothing pauses a flight in a race, and a win ends it', async (t) => {
  const plan = {
    ...usualPlan(modeNamed('ship')),
    options: { speed: 'normal', wrap: true, firstLevel: 1 },
  };
  const hall = new TestHub(t);
  const [ana] = await hall.gather(plan, ['Ana']);
  await hall.begin(ana);
  const flight = gameOf(ana);
  await hall.press(ana, 'right');
  const ways = [
    () => hall.press(ana, 'p'),
    () => hall.press(ana, '?'),
    () => ana.resize(20, 5),
    () => hall.drop(ana),
  ];
  for (const tryToPause of ways) {
    await tryToPause();
    const { state } = flight;
    await hall.wait(100);
    t.not(flight.state, state);
  }

  const { clients } = await raceOf(t, modeNamed('ship'), ['Luis']);
  await sweep(clients[0]);
  t.match(clients[0].text, 'Place 1 of 1');
  t.notMatch(clients[0].text, 'fly on');
});

t.test('the clock of a timed race runs on while its player is away', async (t) => {
  const { hall, clients, race } = await raceOf(t, modeNamed('soup', 'rush'), ['Ana', 'Luis']);
  await hall.drop(clients[1]);
  await hall.wait(4 * MINUTE_MS);
  t.ok(race.isOver);
  t.notMatch(order(race).join(), 'left');
});

t.test('a racer who drops gets their board back, for a while', async (t) => {
  const { hall, clients, race } = await raceOf(t, soup, ['Ana', 'Luis']);
  await find(hall, clients[1], 1);
  await hall.drop(clients[1]);
  const back = await hall.join('Luis');
  await hall.choose(back, 'Continue');
  await hall.press(back, 'enter');
  t.match(back.text, 'Hits 1');
  await hall.drop(back);
  await hall.wait(ROOM_LIMITS.heldMinutes * MINUTE_MS);
  t.strictSame(order(race), ['1 Luis left', '2 Ana playing']);
  await hall.wait((ROOM_LIMITS.raceMinutes - ROOM_LIMITS.heldMinutes) * MINUTE_MS);
  t.ok(race.isOver, 'and no race is longer than its limit');
  t.match(clients[0].text, /ROOM.*Play again/);
});

t.test('an owner who only watches starts and ends a race', async (t) => {
  const hall = new TestHub(t);
  const [teacher, ana] = await hall.gather(usualPlan(soup), ['Teacher', 'Ana']);
  await hall.choose(teacher, 'Only watch');
  const race = await hall.begin(teacher);
  t.strictSame(order(race), ['1 Ana playing']);
  await hall.choose(teacher, 'End the race', 'End the race');
  t.match(ana.text, /ROOM.*Teacher starts the game/);
});

t.test(
  'racers who are level share a place, though the clock moves as they are ranked',
  async (t) => {
    const { hall, race } = await raceOf(t, soup, ['Ana', 'Luis', 'Eva']);
    const now = hall.clock.now.bind(hall.clock);
    let reads = 0;
    hall.clock.now = () => now() + reads++;
    race.publish();
    t.same(order(race), ['1 Ana playing', '1 Luis playing', '1 Eva playing']);
    race.stop();
    t.same([order(race), race.winners], [['1 Ana left', '1 Luis left', '1 Eva left'], []]);
  },
);

t.test('a full race costs each racer a frame or two a second, however many move', async (t) => {
  const hall = new TestHub(t);
  const [ana] = await hall.gather(usualPlan(soup), ['Ana'], { size: WIDE });
  const crowd = range(ROOM_LIMITS.people).map((index) => new Headless(hall, `Pupil ${index}`));
  const refusals = crowd.flatMap(({ member }) => member.enterRoom(ana.member.room) ?? []);
  t.match(refusals, [{ en: 'That room is full.' }]);
  const race = await hall.begin(ana);
  t.equal(race.standings.length, ROOM_LIMITS.racers);
  const racers = crowd.slice(0, ROOM_LIMITS.racers - 1);
  const [index, orientation, row, column, sense] = soupSolution(
    formatSave(gameOf(ana).snapshot(), 'en'),
  ).split('\r');
  const hit = soup.notation.parse(`${index}:${orientation},${row},${column},${sense}`);
  const { framesShown } = ana;
  for (const racer of racers) {
    racer.takeSeat();
    if (!racer.play(hit).ok) throw new Error('A move was refused');
    await hall.wait(5);
  }
  await hall.wait(20);
  t.ok(ana.framesShown - framesShown <= 2);
  t.match(
    ana.text,
    /Standings.* 1 Pupil 0 1 50.* 200 Ana 0 50/,
    'her own row stays beside the board',
  );
  t.notOk(ana.frame.overflowed);
  await ana.resize(80, 24);
  t.match([ana.frame.width, ana.text], [80, 'place 200/200']);
});
