import t from 'tap';
import { DAY_MS, MINUTE_MS } from '../../lib/core/clock';
import { formatSave } from '../../lib/games/save';
import { restart, TestHub } from '../support/hub';
import { modeNamed, readSave } from '../support/catalog';
import { playing, TestClient } from '../support/client';
import { askServer, enter, openContest, resultsOf } from '../support/contests';
import { FakeClock } from '../support/fake-clock';
import { findNumber, matchIn, missNumber, winSoup } from '../support/play';
import { fresh } from '../support/positions';
import { rowsIn } from '../support/scores';
import { scratch } from '../support/scratch';

const DAILY = { opening: playing('soup', { daily: true }) };
const secondsOf = (client) => matchIn(client).stopwatch.seconds;
const timesIn = (rows) => rows.map(({ name, seconds }) => `${name} ${seconds}`);

async function continueDaily(hall, name = 'Ana') {
  const client = await hall.join(name);
  await hall.press(client, 'enter', 'enter');
  return client;
}

for (const [how, leave] of Object.entries({
  'a cut link': (hall, ana) => hall.drop(ana),
  'Leave for now': async (hall, ana) => {
    await hall.press(ana, 'escape');
    await hall.choose(ana, 'Leave for now');
  },
})) {
  t.test(`a contest is timed from first sight, despite ${how}`, async (t) => {
    const hall = new TestHub(t);
    const code = await openContest(hall);
    await hall.wait(MINUTE_MS);
    await leave(hall, await enter(hall, 'Ana', code));
    await hall.wait(90_000);
    t.same(timesIn(await resultsOf(hall, code)), ['Ana 90']);
    await winSoup(await enter(hall, 'Ana', code));
    await hall.wait(MINUTE_MS);
    t.same(timesIn(await resultsOf(hall, code)), ['Ana 90']);
  });
}

t.test('the clock runs under a dialog, and stops at giving up and at the closing', async (t) => {
  let hall = new TestHub(t);
  const code = await openContest(hall);
  const [ana, luis] = [await enter(hall, 'Ana', code), await enter(hall, 'Luis', code)];
  await hall.drop(await enter(hall, 'Eva', code));
  for (const pupil of [ana, luis]) await hall.press(pupil, 'escape');
  await hall.wait(10_000);
  await hall.choose(ana, 'Give up', 'Give up');
  await hall.wait(20_000);
  await askServer(hall, 'Teacher', `contest close ${code}`);
  await hall.wait(MINUTE_MS);
  hall = await restart(t, hall);
  t.same(timesIn(await resultsOf(hall, code)).sort(), ['Ana 10', 'Eva 30', 'Luis 30']);
});

t.test('time while the server is down costs nothing, and a new date nothing either', async (t) => {
  let hall = new TestHub(t);
  const code = await openContest(hall);
  await hall.drop(await enter(hall, 'Ana', code));
  await hall.drop(await hall.join('Ana', DAILY));
  await hall.wait(7000);
  hall = await restart(t, hall, 60 * MINUTE_MS);
  await hall.wait(2000);
  hall.clock.dateOffset -= 90 * MINUTE_MS;
  t.equal(secondsOf(await enter(hall, 'Ana', code)), 9);
  t.equal(secondsOf(await continueDaily(hall)), 9);
});

t.test('a time of many days is shown whole', async (t) => {
  const hall = new TestHub(t);
  for (const game of ['soup', 'maze', 'maze --mode heroes']) {
    const code = await openContest(hall, `${game} --minutes 20000`);
    await hall.drop(await enter(hall, 'Ana', code));
    hall.clock.stall(13 * DAY_MS);
    const ana = await enter(hall, 'Ana', code);
    const projector = await hall.join('Teacher', { opening: { kind: 'projector', code } });
    for (const client of [ana, projector]) {
      t.match(client.text, '312:00:00', game);
      await client.resize(40, 16);
      t.notOk(client.frame.overflowed, client.screen);
    }
    t.match((await askServer(hall, 'Ana', `contest results ${code}`)).stdout, ' 312:00:00 ');
    await hall.drop(ana);
  }
});

t.test('a kill forgets little of the time away', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  await hall.drop(await enter(hall, 'Ana', code));
  for (let second = 0; second < 100; second++) await hall.wait(1000);
  const [{ seconds }] = await resultsOf(new TestHub(t, hall.saves), code);
  t.ok(seconds >= 94 && seconds <= 100, `${seconds}`);
});

t.test("a level's file gives a contest none of its clock", async (t) => {
  const hall = new TestHub(t);
  const save = { ...fresh(modeNamed('soup'), 1), seconds: 77.5, firstSeen: -500_000 };
  const code = await openContest(hall, '-', { input: formatSave(save, 'en') });
  t.equal(secondsOf(await enter(hall, 'Ana', code)), 0);
});

