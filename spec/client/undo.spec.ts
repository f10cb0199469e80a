import t from 'tap';
import { usualPlan } from '../../lib/hub/rooms/plan';
import { CATALOG } from '../../lib/games/catalog';
import { viewOf } from '../../lib/games/mode';
import { formatSave } from '../../lib/games/save';
import { TestHub } from '../support/hub';
import { modeNamed, readSave } from '../support/catalog';
import { loading, playing, TestClient } from '../support/client';
import { dash, writeFiles } from '../support/levels';
import { enter, openContest } from '../support/contests';
import { findNumber, matchIn, missNumber, winSoup } from '../support/play';
import { scratch } from '../support/scratch';

const SOUP = playing('soup', { seed: 7, names: ['Ana'] });
const NO_UNDO = 'There is no undo in this game.';
const NOTHING = 'There is no turn to take back.';

async function play(opening, files = {}) {
  const saves = scratch();
  writeFiles(saves, files);
  const client = await TestClient.open({ saves, opening });
  return { client, match: matchIn(client) };
}

const autosaveOf = (client) =>
  readSave(client.file(`auto/${client.files('auto').find((name) => name.endsWith('.txt'))}`)).value;

t.test('the first undo warns, and then the soup is practice', async (t) => {
  const { client, match } = await play(SOUP);
  await client.press('u');
  t.match(client.text, NOTHING);
  await findNumber(client);
  const found = match.state;
  await missNumber(client);
  const missed = match.state;

  await client.press('u');
  t.match(client.text, 'Undo makes this a practice game. Press U again');
  await client.press('3', 'u');
  t.strictSame([match.state, match.header.practice], [missed, false], 'a stray key costs nothing');
  await client.press('u');
  t.equal(match.state, found);
  t.match(client.text, /practice.*Turn taken back/);
  await client.press('u', 'r', 'r');
  t.equal(match.state, missed);

  await client.press('u');
  await client.wait(200);
  t.match(autosaveOf(client), { practice: true, edited: false, state: { score: 50, hits: 1 } });
  await findNumber(client);
  await client.press('r');
  t.match(client.text, 'There is no turn to redo.');
  await winSoup(client);
  t.match(client.text, 'Not ranked: a practice');
});

t.test(
  "the computer's reply goes with the turn, and so does a reply that it has yet to make",
  async (t) => {
    const { client, match } = await play(loading(dash('.')));
    const start = match.state;
    await client.press('right');
    await client.wait(1000);
    const answered = match.state;
    t.equal(answered.steps, 2);
    await client.press('u', 'u');
    t.equal(match.state, start);
    await client.press('r');
    t.equal(match.state, answered);

    await client.press('right', 'u');
    await client.wait(1000);
    t.equal(match.state, answered);
    await client.press('r');
    await client.wait(1000);
    t.equal(match.state.steps, 4, 'after a redo the computer goes on');
    await client.press('u', 'u', 'u');
    t.strictSame([match.state, client.text.includes(NOTHING)], [start, true]);
  },
);

t.test('at one keyboard each undo is one turn, a double move included', async (t) => {
  const { client, match } = await play(loading(dash('4').replace('hard', 'human')));
  const start = match.state;
  await client.press('right', 'right');
  const doubled = match.state;
  t.strictSame([doubled.steps, doubled.turn], [2, 2]);
  await client.press('right', 'u', 'u');
  t.equal(match.state, doubled);
  await client.press('u');
  t.equal(match.state, start);
});

t.test('a change of piece is no turn, and a walk stops with the undo', async (t) => {
  const { client, match } = await play(playing('maze', { seed: 3, options: { opponent: 'easy' } }));
  await client.press('2', 'u');
  t.match(client.text, NOTHING);
  t.equal(match.state.sides[1].active, 1);

  const pair = await play(loading(dash('.')));
  const start = pair.match.state;
  await pair.client.send({ kind: 'key', name: 'right', shift: true });
  t.equal(pair.match.state.steps, 1);
  await pair.client.press('u', 'u');
  await pair.client.wait(2000);
  t.equal(pair.match.state, start);
});

