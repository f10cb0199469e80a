import t from 'tap';
import { usualPlan } from '../../../lib/hub/rooms/plan';
import { range } from '../../../lib/core/lists';
import { COUNTDOWN_MS, TestHub } from '../../support/hub';
import { soup } from '../../support/catalog';
import { enter, openContest } from '../../support/contests';
import { findNumber, winSoup } from '../../support/play';
import { faultsAtEverySize } from '../../support/sizes';

const pupils = (from, count) => range(count).map((index) => `Pupil ${from + index}`);

t.test('a crowd in the lobby or a room is redrawn in batches', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana');
  await hall.choose(ana, 'Lobby');
  const [host] = await hall.gather(usualPlan(soup), pupils(1, 21));
  await hall.wait(500);
  const before = [ana.framesShown, host.framesShown];
  for (const name of pupils(22, 4)) await hall.enter(host.member.room, name);
  await hall.wait(500);
  t.strictSame([ana.framesShown - 1, host.framesShown - 1], before);
  t.match(ana.text, '25 other players');
  t.match(host.text, '25 people');

  for (const client of [ana, host]) {
    t.strictSame(await faultsAtEverySize(client), []);
    await client.resize(100, 40);
    t.match(client.text, 'Pupil 25', 'a tall window shows more of them');
  }
  await hall.press(host, 'n');
  t.match(hall.clients.at(-1).text, 'Get ready!', 'the countdown does not wait for a batch');

  await hall.wait(COUNTDOWN_MS);
  const race = host.member.room.round;
  const { standings } = race;
  const last = hall.clients.at(-1);
  await winSoup(last);
  await hall.wait();
  t.equal(race.standings, standings, 'a finish does not have them worked out again');
  t.notMatch(last.text, /Place \d+ of/, 'and no stale place is shown');
  await hall.wait(1000);
  await hall.wait(500);
  t.match(last.text, 'Place 1 of 25');
});

t.test("a contest's standings are worked out once for all who follow them", async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const ana = await enter(hall, 'Ana', code);
  const projectors = [];
  for (let count = 0; count < 3; count++)
    projectors.push(await hall.join('Teacher', { opening: { kind: 'projector', code } }));
  const contest = await hall.hub.contests.find(code);
  const calls = t.capture(contest, 'standings', contest.standings);
  for (let count = 0; count < 3; count++) await findNumber(ana);
  await hall.wait(1000);
  t.equal(calls().length, 2, 'at the first move, and a second later');
  for (const { text } of projectors) t.match(text, /Ana .* 00:01 playing/);

  for (const projector of projectors) await hall.drop(projector);
  await findNumber(ana);
  await hall.wait(1000);
  t.equal(calls().length, 0);
});
