import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { ok } from '../../lib/core/result';
import { isVerified } from '../../lib/games/game-record';
import { formatSave, readSave } from '../../lib/games/save';
import { newSave } from '../../lib/session/new-save';
import { openGame } from '../../lib/session/open-game';
import { blitzAuction, classicAuction } from '../fourth-game/game';
import { WITH_AUCTION } from '../fourth-game/catalog';
import { COUNTDOWN_MS, TestHub } from '../support/hub';
import { maze } from '../support/catalog';
import { Headless, startMatch } from '../support/headless';
import { goodMove } from '../support/positions';
import { scratch } from '../support/scratch';

// Whole games with no client, and so with no frame drawn.

const ID = 'a3f91c07be52';
const NOT_YOURS = { ok: false, error: 'not-your-turn' };

function hubOf(t, ...names) {
  const hall = new TestHub(t, scratch(), WITH_AUCTION);
  return { hall, people: names.map((name) => new Headless(hall, name)) };
}

function inMatch(t, mode, names = ['Ana', 'Luis']) {
  const { hall, people } = hubOf(t, ...names);
  startMatch(hall, mode, people);
  return { hall, people };
}

/** Ana's own game, against the computer. */
function alone(t, mode, options = {}) {
  const { hall, people } = hubOf(t, 'Ana', 'Eva');
  const [ana, eva] = people;
  const save = { ...newSave(mode, { options, names: ['Ana'] }, hall.clock.date(), 7), id: ID };
  const session = openGame(save, 'shared', 'dealt', {
    tasks: hall.hub.tasks,
    tryLog: ana.storage.tryLog,
    slot: ana.storage.autosaves.create(ID),
    scores: ana.storage.scores,
    language: () => 'en',
  });
  ana.sit(session, [1]);
  return { hall, ana, eva };
}

const replayIn = ({ saves }, id = ID) =>
  readSave(readFileSync(join(saves, 'replays', `${id}.txt`), 'utf8'), WITH_AUCTION).value;
const bidsHeard = ({ moves }) => moves.filter(({ kind }) => kind === 'bid').map(({ seat }) => seat);

t.test('two remote players play a whole maze, from the challenge to the replay', async (t) => {
  const { hall, people } = hubOf(t, 'Ana', 'Luis');
  const [ana, luis] = people;
  ana.member.challenge(luis.member, maze);
  luis.member.invitation.accept();
  await hall.wait(COUNTDOWN_MS);
  for (const one of people) one.takeSeat();
  await hall.wait(1000);
  while (!ana.game.outcome) {
    const mover = people[ana.game.toAct - 1];
    if (!mover.play(goodMove(maze, mover.game.state)).ok) throw new Error('A step was refused');
  }
  await hall.wait();
  t.strictSame(luis.game.state, ana.game.state);
  t.strictSame(luis.moves, ana.moves);
  for (const { game } of people) t.match(game.result, { kind: 'written', standing: { ok: false } });
  const replay = replayIn(hall, ana.game.finishedGame.id);
  t.strictSame(
    [isVerified(replay), replay.state, replay.names],
    [true, ana.game.state, ['Ana', 'Luis']],
  );
  t.strictSame([hall.hub.matches.size, readdirSync(join(hall.saves, 'matches'))], [0, []]);
});

t.test('a whole maze against the computer, with a spectator', async (t) => {
  const { hall, ana, eva } = alone(t, maze, { opponent: 'easy' });
  eva.watch(ana);
  for (let round = 0; round < 2000 && !ana.game.outcome; round++) {
    if (ana.game.toAct === 1) ana.play(goodMove(maze, ana.game.state));
    else hall.clock.advance(200);
  }
  await hall.wait();
  t.ok(eva.game.outcome);
  t.strictSame([eva.game.state, eva.moves], [ana.game.state, ana.moves]);
  t.strictSame([eva.game.submit, eva.game.steer], [undefined, undefined], 'she has no commands');
  t.ok(isVerified(replayIn(hall)));
  t.strictSame(ana.storage.autosaves.waiting(), []);
});

t.test('the computer waits for a player who looks away, and not for a spectator', async (t) => {
  const { hall, ana, eva } = alone(t, classicAuction);
  eva.watch(ana);
  ana.play({ card: 2 });
  ana.game.setActive(false);
  await hall.wait(5000);
  t.strictSame([ana.game.toAct, ana.game.seconds], [2, 0]);
  await eva.game.leave();
  ana.game.setActive(true);
  await hall.wait(200);
  t.equal(ana.game.toAct, 1);
});

t.test("a command for another's seat is refused", async (t) => {
  const [ana, luis] = inMatch(t, classicAuction).people;
  t.strictSame(luis.game.submit(1, { card: 1 }), NOT_YOURS, "for the rival, on the rival's turn");
  t.strictSame(luis.play({ card: 1 }), NOT_YOURS, 'out of turn');
  await ana.game.leave();
  t.strictSame(ana.play({ card: 1 }), NOT_YOURS, 'after leaving');
  t.strictSame(luis.moves, []);

  const solo = alone(t, classicAuction).ana;
  solo.play({ card: 1 });
  t.strictSame(solo.game.submit(2, { card: 1 }), NOT_YOURS, 'for the computer');
});