t.test('a daily game is timed from first sight on a shared folder, and not at home', async (t) => {
  const opening = playing('soup', { daily: true, names: ['Ana'] });
  const home = scratch();
  for (const [folders, expected] of [
    [{ saves: scratch(), scores: scratch() }, 40],
    [{ saves: home, scores: home }, 0],
  ]) {
    const clock = new FakeClock();
    await (await TestClient.open({ ...folders, clock, opening })).quit();
    clock.advance(40_000);
    const back = await TestClient.open({ ...folders, clock });
    await back.press('enter', 'enter');
    t.equal(secondsOf(back), expected);
  }
});

t.test('no part of a second is dropped by saving, or in placing the winners', async (t) => {
  const hall = new TestHub(t);
  let ana = await hall.join('Ana', { opening: playing('soup') });
  await missNumber(ana);
  for (let visit = 0; visit < 5; visit++) {
    await hall.wait(900);
    await hall.drop(ana);
    ana = await continueDaily(hall);
  }
  t.equal(secondsOf(ana), 4.5);
  const save = { ...fresh(modeNamed('soup'), 1), seconds: 1.005 };
  t.equal(readSave(formatSave(save, 'es')).value.seconds, 1.005);

  const code = await openContest(hall);
  for (const [name, ms] of Object.entries({ Slow: 1900, Quick: 1100 })) {
    const pupil = await enter(hall, name, code);
    await hall.wait(ms);
    await winSoup(pupil);
  }
  t.match(await resultsOf(hall, code), [
    { rank: 1, name: 'Quick', seconds: 1 },
    { rank: 2, name: 'Slow', seconds: 1 },
  ]);
});

const STOPS = {
  'plain quit': { plain: true, stop: (client) => client.enter('quit'), kind: 'pause' },
  'Ctrl-C': { stop: (client) => client.press('ctrl-c'), kind: 'pause' },
  'a cut link': { stop: () => undefined, kind: 'drop' },
};

for (const [how, { plain, stop, kind }] of Object.entries(STOPS)) {
  t.test(`in a rush, ${how} counts as a ${kind}, and the fourth makes it practice`, async (t) => {
    const hall = new TestHub(t);
    const code = await openContest(hall, 'soup --mode rush');
    for (const status of ['playing', 'playing', 'playing', 'practice']) {
      const ana = await enter(hall, 'Ana', code, { plain });
      const { stops } = ana.member.playing.session;
      const before = stops.left;
      await stop(ana);
      await hall.drop(ana);
      t.same(stops.left, { ...before, [kind]: before[kind] - 1 });
      t.match(await resultsOf(hall, code), [{ status }]);
    }
  });
}

t.test(
  "a flight's drops and stalls are counted together, and a server's stop is not",
  async (t) => {
    let hall = new TestHub(t);
    const code = await openContest(hall, 'ship --seed 7 --speed slow --wrap');
    const fly = async () => {
      const ana = await enter(hall, 'Ana', code);
      await hall.press(ana, 'right');
      return ana;
    };
    for (let stop = 0; stop < 4; stop++) {
      await fly();
      hall = await restart(t, hall);
    }
    for (let drop = 0; drop < 3; drop++) await hall.drop(await fly());
    const ana = await enter(hall, 'Ana', code);
    t.match(ana.text, 'drops or stalls once more');
    await hall.press(ana, 'right');
    t.match(await resultsOf(hall, code), [{ status: 'playing' }]);
    for (const isStalled of [true, false]) ana.inner.setStalled(isStalled);
    await hall.wait();
    t.match(ana.text, 'dropped or stalled too often');
    t.match(await resultsOf(hall, code), [{ status: 'practice' }]);
  },
);

t.test('a daily game has a few minutes past midnight, and is then practice', async (t) => {
  const hall = new TestHub(t);
  const { days } = hall.hub.folder.scores;
  const day = days.today(hall.clock.date());
  const [quick, slow] = [await hall.join('Quick', DAILY), await hall.join('Slow', DAILY)];
  const away = await hall.join('Away', DAILY);
  const { seed } = matchIn(away).header;
  await findNumber(away);
  await hall.drop(away);
  while (days.today(hall.clock.date()) === day) hall.clock.dateOffset += MINUTE_MS;
  await winSoup(quick);
  t.notMatch(quick.text, String(seed), 'others may still be playing');
  hall.clock.dateOffset += 5 * MINUTE_MS;
  await winSoup(slow);
  t.match(slow.text, new RegExp(`Seed ${seed}.*Not ranked|Not ranked.*Seed ${seed}`));

  const back = await continueDaily(hall, 'Away');
  t.match(back.text, 'The day of this daily game is over');
  hall.clock.dateOffset -= DAY_MS / 4;
  await winSoup(back);
  t.same(rowsIn(hall.saves, `daily/${day}-soup.txt`), ['Quick;50']);
  t.same(rowsIn(hall.saves, 'Listado.txt'), ['Quick;50']);
});
