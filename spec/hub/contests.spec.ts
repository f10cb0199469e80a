import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { CONTEST_LIMITS } from '../../lib/hub/contests/limits';
import { MINUTE_MS } from '../../lib/core/clock';
import { rankedSeatIn } from '../../lib/games/mode';
import { ownerOf, restart, TestHub } from '../support/hub';
import { caseText } from '../support/client';
import { askServer, enter, openContest, resultsOf, summary } from '../support/contests';
import { findNumber, loseSoup, matchIn, missNumber, sweep, winSoup } from '../support/play';

t.test('everyone gets the same board, and everyone who began has a row', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const pupils = [];
  for (const name of ['Luis', 'Eva', 'Íñigo', 'Ana']) pupils.push(await enter(hall, name, code));
  const [luis, eva, inigo, ana] = pupils;
  t.match(ana.text, 'your one try');
  t.same(matchIn(ana).state.board, matchIn(luis).state.board);
  const { seed } = matchIn(ana).header;

  await loseSoup(luis);
  await hall.press(eva, 'escape');
  await hall.choose(eva, 'Give up', 'Give up');
  await findNumber(inigo);
  await missNumber(inigo);
  await hall.wait(3000);
  await winSoup(ana);
  await hall.wait();
  t.match(ana.text, 'Rank 1 of 4 so far');
  t.notMatch(ana.text, String(seed), 'the seed would deal the board for a friend');

  const rows = await resultsOf(hall, code);
  t.same(summary(rows), ['1 Ana 50 won', '2 Íñigo 40 playing', '3 Eva 50 left', '4 Luis -10 lost']);
  t.match(rows[0], { seconds: 3, finished: /^2026-12-25T\d\d:\d\d:\d\dZ$/, hits: 7, misses: 0 });
  t.match(rows[1], { finished: null, hits: 1, misses: 1 });
  t.notOk(existsSync(join(hall.saves, 'Listado.txt')) || existsSync(join(hall.saves, 'replays')));
});

t.test('a try can be continued, across a restart too, but not begun again', async (t) => {
  let hall = new TestHub(t);
  const code = await openContest(hall, 'soup --title "Año #5"');
  const first = await enter(hall, 'Ana', code);
  await missNumber(first);
  t.match((await enter(hall, 'Ana', code)).text, 'open on another connection');
  await hall.drop(first);
  t.same(first.storage.saves.files('saved'), [], 'it is not where `get` could reach it');

  hall = await restart(t, hall);
  const second = await enter(hall, 'Ana', code);
  t.equal(matchIn(second).state.score, 40);
  await winSoup(second);
  await hall.drop(second);

  hall = await restart(t, hall);
  const third = await enter(hall, 'Anita', code, { identity: { owner: ownerOf('Ana') } });
  t.match(third.text, /Año #5.*Ana 40.*You have had your one try/);
  t.same(summary(await resultsOf(hall, code)), ['1 Ana 40 won']);
});

t.test('a contest that is made from a save does not inherit its clock', async (t) => {
  const hall = new TestHub(t);
  const input = `seconds: 500\n${caseText('soup.txt').replace(/^seconds.*\n/m, '')}`;
  const code = await openContest(hall, '-', { input });
  await enter(hall, 'Ana', code);
  await hall.wait(3000);
  t.match(await resultsOf(hall, code), [{ name: 'Ana', seconds: 3 }]);
});

t.test('it closes on time, or when its owner says', async (t) => {
  const hall = new TestHub(t);
  const [timed, other] = [await openContest(hall, 'soup --minutes 5'), await openContest(hall)];
  const ana = await enter(hall, 'Ana', timed);
  await findNumber(ana);
  await hall.wait(5 * MINUTE_MS);
  t.match(ana.text, 'The contest has closed');
  t.match(await resultsOf(hall, timed), [{ name: 'Ana', status: 'unfinished', hits: 1 }]);
  t.match((await enter(hall, 'Luis', timed)).text, 'This contest has closed');

  const eva = await enter(hall, 'Eva', other);
  t.match(await askServer(hall, 'Eva', `contest close ${other}`), { status: 1, stderr: /Only/ });
  t.ok(matchIn(eva));
  t.match(await askServer(hall, 'Teacher', `contest close ${other.toLowerCase()}`), { status: 0 });
  t.match(eva.text, 'The contest has closed');
});

t.test("others' tries are seen only by the owner, until it closes", async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const [ana, luis] = [await enter(hall, 'Ana', code), await enter(hall, 'Luis', code)];
  await winSoup(ana);
  await loseSoup(luis);
  await hall.press(luis, 'n', 'enter');
  t.match(luis.text, 'once the contest has closed');

  const teacher = await hall.join('Teacher');
  await hall.choose(teacher, 'Lobby');
  await hall.press(teacher, 't');
  await hall.choose(teacher, code);
  await hall.press(teacher, 'enter');
  t.match(teacher.text, /replay/i);
  await hall.press(teacher, 'escape', 'c');
  t.match(teacher.text, 'only practice');
  await winSoup(teacher);
  t.equal(summary(await resultsOf(hall, code)).at(-1), '3 Teacher 50 practice');

  await askServer(hall, 'Teacher', `contest close ${code}`);
  await hall.press(luis, 'enter', 'end');
  t.match(luis.text, 'The end');
});