t.test('three remote seats each get only their own view and events', async (t) => {
  const { people } = inMatch(t, classicAuction, ['Ana', 'Luis', 'Eva']);
  const [ana, luis, eva] = people;
  ana.play({ card: 5 });
  luis.play({ card: 1 });
  t.strictSame(
    people.map(({ game }) => game.state.hands),
    [{ 1: [1, 2, 3, 4] }, { 2: [2, 3, 4, 5] }, { 3: [1, 2, 3, 4, 5] }],
  );
  t.strictSame(people.map(bidsHeard), [[1], [2], []]);
  t.strictSame([eva.game.state.bids, eva.game.finishedGame], [undefined, undefined]);
  eva.play({ card: 1 });
  for (const round of ['122', '233', '344', '455']) {
    people.forEach((one, index) => one.play({ card: Number(round[index]) }));
  }
  for (const { game, moves } of people) {
    t.equal(game.outcome, 'won');
    t.strictSame(
      moves.filter(({ kind }) => kind === 'sold').map(({ to }) => to),
      [1, undefined, undefined, undefined, undefined],
    );
  }
});

t.test(
  "a spectator of a remote match sees nobody's secret, since she may be the rival",
  async (t) => {
    const { hall, people } = inMatch(t, classicAuction);
    const eva = new Headless(hall, 'Eva');
    eva.watch(people[0]);
    people[0].play({ card: 5 });
    t.strictSame([eva.game.state.hands, eva.game.state.toAct, eva.moves], [{}, 2, []]);
  },
);

t.test('three computers and a spectator know only what their seats do', async (t) => {
  const thoughts = t.capture(classicAuction, 'think', classicAuction.think);
  const { hall, ana, eva } = alone(t, classicAuction, { bidders: 4 });
  eva.watch(ana);
  for (const card of [2, 3, 4, 5, 1]) {
    ana.play({ card });
    await hall.wait(3 * 200);
  }
  const given = thoughts().map(
    ({ args: [view, seat] }) => `${seat} sees ${Object.keys(view.hands)}`,
  );
  t.strictSame([...new Set(given)], ['2 sees 2', '3 sees 3', '4 sees 4']);
  t.strictSame([eva.game.state.hands, bidsHeard(eva)], [{ 1: [] }, [1, 1, 1, 1, 1]]);
  t.match(ana.game.result, { standing: ok({ places: [{ place: 1 }], isVerified: true }) });
});

/** Notes where each seat steers on each tick. */
const steered = {
  ...classicAuction,
  ...{ view: undefined, eventsFor: undefined, think: undefined },
  rules: {
    ...classicAuction.rules,
    play: (state, _, headings) => ok({ state, events: [headings.join(' ')] }),
  },
  ticks: { period: () => 100, move: (_, headings) => headings, pilot: () => 'down' },
};

t.test('two seats steer in one ticking session', async (t) => {
  const { hall, people } = inMatch(t, steered);
  const [ana, luis] = people;
  await hall.wait(1000);
  t.strictSame(ana.moves, [], 'the ticks are about to start by themselves');
  ana.game.steer(1, 'left');
  ana.game.steer(1, 'up');
  await hall.wait(100);
  luis.game.steer(2, 'right');
  luis.game.steer(1, 'down');
  t.notOk(luis.game.pause(), 'nobody can pause the other');
  t.notOk(ana.play(['up', 'up']).ok, 'or make a tick of their own');
  await hall.wait(200);
  for (const { moves } of people) t.strictSame(moves, ['left ', 'up right', 'up right']);

  await luis.game.leave();
  ana.game.steer(1, 'left');
  await hall.wait(1000);
  t.strictSame(ana.moves.slice(3), Array(10).fill('left down'), 'the computer flies an empty seat');
});

t.test('the computer steers the seats that no person has', async (t) => {
  const { hall, ana } = alone(t, steered, { bidders: 3 });
  ana.game.steer(1, 'left');
  await hall.wait(100);
  t.ok(ana.game.pause());
  await hall.wait(1000);
  t.strictSame(ana.moves, ['left down down']);
});

t.test('a time limit ends the game, and counts playing time alone', async (t) => {
  const { hall, ana } = alone(t, blitzAuction);
  await hall.wait(1500);
  ana.play({ card: 2, time: 1 });
  ana.game.setActive(false);
  await hall.wait(60_000);
  ana.game.setActive(true);
  await hall.wait(28_499);
  t.equal(ana.game.outcome, undefined);
  await hall.wait(1);
  t.equal(ana.game.outcome, 'lost');
  const replay = replayIn(hall);
  t.ok(isVerified(replay));
  t.match(formatSave(replay, 'en'), /^2@1500 1@1700 0@30000$/m, "with the session's times");
});

t.test('a move that arrives late loses to a timer that has not yet run', async (t) => {
  const { hall, ana } = alone(t, blitzAuction);
  hall.clock.stall(31_000);
  t.strictSame(ana.play({ card: 2 }), { ok: false, error: 'over' });
  t.equal(ana.game.outcome, 'lost');
});
