import t from 'tap';
import { usualPlan } from '../../../lib/hub/rooms/plan';
import { range } from '../../../lib/core/lists';
import { formatSave } from '../../../lib/games/save';
import { COUNTDOWN_MS, TestHub } from '../../support/hub';
import { maze, modeNamed, ship, soup } from '../../support/catalog';
import { playing } from '../../support/client';
import { enter, openContest, resultsOf } from '../../support/contests';
import { matchGolden } from '../../support/golden';
import { findNumber, gameOf, winSoup } from '../../support/play';
import { greedyStep, soupSolution } from '../../support/remote-play';

const PLAIN = { plain: true };
const arena = modeNamed('ship', 'arena');

const timesSaid = ({ transcript }, pattern) =>
  transcript.filter((line) => pattern.test(line)).length;

/** One line for each number that is still hidden. */
function soupLines(client) {
  const entries = soupSolution(formatSave(gameOf(client).snapshot(), 'en'));
  return entries.match(/(\d+\r){5}/g).map((line) => line.replaceAll('\r', ' '));
}

async function heard(hall, client, ms = 0) {
  await hall.wait(ms);
  return client.listen();
}

for (const language of ['en', 'es']) {
  t.test(`a guest makes a room and a contest by ear, in ${language}`, async (t) => {
    const hall = new TestHub(t);
    const identity = { guestCode: 'g-0123456789abcdef' };
    const ana = await hall.join('Ana', { ...PLAIN, language, identity });
    const luis = await hall.join('Luis');
    ana.transcript.splice(ana.transcript.findIndex((line) => /^1\. /.test(line)));
    await ana.enter('lobby', 2, 'back', 3, 'back', 'join xx', 4, 2, 2, 1, 2, 'Luis');
    await hall.press(luis, '!', 'enter');
    await hall.press(luis, 'n', '!', 'enter');
    await ana.enter('say', 2, 'look', 4, 'back');
    await hall.drop(luis);
    await ana.enter('back', 1, 5, 1, 4, 'Who is best?', 1, 2, 'help');
    matchGolden(t, `online-plain-${language}`, `${ana.transcript.join('\n')}\n`);
  });
}

t.test('a crowd is told on request, a page at a time', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', PLAIN);
  await ana.enter('lobby');
  for (const pupil of range(17)) await hall.join(`Pupil ${pupil + 1}`);
  t.equal(await heard(hall, ana, 1000), '');
  t.match(
    await ana.enter(2),
    /^17 other players\.[^]*15\. Pupil 15: free\.\n16\. More: 2 to go\.$/,
  );
  await hall.drop(hall.clients[1]);
  t.equal(await heard(hall, ana, 1000), '');
  t.match(await ana.enter(2), 'Challenge Pupil 2 to', 'a number means the list as it was told');
  t.notMatch(ana.said, 'Arena');
  t.match(await ana.enter('back', 'pupil 17'), 'Challenge Pupil 17 to');
});

t.test('a plain player and a screen share a maze', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', PLAIN);
  const luis = await hall.join('Luis');
  await hall.challenge(luis, 'Ana');
  t.equal(await ana.listen(), 'Luis challenges you. Type answer to reply.');
  t.match(await ana.enter('answer', 'accept'), 'Luis is to move.');
  t.notMatch(ana.said, 'The code is', 'a countdown leaves no time for it');
  await hall.wait();
  const eva = await hall.join('Eva', PLAIN);
  t.match(await eva.enter('lobby', 2, 'Luis'), 'watching Luis');

  const match = gameOf(ana);
  for (let moves = 0; !match.outcome && moves < 200; moves++) {
    const step = greedyStep(match.state);
    if (match.state.turn === 2) await ana.enter(step);
    else {
      await hall.press(luis, step);
      if (match.state.turn === 2 && !match.outcome)
        t.match(await ana.listen(), /rival[^]*Your turn/i);
    }
  }
  await hall.wait();
  t.equal(timesSaid(ana, /The game starts in/), 1);
  t.equal(timesSaid(ana, /^You have won [01] of 1\.$/), 1);
  t.match(luis.text, /You have won [01] of 1/);
  await hall.drop(luis);
  t.equal(timesSaid(eva, /^The end:/), 1);
  t.match(eva.transcript.at(-1), /^The end:/);
});

