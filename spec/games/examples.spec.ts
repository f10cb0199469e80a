import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { DIRECTIONS } from '../../lib/core/grid';
import { Random } from '../../lib/core/random';
import { chooseMoves } from '../../lib/games/maze/rules/classic-bot';
import { viewOf } from '../../lib/games/mode';
import { ArcadePilot } from '../../lib/games/ship/rules/arcade-bot';
import { HABITS, pilot } from '../../lib/games/ship/rules/arena-bot';
import { copiesOf } from '../../lib/games/soup/rules/geometry';
import { readText } from '../../lib/repository/disk/files';
import { EXAMPLES_FOLDER } from '../../lib/repository/storage';
import { CLASSICS, maze, readSave } from '../support/catalog';
import { goodMove, listed, matchOf, open, submit } from '../support/positions';

// Each position that is offered as an example loads with no warning, and can be won.

/** Whether player 1, with one piece a side, wins within `steps` whatever the reply. */
function canForceWin(state, steps, known = new Map()) {
  const outcome = maze.rules.outcome(state);
  if (outcome || steps === 0) return outcome === 'won';
  const players = [1, 2]
    .map((seat) => state.sides[seat])
    .map((side) => [side.pieces[0].cell, side.flags, side.skips]);
  const key = [steps, state.turn, players, state.map.tiles].join();
  if (!known.has(key)) {
    const next = DIRECTIONS.flatMap(
      (direction) =>
        maze.rules.play(state, state.turn, { kind: 'step', direction }).value?.state ?? [],
    );
    known.set(
      key,
      next[state.turn === 1 ? 'some' : 'every']((one) => canForceWin(one, steps - 1, known)),
    );
  }
  return known.get(key);
}

function outcomeOf(save, movesFor) {
  const match = matchOf(save);
  for (let turn = 0; turn < 2000 && !match.outcome; turn++) {
    for (const move of movesFor(match.state)) submit(match, move);
  }
  return match.outcome;
}

/** The arcade has no last wave, so clearing the drawn one is enough. */
function clearsItsWave({ mode, state }) {
  const flier = new ArcadePilot({ tow: 6, reaction: 250 }, new Random(0));
  let now = state;
  for (let tick = 0; tick < 2000 && now.wave === state.wave && !mode.rules.outcome(now); tick++) {
    now = mode.rules.play(now, 1, { headings: [flier.steer(now)], ticks: 1 }).value.state;
  }
  return now.wave > state.wave;
}

/** What the hard computer would do in seat 1, and the save's own opponent in any other. */
function movesAgainstOpponent(mode, state) {
  const skillOf = (seat) => (seat === 1 ? 'hard' : state.opponent);
  if (mode.ticks) {
    const headings = state.ships.map((_, at) => pilot(state, at + 1, HABITS[skillOf(at + 1)]));
    return [{ headings, ticks: 1 }];
  }
  const view = { ...viewOf(mode, state, [state.turn]), opponent: skillOf(state.turn) };
  return mode.think(view, state.turn);
}

/** A maze or an arena is won against its own opponent. */
function canBeWon(save) {
  const { mode, state } = save;
  if (mode.keyword.en === 'arcade') return clearsItsWave(save);
  if (['shadows', 'heroes', 'arena'].includes(mode.keyword.en))
    return outcomeOf(save, (now) => movesAgainstOpponent(mode, now)) === 'won';
  if (mode !== maze) return outcomeOf(save, (now) => [goodMove(mode, now)]) === 'won';
  if (state.opponent === 'hard') return canForceWin(state, 20);
  const playing = (skill) => (now) => chooseMoves(now, now.turn === 1 ? skill : now.opponent);
  return ['normal', 'hard'].some((skill) => outcomeOf(save, playing(skill)) === 'won');
}

function isPlayable(t, text) {
  const reading = readSave(text);
  t.same(listed(reading), []);
  t.equal(reading.value.mode.rules.outcome(reading.value.state), undefined, 'is not over');
  t.ok(canBeWon(reading.value), 'can be won');
  return reading.value;
}

t.test('the example levels', async (t) => {
  const games = [];
  for (const name of readdirSync(EXAMPLES_FOLDER)) {
    await t.test(name, async (t) => {
      const text = readText(join(EXAMPLES_FOLDER, name)).value;
      const { mode, id, names, state } = isPlayable(t, text);
      games.push(mode);
      t.match(name, /^[a-z-]{1,24}\.txt$/);
      t.match(text, /^# .+\n# .+\n/, 'says what it is, in each language');
      t.same([id, ...names].filter(Boolean), []);
      for (const { digits } of state.numbers ?? [])
        t.equal(copiesOf(state.board, digits).length, 1, digits);
    });
  }
  for (const mode of CLASSICS)
    t.ok(games.filter((one) => one === mode).length >= 2, mode.game.keyword.en);
  for (const name of ['shadows', 'heroes', 'arcade', 'arena'])
    t.ok(
      games.some((one) => one.keyword.en === name),
      name,
    );
});

t.test('the saves in docs/editing.md', async (t) => {
  const page = readFileSync(join(__dirname, '../../docs/editing.md'), 'utf8');
  const texts = [...page.matchAll(/^```save\n(.*?)^```/gms)].map((block) => block[1]);
  const classics = texts.filter((text) => CLASSICS.includes(open(text).mode));
  t.same(new Set(classics.map((text) => open(text).mode)), new Set(CLASSICS));
  for (const text of classics) isPlayable(t, text);
});
