import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { DAY_MS, MINUTE_MS } from '../../lib/core/clock';
import { ownerOf, restart, TestHub } from '../support/hub';
import { AS_ADMIN, askServer, enter, openContest, resultsOf, summary } from '../support/contests';
import { findNumber, loseSoup, matchIn, missNumber, winSoup } from '../support/play';

const namesIn = (rows) => rows.map(({ name }) => name);

t.test('a contest stays until its owner or an admin deletes it', async (t) => {
  let hall = new TestHub(t);
  const [first, second] = [await openContest(hall), await openContest(hall)];
  for (const code of [first, second]) await winSoup(await enter(hall, 'Ana', code));
  hall = await restart(t, hall, 1000 * DAY_MS);
  t.same(summary(await resultsOf(hall, first)), ['1 Ana 50 won']);
  t.ok(hall.hub.contests.needs(ownerOf('Ana')), 'and so does the place of whoever has a row');

  for (const who of ['Ana', 'Stranger'])
    t.match(await askServer(hall, who, `contest delete ${first}`), { status: 1, stderr: /Only/ });
  t.match(await askServer(hall, 'Teacher', `contest delete ${first}`), { status: 0 });
  t.match(await askServer(hall, 'Head', `concurso borrar ${second}`, AS_ADMIN), { status: 0 });
  t.same(readdirSync(join(hall.saves, 'contests')), []);
  t.match(await askServer(hall, 'Teacher', `contest results ${first}`), { status: 1 });
});

t.test("a forgotten teacher's contests stay, for the admins alone", async (t) => {
  let hall = new TestHub(t);
  const code = await openContest(hall);
  await winSoup(await enter(hall, 'Ana', code));
  await hall.drop(await enter(hall, 'Teacher', code));
  await hall.hub.onForget(ownerOf('Teacher'));
  hall = await restart(t, hall);
  t.same(summary(await resultsOf(hall, code, 'Head', AS_ADMIN)), ['1 Ana 50 won']);
  t.match(await askServer(hall, 'Teacher', `contest results ${code}`), { status: 1, stdout: /^$/ });
});

t.test('an entrant sees the top ten and their own row, and a stranger nothing', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const top = [...'ABCDEFGHIJ'].map((letter) => `Top${letter}`);
  for (const name of [...top, 'Hidden', 'Last']) {
    const pupil = await enter(hall, name, code);
    await { Hidden: missNumber, Last: loseSoup }[name]?.(pupil);
    if (top.includes(name)) await findNumber(pupil);
  }
  t.same(namesIn(await resultsOf(hall, code)), [...top, 'Hidden', 'Last']);
  t.equal((await resultsOf(hall, code, 'Head', AS_ADMIN)).length, 12);
  t.same(namesIn(await resultsOf(hall, code, 'Last')), [...top, 'Last']);
  for (const command of ['contest results', 'contest results --csv', 'watch']) {
    const answer = await askServer(hall, 'Stranger', `${command} ${code}`);
    t.match(answer, { status: 1, stdout: /^$/, stderr: /only for its owner/ }, command);
  }

  await askServer(hall, 'Teacher', `contest close ${code}`);
  const size = { width: 160, height: 46 };
  const projector = { size, opening: { kind: 'projector', code } };
  for (const client of [
    await enter(hall, 'Last', code, { size }),
    await hall.join('Last', projector),
  ]) {
    t.match(client.text, /TopJ.*Last/);
    t.notMatch(client.text, 'Hidden');
  }
  const listener = await enter(hall, 'Last', code, { plain: true });
  const heard = (await listener.enter('standings 20')).replaceAll('\n', ' ');
  t.match(heard, /place 12 of 12.*TopJ/);
  t.notMatch(heard, 'Hidden');
  const { said } = await enter(hall, 'Stranger', code, { plain: true });
  t.match(said, 'only for its owner');
  t.notMatch(said, /Standings|Replay/);
  const stranger = await enter(hall, 'Stranger', code);
  t.match(stranger.text, 'only for its owner');
  t.notMatch(stranger.text, /Top|Hidden/);
});

t.test("the owner's own try is practice", async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const teacher = await enter(hall, 'Teacher', code);
  t.match(teacher.text, 'You opened this contest');
  await winSoup(teacher);
  await loseSoup(await enter(hall, 'Ana', code));
  t.same(summary(await resultsOf(hall, code)), ['1 Ana -10 lost', '2 Teacher 50 practice']);
});

t.test("an admin lists and closes a pupil's contest", async (t) => {
  const hall = new TestHub(t);
  const code = (await askServer(hall, 'Rude', 'contest new soup --title Boo')).stdout.trim();
  t.match(
    (await askServer(hall, 'Head', 'contest list', AS_ADMIN)).stdout,
    `${code}  Boo (by Rude`,
  );
  t.match((await askServer(hall, 'Head', 'contest list')).stdout, 'no contests');
  t.match(await askServer(hall, 'Head', `contest close ${code}`, AS_ADMIN), { status: 0 });
});

