import t from 'tap';
import { range } from '../../../lib/core/lists';
import { chooseMoves } from '../../../lib/games/maze/rules/classic-bot';

const TILES = {
  '#': 'wall',
  F: 'flag',
  X: 'exit',
  1: 'skip',
  2: 'back',
  3: 'teleport',
  4: 'double',
};
const SKILLS = ['easy', 'normal', 'hard'];

/** Player 1 is to move, with pieces a to e. Player 2 has v to z. */
function position(drawing, flags = [0, 0]) {
  const rows = drawing.trim().split(/\s+/);
  const symbols = [...rows.join('')];
  const side = (names, flags) => ({
    pieces: [...names]
      .filter((name) => symbols.includes(name))
      .map((name) => ({ cell: symbols.indexOf(name), path: [] })),
    active: 0,
    flags,
    skips: 0,
  });
  const tiles = symbols.map((symbol) => TILES[symbol] ?? 'floor');
  return {
    opponent: 'hard',
    computer: 1,
    seed: 0,
    map: { width: rows[0].length, height: rows.length, tiles },
    sides: { 1: side('abcde', flags[0]), 2: side('vwxyz', flags[1]) },
    turn: 1,
    steps: 0,
  };
}

/** As in "a left". */
function choice(state, skill) {
  const moves = chooseMoves(state, skill);
  return `${'abcde'[moves.length > 1 ? moves[0].piece : 0]} ${moves.at(-1).direction}`;
}

/** Every choice made over many seeds, since easy's depends on the seed. */
function choices(state, skill) {
  return [...new Set(range(30).map((seed) => choice({ ...state, seed }, skill)))].sort();
}

for (const skill of ['normal', 'hard']) {
  t.test(`${skill} picks the piece nearest to the flag`, async (t) => {
    const state = position(`
      ##############
      #a...F.b....v#
      ##############`);
    t.same(chooseMoves(state, skill), [
      { kind: 'pick', seat: 1, piece: 1 },
      { kind: 'step', direction: 'left' },
    ]);
    state.sides[1].active = 1;
    t.same(chooseMoves(state, skill), [{ kind: 'step', direction: 'left' }]);
  });

  t.test(`${skill} goes round a harmful trap, and over a double move`, async (t) => {
    const ring = (left, right) =>
      position(`
        #########
        #.${left}.a.${right}.#
        #.#####.#
        #...F...#
        #########
        #v.######
        #########`);
    for (const trap of '123') {
      t.equal(choice(ring(trap, '.'), skill), 'a right');
      t.equal(choice(ring('.', trap), skill), 'a left');
    }
    t.equal(choice(ring('4', '.'), skill), 'a left');
    t.equal(choice(ring('.', '4'), skill), 'a right');
  });

  t.test(`${skill} leaves by the exit only when ahead`, async (t) => {
    const drawing = `
      ################
      Xa...F.F......v#
      ################`;
    t.equal(choice(position(drawing, [1, 0]), skill), 'a left');
    t.equal(choice(position(drawing, [1, 1]), skill), 'a right');
    t.equal(choice(position(drawing, [0, 1]), skill), 'a right');
  });
}

t.test('hard gives up a race that it has lost', async (t) => {
  const state = position(`
    ####################
    #F.F.....a..Fv.....#
    ####################`);
  t.equal(choice(state, 'normal'), 'a right');
  t.equal(choice(state, 'hard'), 'a left');
});

t.test('hard takes the contested flag before the one that is safe', async (t) => {
  const state = position(`
    ################
    #F.a..F...v...F#
    ################`);
  t.equal(choice(state, 'normal'), 'a left');
  t.equal(choice(state, 'hard'), 'a right');
});

t.test('of two sure wins, hard takes the quicker', async (t) => {
  const state = position(`
    ################
    #F...a.F......F#
    ################
    #v.#############
    ################`);
  t.equal(choice(state, 'hard'), 'a right');
  // The nearest flag is now the wrong start: the other two lie side by side.
  const pair = position(`
    ############
    #FF..a.F####
    ############
    #v.#########
    ############`);
  t.equal(choice(pair, 'normal'), 'a right');
  t.equal(choice(pair, 'hard'), 'a left');
});

t.test('easy wanders early in a game, but not late', async (t) => {
  const state = position(`
    #########
    #.a..F.v#
    #########`);
  t.same(choices(state, 'easy'), ['a left', 'a right']);
  t.same(choices({ ...state, steps: 1000 }, 'easy'), ['a right']);
});

for (const skill of SKILLS) {
  t.test(`${skill}, boxed in, takes the only step`, async (t) => {
    t.same(choices(position('###### Xa#vF# ######', [0, 1]), skill), ['a left']);
    t.same(choices(position('####### #3a#vF# #######'), skill), ['a left']);
  });

  t.test(`${skill}, with no flag in reach`, async (t) => {
    const drawing = `
      ##########
      Xa.#v.FFF#
      ##########`;
    t.same(choices(position(drawing, [1, 0]), skill), ['a left'], 'leaves to win');
    t.same(choices(position(drawing, [1, 1]), skill), ['a left'], 'leaves to draw');
    t.same(choices(position(drawing, [0, 1]), skill), ['a right'], 'does not leave to lose');
    const deadlock = position(drawing.replace('v.F', 'v.#'), [0, 1]);
    t.same(choices(deadlock, skill), ['a left'], 'unless nothing else can end the game');
  });
}