t.test('a loaded game goes back to its start and forward again, in every mode', async (t) => {
  const modes = CATALOG.modes.filter(({ undo }) => undo);
  t.equal(modes.length, 8);
  for (const mode of modes) {
    const options = mode.think ? { opponent: 'human' } : {};
    const request = { options, seed: 5, names: ['Ana', 'Luis'] };
    const earlier = await play({ kind: 'game', mode, request });
    for (let turn = 0; turn < 4; turn++) {
      const { state } = earlier.match;
      const seat = mode.rules.toAct(state);
      if (mode.solving) earlier.match.submit(seat, mode.rules.legalMoves(state, seat)[1]);
      else if (!mode.think) await missNumber(earlier.client, 1);
      else
        for (const move of mode.think(viewOf(mode, state, [seat]), seat))
          earlier.match.submit(seat, move);
    }
    const { client, match } = await play(loading(formatSave(earlier.match.snapshot(), 'en')));
    const { state, moves } = match.snapshot();
    await client.press(...'uuuuuu');
    const start = match.snapshot();
    t.ok(start.moves.every((move) => mode.undo.isFree?.(move)) && moves.length > 0, mode.title.en);
    t.equal(readSave(formatSave(start, 'en')).value.edited, false);
    await client.press(...'rrrrr');
    t.strictSame([match.state, match.snapshot().moves], [state, moves]);
  }
});

t.test("rush's clock does not go back", async (t) => {
  const { client, match } = await play(playing('soup', { mode: 'rush', seed: 1, names: ['Ana'] }));
  const deadline = () => match.mode.timeLimit.deadline(match.state);
  const atStart = deadline();
  await client.wait(60_000);
  await missNumber(client, 1);
  t.ok(deadline() < atStart);
  await client.press('u', 'u');
  t.strictSame([deadline(), match.snapshot().seconds], [atStart, 60]);
  await client.wait(atStart - 61_000);
  await client.press('r');
  t.match(client.text, 'The clock does not go back');
  await client.wait(1000);
  t.equal(match.outcome, 'lost');
});

t.test('a level that was undone earns no medal', async (t) => {
  const { client } = await play(loading(dash('.', 'title: Dash', 'par: 3')));
  for (const key of ['right', 'u', 'u', 'right', 'right', 'right']) {
    await client.press(key);
    await client.wait(1000);
  }
  t.match(client.text, 'No medal');
});

t.test('where U has another job, Ctrl-U undoes', async (t) => {
  for (const letters of ['uhjkqe', 'wasdue']) {
    const { client, match } = await play(SOUP, { 'Ajustes.txt': `keys: ${letters}` });
    await missNumber(client);
    await client.press('u', 'u', '?');
    t.equal(match.state.misses, 1);
    t.match(client.text, 'ctrl-u, r undo, redo');
    await client.press('escape', 'ctrl-u', 'ctrl-u');
    t.equal(match.state.misses, 0);
  }
});

t.test(
  'on a server: none in one try, a room or a contest, and a spectator follows it',
  async (t) => {
    const hall = new TestHub(t);
    const [racer] = await hall.gather(usualPlan(modeNamed('soup')), ['Eva', 'Zoe']);
    await hall.begin(racer);
    for (const client of [
      racer,
      await enter(hall, 'Olga', await openContest(hall)),
      await hall.join('Iris', { opening: playing('soup', { daily: true }) }),
    ]) {
      await missNumber(client);
      await client.press('u', 'u');
      t.match([client.text, matchIn(client).state.misses], [NO_UNDO, 1]);
      await client.press('?');
      t.notMatch(client.text, 'undo');
    }

    const ana = await hall.join('Ana', { opening: playing('soup', {}) });
    const luis = await hall.join('Luis');
    await hall.choose(luis, 'Lobby', 'Ana');
    await missNumber(ana);
    await hall.wait();
    t.match(luis.text, 'Misses 1');
    await hall.press(ana, 'u', 'u');
    t.match(luis.text, 'Misses 0');
  },
);