t.test('a try that is struck out has zeros, and --again grants one more', async (t) => {
  let hall = new TestHub(t);
  const code = await openContest(hall);
  const cheat = await enter(hall, 'Ana María', code);
  await winSoup(cheat);
  await hall.drop(cheat);
  await loseSoup(await enter(hall, 'Luis', code));
  const strike = (who, words) => askServer(hall, who, `contest strike ${code} ${words}`);
  t.match(await strike('Luis', 'Ana María'), { status: 1, stderr: /Only/ });
  t.match(await strike('Teacher', 'Nobody'), { status: 1, stderr: /"Nobody"/ });
  t.match(await strike('Teacher', ''), { status: 2, stderr: /needs NAME/ });
  t.match(await strike('Teacher', 'ana maría'), { status: 0 });

  hall = await restart(t, hall);
  const struck = ['1 Luis -10 lost', '2 Ana María 0 struck'];
  t.same(summary(await resultsOf(hall, code)), struck);
  t.same(namesIn(await resultsOf(hall, code, 'Luis')), ['Luis'], 'the others are not told');
  t.match((await enter(hall, 'Ana María', code)).text, 'has been struck out');

  t.match(await strike('Teacher', `${ownerOf('Ana María')} --again`), { status: 0 });
  hall = await restart(t, hall, MINUTE_MS);
  t.same(summary(await resultsOf(hall, code)), struck, 'until the new try begins');
  const again = await enter(hall, 'Ana María', code);
  t.equal(matchIn(again).state.hits, 0);
  await missNumber(again);
  await hall.wait(4000);
  await winSoup(again);
  hall = await restart(t, hall);
  t.match(await resultsOf(hall, code), [
    { name: 'Ana María', score: 40, seconds: 4, status: 'won' },
  ]);
  t.match((await enter(hall, 'Ana María', code)).text, 'You have had your one try');

  await askServer(hall, 'Teacher', `contest close ${code}`);
  t.match(await strike('Teacher', 'Luis --again'), { status: 1, stderr: /has closed/ });
  t.match((await resultsOf(hall, code))[1], { name: 'Luis', status: 'lost' });
});

t.test('a flight that is struck out stops, and the next has all its pauses', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'ship --seed 7 --speed slow --wrap');
  const ana = await enter(hall, 'Ana', code);
  for (let pause = 0; pause < 4; pause++) await hall.press(ana, 'right', 'p');
  await askServer(hall, 'Teacher', `contest strike ${code} Ana --again`);
  t.match(ana.text, 'You may begin another');
  await hall.press(ana, 'c');
  await hall.press(ana, 'right', 'p');
  t.same(summary(await resultsOf(hall, code)), ['1 Ana 0 playing']);
});

t.test('the menus strike out a try, and close and delete a contest', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  await winSoup(await enter(hall, 'Ana', code));
  const head = await hall.join('Head', AS_ADMIN);
  await hall.choose(head, 'Lobby');
  await hall.press(head, 't');
  await hall.choose(head, code);
  await hall.press(head, 'enter');
  t.match(head.text, 'once the contest has closed', 'an admin could still play it');
  await hall.press(head, 'r');
  await hall.choose(head, 'Strike it out');
  t.same(summary(await resultsOf(hall, code)), ['1 Ana 0 struck']);
  for (const answer of ['Close the', 'Delete the']) {
    await hall.press(head, 'x');
    await hall.choose(head, answer);
  }
  t.match(head.text, 'All contests');
  t.notMatch(head.text, code);
  t.same(readdirSync(join(hall.saves, 'contests')), []);
});

t.test('closed stays closed, whatever the date is set to', async (t) => {
  let hall = new TestHub(t);
  const [timed, byHand] = [await openContest(hall, 'soup --minutes 5'), await openContest(hall)];
  await askServer(hall, 'Teacher', `contest close ${byHand}`);
  await hall.wait(MINUTE_MS);
  hall.clock.dateOffset = -40 * DAY_MS;
  await hall.wait(4 * MINUTE_MS - 1);
  t.ok((await hall.hub.contests.find(timed)).isOpen);
  await hall.wait(1);
  for (const when of ['at once', 'after a restart']) {
    for (const code of [timed, byHand])
      t.match((await enter(hall, 'Ana', code)).text, 'This contest has closed', when);
    hall = await restart(t, hall);
  }
});

t.test('a date set past the closing lets no try make another move', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'soup --minutes 5');
  const ana = await enter(hall, 'Ana', code);
  const match = matchIn(ana);
  hall.clock.dateOffset = 10 * MINUTE_MS;
  await findNumber(ana);
  hall.clock.dateOffset = 0;
  t.equal(match.state.hits, 0);
  t.match(await resultsOf(hall, code), [{ status: 'unfinished', hits: 0 }]);
});

t.test('wherever a contest is shown, so are the date, time and zone of its closing', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'soup --until 2026-12-29T17:30');
  const closing = `2026-12-29 17:30 ${hall.hub.folder.scores.days.zone}`;
  for (const command of ['contest list', `contest results ${code}`])
    t.match((await askServer(hall, 'Teacher', command)).stdout, closing);
  t.match((await hall.join('Teacher', { opening: { kind: 'projector', code } })).text, closing);
});
