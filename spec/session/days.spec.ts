import { chmodSync, chownSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { MINUTE_MS } from '../../lib/core/clock';
import { Days } from '../../lib/repository/scores/days';
import { machineZone } from '../../lib/repository/scores/time-zones';
import { playing, TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { FakeClock } from '../support/fake-clock';
import { writeFiles } from '../support/levels';
import { needs } from '../support/needs';
import { winSoup } from '../support/play';
import { scratch } from '../support/scratch';

const [LOS_ANGELES, AUCKLAND] = ['America/Los_Angeles', 'Pacific/Auckland'];
const at = (time) => new Date(time);

t.afterEach(() => void (process.env.TZ = 'UTC'));

function visit(saves, time, options = {}) {
  const clock = new FakeClock();
  clock.advance(at(time) - clock.date());
  return TestClient.open({ saves, clock, ...options });
}

async function playDaily(saves, time, options = {}) {
  const opening = playing('soup', { daily: true, names: ['Ana'] });
  const client = await visit(saves, time, { opening, ...options });
  await winSoup(client);
  await client.quit();
}

async function streakAt(saves, time, options = {}) {
  const client = await visit(saves, time, options);
  await client.quit();
  return Number(/Streak: (\d+)/.exec(client.text)?.[1] ?? 0);
}

/** As an earlier release left it. */
function playedOn(...dates) {
  const saves = scratch();
  writeFiles(saves, { 'record/dailies.txt': dates.map((date) => `${date} soup won`).join('\n') });
  return saves;
}

function usedFolder() {
  const folder = scratch();
  mkdirSync(join(folder, 'daily'));
  return folder;
}

t.test('Monday at 15:00 and Tuesday at 17:00 in Los Angeles are a streak', async (t) => {
  process.env.TZ = LOS_ANGELES;
  const saves = scratch();
  await playDaily(saves, '2027-01-04T15:00-08:00');
  await playDaily(saves, '2027-01-05T17:00-08:00');
  t.equal(await streakAt(saves, '2027-01-06T23:59-08:00'), 2);
  t.equal(await streakAt(saves, '2027-01-07T00:00-08:00'), 0);
  t.notOk(existsSync(join(saves, 'timezone')), 'the zone follows the player');
});

t.test('the upgrade breaks no streak in the east, where it skips a date', async (t) => {
  process.env.TZ = AUCKLAND;
  const saves = playedOn('2027-01-03', '2027-01-04');
  t.equal(await streakAt(saves, '2027-01-06T09:00+13:00'), 2);
  await playDaily(saves, '2027-01-06T09:00+13:00');
  t.equal(await streakAt(saves, '2027-01-07T09:00+13:00'), 3);
  t.equal(await streakAt(saves, '2027-01-08T09:00+13:00'), 0, 'a day missed later does');
});

t.test("nor in the west, where tomorrow's game has been played", async (t) => {
  process.env.TZ = LOS_ANGELES;
  const saves = playedOn('2027-01-04', '2027-01-05');
  t.equal(await streakAt(saves, '2027-01-04T18:00-08:00'), 2);
  t.equal(await streakAt(saves, '2027-01-06T18:00-08:00'), 2);
  t.equal(await streakAt(saves, '2027-01-07T09:00-08:00'), 0);
});

t.test('nor in a shared folder that is upgraded in a western evening', async (t) => {
  process.env.TZ = LOS_ANGELES;
  const streakAfter = async (time) => {
    const [saves, scores] = [playedOn('2027-03-01'), usedFolder()];
    await playDaily(saves, time, { scores });
    return streakAt(saves, '2027-03-03T17:00-08:00', { scores });
  };
  t.equal(await streakAfter('2027-03-02T17:00-08:00'), 2, 'which deals the 3rd on the 2nd');
  t.equal(await streakAfter('2027-03-03T09:00-08:00'), 1, 'but a missed day still counts');
});

t.test('a daily game that outlasts its day says so', async (t) => {
  const opening = playing('soup', { daily: true, names: ['Ana'] });
  const client = await visit(scratch(), '2027-01-04T23:59Z', { opening, scores: scratch() });
  client.clock.advance(7 * MINUTE_MS);
  await winSoup(client);
  t.match(client.text, 'Not ranked: its day is');
  await client.quit();
});

t.test('summer time excuses no missed day', async (t) => {
  process.env.TZ = LOS_ANGELES;
  const saves = scratch();
  await playDaily(saves, '2027-03-13T12:00-08:00');
  t.equal(await streakAt(saves, '2027-03-14T23:59-07:00'), 1);
  t.equal(await streakAt(saves, '2027-03-15T00:00-07:00'), 0);
});

t.test("a shared folder keeps its host's zone, whatever a player's is", async (t) => {
  const [scores, time] = [scratch(), '2027-01-05T05:00Z'];
  process.env.TZ = LOS_ANGELES;
  await playDaily(scratch(), time, { scores });
  process.env.TZ = AUCKLAND;
  const client = await visit(scratch(), time, { scores });
  t.equal(client.storage.scores.days.zone, LOS_ANGELES);
  await playDaily(scratch(), time, { scores });
  t.strictSame(client.files('daily', scores), ['2027-01-04-soup.txt']);
});

t.test('only its owner chooses it', needs('root'), async (t) => {
  const [folder, now] = [scratch(), at('2027-01-05T05:00Z')];
  process.env.TZ = 'Pacific/Kiritimati';
  chownSync(folder, 1, 1);
  chmodSync(folder, 0o777);
  process.seteuid(2);
  try {
    const days = new Days(folder, true);
    days.today(now);
    t.equal(days.storedZone, machineZone());
    t.match((await days.keepZone(AUCKLAND, now)).error.en, "only the folder's owner");
  } finally {
    process.seteuid(0);
  }
});

t.test('a day turns at midnight in its zone, and stays open for the grace', async (t) => {
  for (const [zone, midnight, before, after] of [
    ['Asia/Kathmandu', '2027-01-05T00:00+05:45', '2027-01-04', '2027-01-05'],
    ['America/St_Johns', '2027-01-05T00:00-03:30', '2027-01-04', '2027-01-05'],
    [LOS_ANGELES, '2027-11-08T00:00-08:00', '2027-11-07', '2027-11-08'],
    ['America/Santiago', '2027-09-05T01:00-03:00', '2027-09-04', '2027-09-05'],
  ]) {
    const days = new Days(scratch());
    await days.keepZone(zone, at('2027-01-01'));
    const plus = (minutes) => at(Date.parse(midnight) + minutes * MINUTE_MS);
    t.strictSame([days.today(plus(-0.01)), days.today(plus(0))], [before, after], zone);
    t.strictSame([days.isOpen(before, plus(4)), days.isOver(before, plus(4))], [true, false]);
    t.strictSame([days.isOpen(before, plus(5)), days.isOver(before, plus(5))], [false, true]);
    t.notOk(days.isOver(after, plus(-60)), 'a day to come is not over');
  }
});

t.test('the day under way at the upgrade ends before the new zone has a say', async (t) => {
  const [west, east] = [new Days(usedFolder(), true), new Days(usedFolder(), true)];
  process.env.TZ = LOS_ANGELES;
  t.equal(west.today(at('2027-01-04T18:00-08:00')), '2027-01-05');
  t.notOk(west.isOpen('2027-01-04', at('2027-01-05T00:02-08:00')));
  t.equal(west.today(at('2027-01-05T23:59-08:00')), '2027-01-05');
  t.equal(west.today(at('2027-01-06T00:00-08:00')), '2027-01-06');
  process.env.TZ = AUCKLAND;
  t.equal(east.today(at('2027-01-06T09:00+13:00')), '2027-01-05');
  t.equal(east.today(at('2027-01-06T13:00+13:00')), '2027-01-06');
  t.equal(east.today(at('2027-01-07T00:00+13:00')), '2027-01-07');
});

t.test('no change of zone cuts a day short at once, or opens one that is over', async (t) => {
  const zones = ['Pacific/Pago_Pago', LOS_ANGELES, 'UTC', 'Asia/Kolkata', 'Pacific/Kiritimati'];
  const faults = [];
  for (const start of [0.03, 10.5, 20].map((hour) => Date.UTC(2027, 0, 5) + hour * 3_600_000)) {
    for (const [from, to] of zones.flatMap((one) => zones.map((other) => [one, other]))) {
      const days = new Days(scratch());
      await days.keepZone(from, at(start));
      let last = days.today(at(start));
      await days.keepZone(to, at(start));
      if (days.today(at(start)) !== last) faults.push(`${from} to ${to} changes today`);
      for (const time of range(60).map((hour) => at(start + hour * 3_600_000))) {
        if (days.today(time) < last) faults.push(`${from} to ${to} goes back`);
        last = days.today(time);
      }
      const end = at(start + 59 * 3_600_000);
      if (last !== end.toLocaleDateString('sv', { timeZone: to })) faults.push(`never in ${to}`);
    }
  }
  t.strictSame(faults, []);
});

t.test('a zone that does not exist is refused, in a flag or in the file', async (t) => {
  const folder = scratch();
  t.match(await runCommand('scores --timezone Mars/Olympus', folder), {
    status: 2,
    stderr: /--timezone: .*Mars\/Olympus.*America\/Lima/,
  });
  writeFiles(folder, { timezone: 'Lima\n' });
  t.match((await new Days(folder).keepZone(undefined, new Date())).error.en, /timezone: .*"Lima"/);
  await new Days(folder).keepZone('America/Lima', new Date());
  t.equal(readFileSync(join(folder, 'timezone'), 'utf8'), 'America/Lima\n');
});
