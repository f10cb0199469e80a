import fc from 'fast-check';
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { range } from '../../lib/core/lists';
import { Random } from '../../lib/core/random';
import { isVerified, openingOf } from '../../lib/games/game-record';
import { CATALOG } from '../../lib/games/catalog';
import { allSeatsIn, viewOf } from '../../lib/games/mode';
import { formatSave, isPractice, readSave } from '../../lib/games/save';
import { playOne, playThrough } from '../../lib/games/timeline';
import { WITH_AUCTION } from '../fourth-game/catalog';
import { CLASSICS, modeNamed } from '../support/catalog';
import {
  anyPlay,
  computerMoves,
  fresh,
  goodMove,
  holds,
  holdsFor,
  playAtRandom,
  reach,
  written,
} from '../support/positions';
import { REDRAW_SECRETS } from './secrets';

// What every mode must do. A mode is held to it by being in the catalog.

/** A soup lists thousands of moves, so only this many of a list are tried. */
const MOVES_TRIED = 300;

/** Tokens such as a pass, which a list might leave out at every moment. */
const ONE_CHARACTER_TOKENS = range(94).map((index) => String.fromCharCode(33 + index));

/** The last state of a random game, and a few of the states before it. */
function momentsOf(mode, play) {
  const states = [];
  const { state } = reach(mode, play, ({ before }) => states.push(before));
  return [...new Random(play.luck, 1).sample(states, 3), state];
}

function isDeterministic(mode, play) {
  const steps = [];
  const save = reach(mode, play, (step) => steps.push(step));
  // Workers are sent copies, so nothing may depend on which object a state is.
  let copy = structuredClone(openingOf(mode, save));
  for (const { before, move, events } of steps) {
    assert.deepEqual(before, copy, 'a state was changed in place, or differs in a second game');
    const again = playOne(mode, structuredClone(copy), structuredClone(move));
    assert.deepEqual(events, again.events);
    copy = again.state;
  }
  assert.deepEqual(save.state, copy);
}

function listsLegalMoves(mode, play) {
  const { rules, notation, timeLimit } = mode;
  const random = new Random(play.luck, 2);
  const moments = momentsOf(mode, play);
  const nameOf = (move) => notation.format(timeLimit?.stamp(move, 0) ?? move);
  const fromAnyMoment = moments.flatMap((state) =>
    random.sample(rules.legalMoves(state, rules.toAct(state)), MOVES_TRIED),
  );
  // The soup leaves out its stray mark, which has the effect of any wrong guess.
  const shortMoves = ONE_CHARACTER_TOKENS.flatMap((token) => notation.parse(token) ?? []).filter(
    ({ kind }) => kind !== 'stray',
  );
  const candidates = [...fromAnyMoment, ...shortMoves];
  for (const state of moments) {
    for (const seat of allSeatsIn(mode, state)) {
      const listed = rules.legalMoves(state, seat);
      const names = new Set(listed.map(nameOf));
      assert.equal(names.size, listed.length, 'a move is listed twice');
      const lastOfEachKind = new Map(listed.map((move) => [move.kind, move])).values();
      for (const move of [...lastOfEachKind, ...random.sample(listed, MOVES_TRIED)]) {
        const played = rules.play(state, seat, move);
        assert.ok(played.ok, `${nameOf(move)} is listed, but refused`);
        assert.deepEqual(rules.play(state, seat, notation.parse(notation.format(move))), played);
      }
      for (const move of candidates.filter((one) => !names.has(nameOf(one))))
        assert.ok(!rules.play(state, seat, move).ok, `${nameOf(move)} is accepted, but not listed`);
    }
    if (rules.outcome(state)) continue;
    const listed = rules.legalMoves(state, rules.toAct(state)).map(nameOf);
    const [first] = computerMoves(mode, state) ?? [];
    assert.ok(first ? listed.includes(nameOf(first)) : listed.length > 0, 'a move is missing');
  }
}

function survivesSaving(save, luck) {
  const { mode } = save;
  const language = new Random(luck, 4).pick(['en', 'es']);
  const text = formatSave(save, language);
  const { value, problems } = readSave(text, WITH_AUCTION);
  assert.deepEqual(problems, []);
  assert.deepEqual(value.state, save.state);
  assert.equal(written(value), written({ ...save, practice: isPractice(save) }));
  assert.ok(isVerified(value));
  assert.equal(formatSave(value, language), text);

  // Without its history too, since verifying swaps in the replayed position.
  const bare = formatSave({ ...save, edited: true, moves: undefined }, language);
  const { state } = readSave(bare, WITH_AUCTION).value;
  assert.equal(written(state), written(save.state));
  const later = playAtRandom({ ...save, moves: [] }, luck + 1, 30);
  assert.equal(written(playThrough(mode, state, later.moves)), written(later.state));
}

