import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { nextTurn } from '../../lib/core/clock';
import { THIS_THREAD } from '../../lib/core/workers';
import { CATALOG } from '../../lib/games/catalog';
import { isVerified } from '../../lib/games/game-record';
import { chooseExpeditionMove } from '../../lib/games/maze/rules/expedition-bot';
import { usualPlan } from '../../lib/hub/rooms/plan';
import { dealSave, newSave } from '../../lib/session/new-save';
import { parseEntry } from '../../lib/session/record/lines';
import { shortened } from '../../lib/session/record/summary';
import { modeNamed } from '../support/catalog';
import { loading, playing, TestClient } from '../support/client';
import { runCommand } from '../support/commands';
import { TestHub } from '../support/hub';
import { PlainTestClient } from '../support/plain';
import { fresh, open } from '../support/positions';
import { keys } from '../support/scenes/steps';
import { scratch } from '../support/scratch';
import { atStop, lastFlag, PUZZLE } from '../support/tartaria';

const [puzzle, expedition] = ['puzzle', 'expedition'].map((name) => modeNamed('maze', name));
const DAILY = playing('maze', { mode: 'puzzle', daily: true, names: ['Ana'] });

function folderWith(files = {}) {
  const saves = scratch();
  mkdirSync(join(saves, 'record'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(saves, name), text);
  return saves;
}

const visit = (opening, files?, more?) =>
  TestClient.open({ saves: folderWith(files), opening, ...more });
const sessionOf = (client) =>
  client.inner.screens.screens.findLast(({ session }) => session).session;
const stateOf = (client) => sessionOf(client).match.state;

async function submit(client, ...moves) {
  const session = sessionOf(client);
  for (const move of moves) session.submit(1, move);
  await client.settle?.();
}
const [PASS, AGAIN] = [{ kind: 'pass' }, { kind: 'again' }];
const solutionOf = (client) => puzzle.solving.solve(stateOf(client)).value.moves;

/** Fails, takes a turn too many, and then makes par. */
async function useAllAttempts(client) {
  const solution = solutionOf(client);
  await submit(client, PASS, AGAIN, PASS, ...solution, AGAIN, ...solution);
}

t.test('a daily puzzle gives a line that spoils nothing, in every form', async (t) => {
  const files = { 'record/dailies.txt': '2026-12-24 soup won' };
  const client = await visit(DAILY, files);
  t.match(client.screen, /PUZZLE 5/, 'on a Friday');
  await submit(client, PASS);
  await client.wait(1000);
  t.notMatch(
    client.file(`auto/${client.files('auto').find((one) => one.endsWith('.txt'))}`),
    '[solution]',
  );
  await submit(client, AGAIN, PASS, ...solutionOf(client), AGAIN, ...solutionOf(client));
  await client.press('p');
  t.match(client.screen, 'Tartaria 2026-12-25 🟥🟨🟩 5/5 · streak 2');
  t.match(
    client.file('record/dailies.txt'),
    'maze puzzle won score=480 seconds=1 par=5 attempts=0/6/5 feats=par5',
  );

  const ascii = await visit(DAILY, files, { ascii: true });
  await useAllAttempts(ascii);
  await ascii.quit();
  t.same(ascii.ending.shareLines, ['Tartaria 2026-12-25 X~O 5/5 - streak 2']);

  const plain = await PlainTestClient.open({ saves: folderWith(files), opening: DAILY });
  await useAllAttempts(plain);
  t.match(
    await plain.enter('share'),
    'Tartaria 2026-12-25: failed, over par, at par; 5 turns, par 5, streak 2',
  );
});

t.test(
  'undo is part of an ordinary puzzle, and solving it at par moves the grade up',
  async (t) => {
    const files = { 'record/games.txt': 'maze puzzle games=2 wins=2 feats=par2*2' };
    const client = await visit(playing('maze', { mode: 'puzzle' }), files);
    t.match(client.screen, 'PUZZLE 2');
    await submit(client, PASS);
    await client.press('u');
    t.same([stateOf(client).turns, sessionOf(client).match.header.practice], [[], false]);
    await submit(client, ...solutionOf(client));
    t.match(client.text, /SOLVED AT PAR.*3 at par in grade 2\. Grade 3/);
    await client.press('n');
    t.match(client.screen, 'PUZZLE 3');
    await keys('escape [Leave without] enter r t end up up up up up')(client);
    t.match(client.screen, /Grade 2 +3 at par[^]*Grade 3 +0 at par, next/);
    const seeded = await visit(playing('maze', { mode: 'puzzle', seed: 1 }), files);
    t.match(seeded.screen, 'PUZZLE 1', 'a seed is the same whatever the record');
  },
);

t.test('the solution can be watched once the puzzle is over', async (t) => {
  const client = await visit(loading(PUZZLE));
  await keys('x up enter')(client);
  t.match(client.text, 'NOT SOLVED');
  await keys('c 5000')(client);
  t.match(client.text, /Replay 2\/2.*The end: SOLVED AT PAR/);
});

t.test("a past day is practice on that day's board, and mends no streak", async (t) => {
  const client = await visit();
  await keys('r enter left [2026-11-30]')(client);
  const ofDay = newSave(puzzle, { daily: true, day: '2026-11-30' }, new Date(), 0);
  t.same(stateOf(client).opening, ofDay.state.opening);
  await submit(client, ...solutionOf(client));
  t.notOk(client.files('record').includes('dailies.txt'));
  t.match(client.file('record/games.txt'), /maze puzzle won practice seconds=0 id=/);
});

t.test('a server deals its daily once, and gives each player one try', async (t) => {
  let rounds = 0;
  const workers = { start: (...given) => (rounds++, THIS_THREAD.start(...given)) };
  const dealer = { workers, dailies: new Map() };
  const deal = (day) => dealSave(dealer, puzzle, { daily: true, day }, new Date(), 0);
  await deal('2027-01-06');
  const once = rounds;
  await Promise.all([deal('2027-01-06'), deal('2027-01-06')]);
  t.equal(rounds, once);
  t.equal((await deal('2027-01-05')).state.grade, 2);

  const hall = new TestHub(t);
  const ana = await hall.join('Ana', { opening: playing('maze', { mode: 'puzzle', daily: true }) });
  const { opening } = stateOf(ana);
  t.notSame(
    opening,
    newSave(puzzle, { daily: true, day: '2026-12-25' }, new Date(), 0).state.opening,
  );
  await submit(ana, PASS);
  await hall.press(ana, 'u', 'u');
  t.match(ana.text, 'There is no undo');
  await submit(ana, AGAIN, ...solutionOf(ana));
  await hall.wait();
  t.match(ana.text, /490 points.*Rank 1 of the day/);
  await hall.wait(2 * 24 * 3600 * 1000);
  await keys('enter r enter [2026-12-25]')(ana);
  await hall.wait();
  t.same(stateOf(ana).opening, opening, 'the calendar has the same board later');
});

t.test('a puzzle can be raced, and set as a contest', async (t) => {
  const hall = new TestHub(t);
  const [ana, luis] = await hall.gather(usualPlan(puzzle), ['Ana', 'Luis']);
  await hall.begin(ana);
  t.same(stateOf(ana), stateOf(luis));
  await submit(luis, ...solutionOf(luis));
  await keys('x up enter')(ana);
  t.notMatch(ana.text, 'solution');
  await hall.wait(1000);
  t.same(ana.member.room.round.winners, [luis.member.owner]);

  const eva = await hall.join('Eva');
  await keys(
    '[Lobby] t [Open a contest] <Game> right right right right right right right [Open the contest]',
  )(eva);
  await hall.wait();
  const [code] = /\b[A-Z\d]{6}\b/.exec(eva.text.replace(/^ \w+/, ''));
  const destination = { kind: 'contest', code };
  const bea = await hall.join('Bea', { opening: { kind: 'code', destination } });
  await hall.press(bea, 'enter');
  t.match(stateOf(bea), { attempts: 3, grade: 1 });
  await useAllAttempts(bea);
  await hall.wait(1000);
  t.match(eva.text, /Bea.* 80 /);
  t.notMatch(bea.text, 'solution', 'not while others may still play');
  await hall.drop(bea);
  const later = await hall.join('Bea', { opening: { kind: 'code', destination } });
  t.match(later.text, /Bea.* 80 /);
  t.notMatch(later.text, 'solution');
  await keys('x [Close]')(eva);
  await hall.wait(1000);
  await hall.press(later, 'c');
  t.match(later.text, /Replay 0\/\d/);

  const wrong = { owner: eva.member.owner, closes: hall.clock.date().getTime() + 60_000 };
  const refused = await hall.hub.contests.open({
    ...wrong,
    level: open(PUZZLE.replace('par: 2', 'par: 1')),
  });
  t.match(refused.error.en, 'Par is 1, but');
});

t.test('the commands write, prove and print a puzzle', async (t) => {
  const saves = folderWith();
  const run = (line) => runCommand(line, saves);
  const check = (text) => (writeFileSync(join(saves, 'p.txt'), text), run(`check ${saves}/p.txt`));
  const { stdout: dealt } = await run('new maze --mode puzzle --grade 3 --seed 3');
  t.match(dealt, /\npar: 4\n[^]*\[solution\]\n(\S+ ){3}\S+\n$/);
  t.match(await check(dealt), { status: 0, stderr: '', stdout: /par 4; par proved; verified/ });
  t.equal((await run(`replay ${saves}/p.txt`)).opening.save.moves.length, 4);
  t.match(await check(`${dealt} P`), { status: 0, stderr: /\[solution\] does not make par/ });
  t.notMatch((await run('new maze --mode puzzle --daily')).stdout, '[solution]');
  t.match(await run('maze --mode puzzle --daily --grade 2'), {
    status: 2,
    stderr: /the day decides --grade/,
  });

  const today = await run('print maze --mode puzzle --daily');
  t.match(today, { status: 0, stdout: /Turn 1 = ___/, stderr: /left out until the day is over/ });
  t.notMatch(today.stdout, 'Answer key');

  for (const par of [1, 3])
    t.match(await check(PUZZLE.replace('par: 2', `par: ${par}`)), {
      status: 1,
      stderr: /:3: .*fewest turns.* are 2/,
    });
  t.match(await check(PUZZLE.replace('par: 2', '')), {
    status: 0,
    stderr: /add the line "par: 2"/,
  });
  t.match(
    await check(PUZZLE.replace('par: 2', 'par: two')),
    { stderr: /^[^\n]*par: [^\n]*\n[^\n]*\n$/ },
    'once',
  );
  await check(PUZZLE.replace('par: 2', 'par: 4'));
  t.match((await run(`load ${saves}/p.txt`)).opening.notes, [{ en: /par is 4, but/ }]);
  t.match(await run(`print ${saves}/p.txt`), { status: 0, stderr: /warning: par is 4, but/ });
  const carrier = PUZZLE.replace(
    'team1: Giant',
    '[pieces]\n1 Giant 2 2\n2 Yeti 4 2 flags 1',
  ).replace('#A', '#.');
  t.match(await check(carrier), { status: 1, stderr: /only a Bandit/ });
  const shutIn = PUZZLE.replace('Giant', 'Yeti').replace('#.###.#', '#.#####');
  t.match(await check(shutIn), { status: 1, stderr: /cannot all be taken/ });
  t.match(await run(`print ${saves}/p.txt`), { status: 1, stdout: '' });
  const rows = [
    '#AAA' + '.'.repeat(16),
    ...Array(9)
      .fill(['#' + '.'.repeat(19), '#F' + '.'.repeat(17) + 'F'])
      .flat(),
  ];
  const huge = `game: maze\nmode: puzzle\npar: 9\n[map]\n${['#'.repeat(20), ...rows, '#'.repeat(20)].join('#\n')}#`;
  t.match(await check(huge), { status: 0, stderr: /too large to prove/ });

  await check(PUZZLE);
  t.equal((await run(`replay ${saves}/p.txt`)).opening.save.moves.length, 2);
  const { stdout: paper } = await run(`print ${saves}/p.txt`);
  t.match(
    paper,
    /\(F\) in 2 turns[^]* 2 ### G {2}\. {2}F ### F ###[^]*Turn 2 = ___[^]*Answer key[^]*Turn 1 = G 2,4 > 2,5/,
  );
});

t.test('the editor proves a par, and a titled puzzle gives medals', async (t) => {
  const client = await visit({ kind: 'edit' });
  await keys('[New level] [Maze of Shadows, Puzzle] enter escape [Prove the par]')(client);
  t.match(client.text, /The par is now \d turns/);

  const level = await visit(loading(`title: Breach\n${PUZZLE}`));
  await keys('right right enter left left down down right enter right right right up up enter')(
    level,
  );
  t.match(level.text, /silver/i);
});

/** Plays as the hard computer would, and has the rivals answer. */
async function playOut(client) {
  const { match } = sessionOf(client);
  while (!match.outcome) {
    const seat = expedition.rules.toAct(match.state);
    if (seat === 2) await client.wait(200);
    else await submit(client, chooseExpeditionMove(expedition.view(match.state, [1]), 'hard'));
  }
  return match.snapshot();
}

t.test('a victory ranks, opens the next tier, and fills the record', async (t) => {
  const client = await visit(undefined, { 'Ajustes.txt': 'player: Ana' });
  await keys('[Maze of Shadows] [Mode: Expedition]')(client);
  t.notMatch(client.text, 'Tier', 'no other is open yet');
  await client.choose('Start');
  const { id } = await playOut(client);
  await client.settle();
  t.match(client.text, /DAWN.*1\d{3} points.*Rank 1.*Tier 2 is open: Rivals/);
  t.ok(isVerified(open(client.file(`replays/${id}.txt`))));
  t.match(client.file('Listado-laberinto-expedicion.txt'), /Ana\W+1\d{3}/);
  await client.press('n');
  t.same([stateOf(client).tier, sessionOf(client).match.header.practice], [2, false]);
  await keys('escape [Leave without saving] enter r t')(client);
  t.match(client.screen, /Giant +won tier 1[^]*Illusionist +no win yet[^]*Pim the Shepherd/);
});

t.test('a tier that is not open is practice', async (t) => {
  const atTier = (tier) =>
    visit(playing('maze', { mode: 'expedition', options: { tier } }), {
      'record/games.txt': 'maze expedition won feats=yeti2',
    });
  t.notOk(sessionOf(await atTier(3)).match.header.practice);
  const early = await atTier(4);
  t.ok(sessionOf(early).match.header.practice);
  t.match(early.text, 'Win the tier before this one');
  const fromFile = (tier) =>
    visit({ kind: 'load', save: fresh(expedition, 3, { tier }), notes: [] });
  t.ok(sessionOf(await fromFile(2)).match.header.practice, 'from a file too');
  t.notOk(sessionOf(await fromFile(1)).match.header.practice);
  t.same(expedition.career.featsOf(open(lastFlag(9, 1)).state, true).includes('giant1'), false);
});

t.test('an expedition is left in the middle of a match, and is offered back', async (t) => {
  const opening = playing('maze', { mode: 'expedition' });
  const client = await visit(opening);
  await keys('down enter enter enter enter up enter 500')(client);
  const before = stateOf(client);
  await keys('escape [Leave, and keep]')(client);
  await client.quit();
  const later = await TestClient.open({ saves: client.saves, opening });
  t.match(later.text, /unfinished game is waiting.*tier 1, stop 1 of 9/);
  await later.press('enter');
  t.same(stateOf(later), before);
  await keys('escape [Abandon it] enter')(later);
  t.match(later.text, 'Leave the game?', 'abandoning it is confirmed first');
  await later.quit();
  const seeded = playing('maze', { mode: 'expedition', seed: 7 });
  t.match((await TestClient.open({ saves: client.saves, opening: seeded })).text, 'is waiting');
});

t.test("a rival's rest is told as its habit", async (t) => {
  const client = await visit(loading(atStop(1, 'road: 1')));
  await submit(client, PASS);
  for (const moves of [[PASS], [PASS], []]) {
    await client.wait(200);
    t.equal(client.text.includes('Pim dozes.'), moves.length === 0);
    await submit(client, ...moves);
  }
});

t.test('a tap chooses a prize, and dismisses what is in the way', async (t) => {
  const client = await visit(loading(lastFlag(1, 1)));
  await keys('right enter')(client);
  await client.click('You win, 1 to 0');
  await client.click('Recruit');
  t.equal(stateOf(client).team.length, 2);
});

t.test('both modes are played in plain mode', async (t) => {
  const listen = (text) => PlainTestClient.open({ saves: scratch(), opening: loading(text) });
  const solver = await listen(PUZZLE);
  t.match(solver.said, /Take 2 flags in 2 turns[^]*Giant: breaks into a wall/);
  t.match(await solver.enter('map'), 'Row 2: wall at 5; flag at 4 and 6; your Giant at 2.');
  t.match(await solver.enter(...Array(5).fill('pass')), 'Out of turns. Type again, or give up.');
  t.match(await solver.enter('again'), 'Attempt 2.');
  t.match(await solver.enter('right 2', 'power 1 right', 'right', 'done'), 'SOLVED AT PAR');

  const quitter = await listen(PUZZLE);
  t.match(await quitter.enter('give up', 'yes'), 'NOT SOLVED');

  const walker = await listen(lastFlag(1, 1));
  t.match(
    await walker.enter('right', 'done'),
    /You win, 1 to 0[^]*1: Recruit[^]*3: [^]*number from 1 to 3/,
  );
  t.match(await walker.enter('2'), /Chosen[^]*2: Tolo the Magpie \(harder\)\. Goes for/);
  t.match(await walker.enter('journey'), /Stop 3: Khan Berke \(champion\)/);
  t.match(await walker.enter('1'), /Orla: .*Tailwind[^]*Round 1/s);
  t.match(await walker.enter('pack'), /Your relics[^]*guards the centre flag/);
  t.match(await (await listen(atStop(7, 'road: 1'))).enter('flags'), /steps or more/);
});

t.test('feats survive when old lines of the record are summed', async (t) => {
  const lines = [
    'maze puzzle won feats=par2 id=000000000001',
    'laberinto acertijo ganada logros=PAR2*2+par3',
    'soup won',
  ];
  const [total] = shortened(lines, 1, CATALOG, 'en');
  t.equal(total, 'maze puzzle games=2 wins=2 feats=par2*3+par3');
  t.same(parseEntry(total, CATALOG).feats, { par2: 3, par3: 1 });
  t.equal(parseEntry('maze puzzle feats=par2**', CATALOG), undefined);
});

t.test('at home, a daily puzzle that is begun is offered back with its attempts', async (t) => {
  const client = await visit(DAILY);
  await submit(client, PASS, AGAIN);
  await client.quit();
  const later = await TestClient.open({ saves: client.saves, opening: DAILY });
  await later.choose('Continue');
  t.same(stateOf(later).results, [0]);
  await later.quit();
  const anew = await TestClient.open({ saves: client.saves, opening: DAILY, seed: 2 });
  await anew.choose('Start again');
  t.same([stateOf(anew).results, sessionOf(anew).match.header.practice], [[], true]);
});

t.test('the first tier points out each idea in its round, and no other tier does', async (t) => {
  const screenOf = async (tier, stop, round) => {
    const text = lastFlag(stop, 1, `tier: ${tier}`).replace('round: 2', `round: ${round}`);
    const client = await visit(loading(text));
    await client.press('down');
    return client.text;
  };
  for (const [tip, stop, round] of [
    ['Press F after a walk', 1, 3],
    ['Zz is a trap', 2, 2],
  ]) {
    t.match(await screenOf(1, stop, round), tip);
    t.notMatch(await screenOf(1, stop, round - 1), tip);
    t.notMatch(await screenOf(2, stop, round), tip);
  }
});

t.test('a slow deal is shown to be under way, until it is done', async (t) => {
  const client = await visit({ kind: 'menu' });
  // This seed takes fifteen rounds.
  client.inner.open(playing('maze', { mode: 'puzzle', options: { grade: 7 }, seed: 4 }));
  // Not `wait`, which would let the deal finish. Each turn is one round of it.
  while (!/Dealing|PUZZLE/.test(client.text)) {
    client.clock.advance(200);
    await nextTurn();
  }
  t.match(client.text, 'Dealing…');
  await client.settle();
  t.match(client.text, 'PUZZLE 7');
  t.notMatch(client.text, 'Dealing');
});

t.test('at home, a daily puzzle that was failed is then practice', async (t) => {
  const client = await visit(DAILY);
  t.notOk(sessionOf(client).match.header.practice);
  await submit(client, PASS, { kind: 'finish' });
  await client.quit();
  await client.inner.tasks.idle();
  const later = await TestClient.open({ saves: client.saves, opening: DAILY, seed: 2 });
  t.ok(sessionOf(later).match.header.practice);
});

t.test('a daily game that is finished on a later day mends no streak', async (t) => {
  const client = await visit(DAILY);
  await submit(client, PASS);
  await client.wait(48 * 3_600_000);
  await submit(client, { kind: 'finish' });
  await client.settle();
  t.same(
    client.files('record').filter((name) => name.endsWith('.txt')),
    ['games.txt'],
  );
});

t.test('by ear, a corridor of the Palace stops at the dark', async (t) => {
  const save = 'game: maze\nmode: expedition\nseed: 7\nstop: 9\nteam: Giant, Yeti\n';
  const client = await PlainTestClient.open({ saves: scratch(), opening: loading(save) });
  await client.enter('1');
  t.match(
    await client.enter('look'),
    /Right: 4 steps, then darkness\. At 2, a turning down\. At 4, a trap\.$/,
  );
});