t.test('there are no hints, and no spectators', async (t) => {
  const hall = new TestHub(t);
  const ana = await enter(hall, 'Ana', await openContest(hall));
  await hall.press(ana, 'i');
  t.match(ana.text, 'no hints in a race or a contest');
  t.notOk(matchIn(ana).header.practice);
  const luis = await hall.join('Luis');
  await hall.choose(luis, 'Lobby', 'Ana');
  t.match(luis.text, 'are secret');
});

t.test('a flight is scored, and too many pauses make it practice', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'ship --seed 7 --speed slow --wrap');
  const [ana, luis] = [await enter(hall, 'Ana', code), await enter(hall, 'Luis', code)];
  for (let pause = 0; pause < 4; pause++) {
    await hall.wait(1000);
    await hall.press(luis, 'right', 'p');
  }
  await sweep(ana, ({ level }) => level > 1);
  t.same(summary(await resultsOf(hall, code)), ['1 Ana 3 playing', '2 Luis 0 practice']);
});

t.test('every mode that is played alone makes a contest', async (t) => {
  const hall = new TestHub(t);
  for (const { game, keyword } of hall.catalog.modes) {
    const code = await openContest(hall, `${game.keyword.en} --mode ${keyword.en}`);
    const ana = await enter(hall, 'Ana', code);
    const { mode, state, header } = matchIn(ana);
    t.equal(header.names[rankedSeatIn(mode, state) - 1], 'Ana');
    t.notOk(ana.frame.overflowed);
    await hall.drop(ana);
    t.match(await resultsOf(hall, code), [{ name: 'Ana', status: 'playing' }]);
    await askServer(hall, 'Teacher', `contest close ${code}`);
  }
});

t.test("a level of one's own, titled or not, is played from its start", async (t) => {
  const hall = new TestHub(t);
  const soup = readFileSync('spec/fixtures/format-1/en/Juego.txt', 'utf8');
  const drawn = soup.replace(/^\[moves\][^]*/m, '');
  for (const input of [soup, drawn, `title: Mine\n${drawn}`]) {
    const code = await openContest(hall, '-', { input });
    const first = await enter(hall, 'Ana', code);
    await findNumber(first);
    const { board, hits } = matchIn(first).state;
    await hall.drop(first);
    const second = await enter(hall, 'Ana', code);
    t.match(matchIn(second).state, { board, hits });
    await winSoup(second);
    await hall.press(second, 'n', 'enter', 'end');
    t.match(second.text, 'The end');
    t.match(await resultsOf(hall, code), [{ name: 'Ana', status: 'won', hits: 7 }]);
    await hall.drop(second);
  }
});