async function mazeByEar(t) {
  const hall = new TestHub(t);
  const [ana, luis] = await hall.gather(usualPlan(maze), ['Ana', 'Luis'], PLAIN);
  await ana.enter('start');
  await hall.wait(COUNTDOWN_MS);
  await luis.listen();
  return { hall, ana, luis };
}

t.test(
  'a match opens with no word of an absence, and a phrase can be said by number',
  async (t) => {
    const { hall, ana, luis } = await mazeByEar(t);
    t.equal(timesSaid(ana, /seat is held/) + timesSaid(luis, /seat is held/), 0);
    t.equal(timesSaid(ana, /your turn/i) + timesSaid(luis, /your turn/i), 1);
    await ana.enter('say 2');
    t.equal(await heard(hall, luis), 'Ana: Good luck!');
    t.match(await ana.enter('decir 99'), '1. Hello!');
  },
);

t.test('quit says how to come back to a match, and the one who waits can ask', async (t) => {
  const { hall, ana, luis } = await mazeByEar(t);
  t.match(await ana.enter('quit'), '5 minutes to connect again and choose Continue');
  t.match(await heard(hall, luis), 'Ana is not connected');
  t.match(await luis.enter('status'), /^Flags: /);
  const again = await hall.join('Ana', PLAIN);
  t.match(await again.enter('continue', 1), 'The first to hold');
  t.match(await heard(hall, luis), 'Ana is back.');
});

t.test('quit says how to come back to a race and to a contest', async (t) => {
  const hall = new TestHub(t);
  const [eva] = await hall.gather(usualPlan(soup), ['Eva', 'Luis'], PLAIN);
  await eva.enter('start');
  t.match(await eva.enter('quit'), 'choose Continue');
  t.match(await (await hall.join('Eva', PLAIN)).enter('continue', 1), 'This is a race.');

  const code = await openContest(hall);
  const ana = await enter(hall, 'Ana', code, PLAIN);
  await ana.enter(soupLines(ana)[0]);
  t.match(await ana.enter('save'), 'join the contest again');
  t.match(await ana.enter('quit'), 'join the contest again');
  await hall.wait();
  t.match(await (await enter(hall, 'Ana', code, PLAIN)).enter('status'), 'Hits: 1.');
});

t.test('a plain player and a screen race in a soup', async (t) => {
  const hall = new TestHub(t);
  const [luis] = await hall.gather(usualPlan(soup), ['Luis']);
  const ana = await hall.join('Ana', PLAIN);
  const spelled = [...luis.member.room.code.toLowerCase()].join(' ');
  t.match(await ana.enter('lobby', `entrar ${spelled}`, 1), 'You are ready.');
  t.match(luis.text, 'Ana ready');
  await hall.begin(luis);
  await ana.listen();
  await findNumber(luis);
  t.equal(await heard(hall, ana, 1000), '', "a rival's progress is told only on request");
  t.match(await ana.enter('standings'), /^You are in place 2 of 2\.\nPlace 1, Luis: playing/);
  t.match(await ana.enter('standings all'), 'as in standings 10');

  t.match(await ana.enter(...soupLines(ana)), 'Place 1 of 2, so far.');
  await hall.wait(5000);
  t.match(luis.text, 'place 2/2 · 1 Ana');
  await winSoup(luis);
  t.equal(
    await heard(hall, ana),
    [
      'The race is over.',
      'You are in place 1 of 2.',
      'Place 1, Ana: won, 50 points, 1 second.',
      'Place 2, Luis: won, 50 points, 6 seconds.',
    ].join('\n'),
  );
});