/** All that is worked out from a state for the eyes of `seat`, or of a spectator. */
function shownTo(seat, mode, state) {
  return {
    view: viewOf(mode, state, [seat]),
    spectatorsView: viewOf(mode, state, []),
    legalMoves: mode.rules.legalMoves(state, seat),
    progress: mode.progress(state),
    tally: mode.tally?.(state),
  };
}

for (const mode of WITH_AUCTION.modes) {
  const name = `${mode.game.keyword.en} ${mode.keyword.en}`;
  const forAnyPlay = (check) => fc.property(anyPlay(mode), (play) => check(mode, play));

  t.test(`${name}: the same seed and moves give the same game`, async (t) => {
    holds(t, forAnyPlay(isDeterministic), 10);
  });

  t.test(`${name}: the listed moves are the legal ones`, async (t) => {
    holds(t, forAnyPlay(listsLegalMoves), 10);
  });

  t.test(
    `${name}: any save comes back unchanged and verified, and plays on the same`,
    async (t) => {
      const property = fc.property(anyPlay(mode), (play) =>
        survivesSaving(reach(mode, play), play.luck),
      );
      holds(t, property, 15);
    },
  );

  t.test(`${name}: a game can be played to its end, and saved there`, async (t) => {
    const property = fc.property(anyPlay(mode), (play) => {
      const save = reach(mode, { ...play, count: 1000 });
      fc.pre(mode.rules.outcome(save.state) !== undefined);
      survivesSaving(save, play.luck);
    });
    holds(t, property, 5);
  });

  if (!mode.view) continue;
  t.test(`${name}: what a seat is shown does not change with what it cannot know`, async (t) => {
    const redraw = REDRAW_SECRETS.get(mode.view);
    assert.ok(redraw, 'add this view to spec/games/secrets.ts');
    let compared = 0;
    const property = fc.property(anyPlay(mode), (play) => {
      const random = new Random(play.luck, 3);
      for (const state of momentsOf(mode, play).filter((one) => !mode.rules.outcome(one))) {
        const seat = random.pick(allSeatsIn(mode, state));
        const [one, other] = [redraw(state, seat, random), redraw(state, seat, random)];
        if (!isDeepStrictEqual(one, other)) compared++;
        assert.deepEqual(shownTo(seat, mode, one), shownTo(seat, mode, other));
      }
    });
    holdsFor(t, property, 8);
    t.ok(compared > 5, `${compared} pairs of states differed`);
  });
}

/** The state after play with no mistake, once it has the full mark or is over. */
function playedWell(mode, opening) {
  const { rules, solving, timeLimit } = mode;
  if (solving) return playThrough(mode, opening, solving.solve(opening).value.moves);
  let state = opening;
  for (let turn = 0; !rules.outcome(state) && turn < 3000; turn++) {
    if (timeLimit && turn === 3) return playOne(mode, state, timeLimit.timeUp(state)).state;
    const good = goodMove(mode, state);
    const moves = good ? [timeLimit?.stamp(good, 0) ?? good] : computerMoves(mode, state);
    state = playThrough(mode, state, moves);
    // The arcade has no end.
    if (state.wave > opening.wave) break;
  }
  return state;
}

for (const mode of CATALOG.modes) {
  const name = `${mode.game.keyword.en} ${mode.keyword.en}`;

  t.test(`${name}: a mark starts at 0, stays in range, and is kept by a save`, async (t) => {
    const property = fc.property(anyPlay(mode), (play) => {
      const save = reach(mode, play);
      const opening = openingOf(mode, save);
      const mark = mode.marking.mark(save.state, opening);
      assert.equal(mode.marking.mark(opening, opening), 0);
      assert.match(String(mark), /^(10|\d(\.\d)?)$/);
      const bare = formatSave({ ...save, edited: true, moves: undefined }, 'en');
      assert.equal(mode.marking.mark(readSave(bare, CATALOG).value.state, opening), mark);
    });
    holds(t, property, 10);
  });

  // No computer player wins a whole expedition quickly, so marks.spec.ts sets up its end.
  if (mode === modeNamed('maze', 'expedition')) continue;
  t.test(`${name}: a clean win has the full mark`, async (t) => {
    const isMarkedWin = (seed) => {
      const opening = fresh(mode, seed).state;
      const state = playedWell(mode, opening);
      if (mode.rules.outcome(state) !== 'won' && !(state.wave > opening.wave)) return false;
      return t.equal(mode.marking.mark(state, opening), 10);
    };
    t.ok(range(20).some(isMarkedWin));
  });
}

for (const mode of CLASSICS) {
  t.test(`${mode.game.keyword.en}: random games are both won and lost, and saved so`, async (t) => {
    const saves = range(12).map((luck) => playAtRandom(fresh(mode, luck), luck, 400));
    for (const outcome of ['won', 'lost']) {
      const save = saves.find(({ state }) => mode.rules.outcome(state) === outcome);
      t.doesNotThrow(() => survivesSaving(save, 0), outcome);
    }
  });
}
