import { join } from 'node:path';
import t from 'tap';
import { DAY_MS, MINUTE_MS } from '../../../lib/core/clock';
import { TestHub } from '../../support/hub';
import { greedyStep } from '../../support/remote-play';

async function inMatch(t) {
  const hall = new TestHub(t);
  const [ana, luis] = [await hall.join('Ana'), await hall.join('Luis')];
  const { match } = await hall.startMatch(ana, luis);
  const step = () => hall.press([ana, luis][match.state.turn - 1], greedyStep(match.state));
  await step();
  return { hall, ana, luis, match, step };
}

const kept = ({ storage }) => storage.autosaves.waiting().length;
const matchFiles = (hall) => hall.clients[0].files('.', join(hall.saves, 'matches'));

t.test('each player moves and picks for their own side alone', async (t) => {
  const { hall, ana, luis, match } = await inMatch(t);
  const { state } = match;
  const [waiting, seat, rivalsKey] = state.turn === 2 ? [ana, 1, 'e'] : [luis, 2, 'q'];
  await hall.press(waiting, 'up', 'down', 'left', 'right', rivalsKey, 'n');
  t.equal(match.state, state);
  await hall.press(waiting, '3');
  t.equal(match.state.sides[seat].active, 2);
  t.strictSame(match.state.sides[3 - seat], state.sides[3 - seat]);
});

t.test('a seat is held for five minutes, with the clock stopped', async (t) => {
  const { hall, ana, luis, match } = await inMatch(t);
  await hall.drop(luis);
  t.match(ana.text, /Luis is not connected.* 5 minutes/);
  await hall.choose(ana, 'Wait');
  await hall.wait(5 * MINUTE_MS - 1);
  t.equal(match.snapshot().seconds, 0);
  t.notMatch((await hall.join('Eva')).text, 'Continue', 'for its player only');
  t.equal(hall.hub.matches.size, 1);
  await hall.wait(1);
  t.match(ana.text, 'match against Luis is over');
  await hall.press(ana, 'enter', 'escape', 'escape');
  t.match(ana.text, 'Continue');
  t.strictSame([kept(ana), kept(luis), matchFiles(hall)], [1, 1, []], 'each keeps the game');
});

t.test('the other may leave in place of waiting', async (t) => {
  const { hall, ana, luis } = await inMatch(t);
  await hall.drop(luis);
  const late = await hall.join('Luis');
  await hall.choose(late, 'Continue');
  await hall.choose(ana, 'Leave');
  t.strictSame([kept(ana), kept(luis), matchFiles(hall)], [1, 1, []]);
  await hall.press(late, 'enter');
  t.match(late.text, 'no longer held');
});

t.test('whoever leaves on purpose does not take the game from the other', async (t) => {
  const { hall, ana, luis } = await inMatch(t);
  await hall.press(luis, 'escape');
  await hall.choose(luis, 'Leave without saving');
  t.match(ana.text, 'Luis has left');
  t.strictSame([kept(ana), kept(luis), matchFiles(hall)], [1, 0, []]);
});

t.test('a finished match leaves nothing, and Enter leads to its room', async (t) => {
  const { hall, ana, luis, match, step } = await inMatch(t);
  while (!match.outcome) await step();
  t.match([ana.text, luis.text], [/wins/, /wins/]);
  t.strictSame([kept(ana), kept(luis), matchFiles(hall)], [0, 0, []]);
  await hall.press(ana, 'enter');
  t.match(ana.text, /ROOM.*Luis/);
});

t.test('a player who was away at the end can still see it', async (t) => {
  const { hall, ana, luis, match, step } = await inMatch(t);
  const ends = (state) => {
    const move = { kind: 'step', direction: greedyStep(state) };
    return match.mode.rules.outcome(match.mode.rules.play(state, state.turn, move).value.state);
  };
  while (!ends(match.state)) await step();
  const [winner, absent] = match.state.turn === 1 ? [ana, luis] : [luis, ana];
  await hall.drop(absent);
  await hall.choose(winner, 'Wait');
  await step();
  const back = await hall.join(absent.member.name);
  await hall.choose(back, 'Continue');
  await hall.press(back, 'enter');
  t.match(back.text, 'wins');
});

t.test('with both away a match waits a day, and no timer outlives it', async (t) => {
  const { hall, ana, luis } = await inMatch(t);
  await hall.drop(ana);
  await hall.drop(luis);
  await hall.wait(DAY_MS - 1);
  t.equal(hall.hub.matches.size, 1);
  await hall.wait(1);
  await hall.hub.close();
  t.strictSame([kept(ana), kept(luis), matchFiles(hall)], [1, 1, []]);
  t.equal(hall.clock.pending, 0);
});

t.test('the bell, if it is on, rings once when the turn comes', async (t) => {
  const { hall, ana, luis, step } = await inMatch(t);
  ana.settings.change({ bell: true });
  const rings = () => [ana.rings, luis.rings];
  await hall.press(luis, '2');
  t.same(rings(), [0, 0]);
  await step();
  await hall.press(ana, '2', '1');
  t.same(rings(), [1, 0]);
  await step();
  t.same(rings(), [1, 0]);
});