t.test('the CSV is for a spreadsheet', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'soup --title "=1+1, o más"');
  await loseSoup(await enter(hall, 'Íñigo', code));
  const { stdout } = await askServer(hall, 'Teacher', `contest results ${code} --csv --lang es`);
  t.match(
    stdout,
    /^\ufeffrank,name,score,seconds,status,finished,hits,misses,mark\r\n1,Íñigo,-10,0,lost,\S+Z,0,6,0\r\n$/,
  );
  t.match((await askServer(hall, 'Teacher', 'contest list --csv')).stdout, `"'=1+1, o más"`);
  t.match((await askServer(hall, 'Luis', 'contest list')).stdout, 'You have no contests');
});

t.test('a bad command says why and changes nothing', async (t) => {
  const hall = new TestHub(t);
  const cases = [
    ['contest', 2, /needs/],
    ['contest open soup', 2, /"open".*new/],
    ['contest new', 2, /needs GAME/],
    ['contest new chess', 2, /"chess"/],
    ['contest new soup --wrap', 2, /--wrap is not an option/],
    ['contest new soup --daily', 2, /--daily/],
    ['contest new soup --minutes 0', 2, /--minutes/],
    ['contest new soup --minutes 5 --until 17:00', 2, /not both/],
    ['contest new soup --until soon', 2, /17:30/],
    ['contest new soup --until 2020-01-01', 1, /in the future/],
    ['contest new soup --until 2030-01-01', 1, /14 days/],
    [`contest new soup --title ${'x'.repeat(41)}`, 1, /at most 40/],
    ['contest new maze --opponent human', 1, /plays alone/],
    ['contest new - --seed 1', 2, /does not apply/],
    ['contest new -', 1, /No contest was opened/],
    ['contest list --csv --json', 2, /not both/],
    ['contest results ABC234', 1, /ABC234/],
    ['contest close ../names', 1, /three letters/],
    ['watch ABC234', 1, /ABC234/],
  ];
  for (const [command, status, stderr] of cases) {
    const input = caseText('scores-typed.txt');
    const answer = await askServer(hall, 'Teacher', command, { input });
    t.match(answer, { status, stderr, stdout: /^$/ }, command);
  }
  const stranger = { identity: { isNewGuest: true } };
  t.match(await askServer(hall, 'Who', 'contest new soup', stranger), { status: 1 });
  t.notOk(existsSync(join(hall.saves, 'contests')));

  for (let count = 0; count < CONTEST_LIMITS.openAPlayer; count++) await openContest(hall);
  t.match(await askServer(hall, 'Teacher', 'contest new soup'), { status: 1, stderr: /already/ });
});

t.test('a damaged contest is logged and left alone, and the others open', async (t) => {
  const hall = new TestHub(t);
  const [damaged, whole] = [await openContest(hall), await openContest(hall)];
  const file = join(hall.saves, 'contests', `${damaged}.txt`);
  writeFileSync(file, 'closes: never');
  const again = await restart(t, hall);
  t.match(await askServer(again, 'Teacher', `contest results ${damaged}`), {
    status: 1,
    stderr: /cannot be read/,
  });
  t.same(again.log, [`contest ${damaged} cannot be read`]);
  t.same(await resultsOf(again, whole), []);
  t.equal(readFileSync(file, 'utf8'), 'closes: never');
});

t.test("the host's rename reaches those who follow the standings", async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  await hall.drop(await enter(hall, 'Gone', code));
  await enter(hall, 'Here', code);
  await hall.wait(2000);
  let names;
  (await hall.hub.contests.find(code)).feed.follow(
    (rows) => (names = rows.map(({ name }) => name)),
  );
  for (const [from, to] of [
    ['Gone', 'Pablo'],
    ['Here', 'Eva'],
  ]) {
    await hall.hub.onRename(ownerOf(from), from, to);
    await hall.wait(2000);
    t.ok(names?.includes(to), from);
  }
});

t.test("the host's rename and forget reach the contests", async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  for (const name of ['Rude', 'Luis']) await hall.drop(await enter(hall, name, code));
  await hall.hub.onRename(ownerOf('Rude'), 'Rude', 'Pablo');
  await hall.hub.onForget(ownerOf('Luis'));
  const again = await restart(t, hall);
  t.same(summary(await resultsOf(again, code)), ['1 Pablo 50 playing']);
});