t.test('a plain player and a screen enter one contest', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall);
  const luis = await enter(hall, 'Luis', code);
  const ana = await enter(hall, 'Ana', code, PLAIN);
  await findNumber(luis);
  t.match(await ana.enter('standings 1'), /^You are in place 2 of 2\.\nPlace 1, Luis: [^\n]*$/);
  await ana.enter(...soupLines(ana));
  t.match(ana.said, 'Rank 1 of 2 so far.');
  t.match(await resultsOf(hall, code), [{ name: 'Ana', status: 'won' }, { name: 'Luis' }]);
  t.match(await ana.enter(2, 'replay a try', 'Ana'), 'Replay, step 0 of 7');
});

t.test('a flight turn by turn is practice, and is offered before the try is spent', async (t) => {
  const hall = new TestHub(t);
  const code = await openContest(hall, 'ship');
  const ana = await enter(hall, 'Ana', code, PLAIN);
  t.match(ana.said, 'your try will be practice');
  await ana.enter('keep my try for later');
  t.strictSame(await resultsOf(hall, code), []);
  await ana.enter('compete', 'play it as practice', 'up');
  t.ok((await hall.hub.contests.find(code)).isPractice(ana.member.owner), 'it is noted at once');
  t.notMatch(await ana.enter('back', 1, 1), 'will be practice');
  t.match(await resultsOf(hall, code), [{ name: 'Ana', status: 'practice' }]);
});

t.test('nobody waits for a plain player in a game that moves by itself', async (t) => {
  const hall = new TestHub(t);
  const [ana] = await hall.gather(usualPlan(ship), ['Ana'], PLAIN);
  const { room } = ana.member;
  t.match(ana.said, 'cannot be played in plain mode');
  const luis = await hall.enter(room, 'Luis');
  await hall.press(luis, 'n');
  await hall.wait(COUNTDOWN_MS);
  t.strictSame(
    room.round.standings.map(({ name }) => name),
    ['Luis'],
    'though she owns the room',
  );

  await hall.drop(luis);
  await hall.enter(room, 'Luis', PLAIN);
  t.match(await heard(hall, ana), 'The race is over.', 'nor for one who began it on a screen');
});

t.test('a challenge to the arena stops at once for a plain player', async (t) => {
  const hall = new TestHub(t);
  const ana = await hall.join('Ana', PLAIN);
  const luis = await hall.join('Luis');
  await hall.challenge(luis, 'Ana', '.*Arena');
  t.match(await ana.listen(), /^Luis challenges you\. In plain mode you can only listen/);
  t.match(await ana.enter('answer', 1), 'cannot be played in plain mode');
  await hall.wait();
  t.equal(luis.member.room.countdown, 0);
  t.match(luis.text, 'Ana is in plain mode, and cannot play this game.');

  luis.member.room.changePlan({ ...usualPlan(arena), fillTo: 2 });
  await hall.begin(luis);
  t.match(await ana.listen(), 'too fast to tell each move');
  await hall.wait(1000);
  t.equal(await ana.listen(), '');
});

t.test('a covered board is not read out', async (t) => {
  const hall = new TestHub(t);
  const luis = await hall.join('Luis', { opening: playing('soup') });
  const ana = await hall.join('Ana', PLAIN);
  t.match(await ana.enter('lobby', 2, 1, 'row 1'), /\d,? \d,? \d/);
  await hall.press(luis, '?');
  t.match(await ana.listen(), 'The board is hidden');
  t.match(await ana.enter('row 1'), /^Not understood/);
});

t.test('an absence is told once, and so is the return', async (t) => {
  const hall = new TestHub(t);
  const [luis] = await hall.gather(usualPlan(maze), ['Luis']);
  const { room } = luis.member;
  const ana = await hall.enter(room, 'Ana', PLAIN);
  await hall.begin(luis);
  await hall.drop(luis);
  t.equal(timesSaid(ana, /Luis is not connected/), 1);
  await hall.enter(room, 'Luis');
  t.match(await ana.listen(), 'Luis is back.');
});
