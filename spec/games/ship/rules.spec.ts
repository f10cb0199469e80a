import fc from 'fast-check';
import assert from 'node:assert/strict';
import t from 'tap';
import { formatSave } from '../../../lib/games/save';
import { tickLength } from '../../../lib/games/ship/rules/classic';
import { ship } from '../../support/catalog';
import {
  after,
  anySeed,
  caseText,
  digestOf,
  fresh,
  holds,
  open,
  refusalOf,
  refused,
  sectionOf,
} from '../../support/positions';

/** The rows given, inside a wall. The first is on line 4 of the file. */
function textOf(rows, keys = '') {
  const wall = '#'.repeat(rows[0].length + 2);
  return ['game: ship', '[map]', wall, ...rows.map((row) => `#${row}#`), wall, keys].join('\n');
}

const drawn = (rows, keys) => open(textOf(rows, keys));
const inside = (save) =>
  sectionOf(save, 'map')
    .slice(1, -1)
    .map((row) => row.slice(1, -1));
const outcome = ({ state }) => ship.rules.outcome(state);
const ONE_LEFT = ['@.*..', '.....', '.....'];

t.test('a level has its debris and hazards, all well apart', async (t) => {
  const counts = {
    1: [3, 3],
    2: [5, 3],
    3: [7, 3],
    4: [9, 4],
    12: [25, 12],
    13: [25, 13],
    25: [25, 25],
    99: [25, 25],
  };
  const property = fc.property(anySeed, fc.constantFrom(...Object.keys(counts)), (seed, level) => {
    const rows = sectionOf(fresh(ship, seed, { firstLevel: Number(level) }), 'map');
    assert.match(rows.join('\n'), /^#{40}\n#\.{38}#\n(#\.[.@*X]{36}\.#\n){18}#\.{38}#\n#{40}$/);
    const find = (symbol) =>
      rows.flatMap((row, y) => [...row].flatMap((one, x) => (one === symbol ? [[y, x]] : [])));
    const [ships, debris, hazards] = [...'@*X'].map(find);
    assert.deepEqual([ships.length, debris.length, hazards.length], [1, ...counts[level]]);
    const gap = (one, other) => Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
    assert.ok([...debris, ...hazards].every((one) => gap(one, ships[0]) > 3));
    assert.ok(hazards.every((hazard) => debris.every((one) => gap(one, hazard) > 1)));

    const left = rows.map((row) => [...row]);
    const flood = (y, x) => {
      if ('#X~'.includes(left[y][x])) return;
      left[y][x] = '~';
      for (const [down, right] of [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ])
        flood(y + down, x + right);
    };
    flood(...ships[0]);
    assert.ok(!left.flat().includes('*'));
  });
  holds(t, property, 300);
});

t.test('levels are pinned', async (t) => {
  for (const [seed, digests] of [
    [0, '7f414904b8eded10 0b159bb8db67ab70 da778686816d43b8 e6569cd9884b75a6 8f90d4f8cb90e41d'],
    [
      20261225,
      '850f1032eabc15b9 44eed6e6b8a3e418 25b85a19f3ec107b 8dad609e2c679715 ab1846461b77719f',
    ],
    [
      4294967295,
      'f4dbb4beda86312b 73f67b9d8e18f0ce b8ca8d99ac22a229 13a4988b62c0b2fb 492d480c9f236370',
    ],
  ]) {
    const levels = [1, 2, 3, 4, 30].map((firstLevel) => fresh(ship, seed, { firstLevel }));
    t.equal(levels.map((save) => digestOf(sectionOf(save, 'map'))).join(' '), digests);
  }
});

t.test('the ship flies a cell a tick, may reverse, and collects what it meets', async (t) => {
  const flown = after(drawn(['@*.*.', '.....', '*....']), 'R3 L D2 U');
  t.same(inside(flown), ['.....', '..@..', '*....']);
  t.same([flown.state.collected, outcome(flown)], [2, undefined]);
});

t.test('a hazard, the border and an inner wall all lose', async (t) => {
  const save = drawn(['.....', '#@.X.', '....*']);
  for (const [tokens, into] of [
    ['R2', 'hazard'],
    ['U2', 'wall'],
    ['L', 'wall'],
  ]) {
    const lost = after(save, tokens);
    t.same([outcome(lost), lost.state.crash.into], ['lost', into]);
    t.same([refusalOf(lost, 'D'), refusalOf(lost, '+')], ['over', 'invalid']);
  }
  t.equal(refusalOf(save, 'R3'), 'over', 'no history flies past a crash');
  t.equal(refusalOf(save, 'R0'), 'invalid');
});

t.test('with wrap the ship comes out on the far side', async (t) => {
  const save = drawn(['@....', '..#..', '..*..'], 'wrap: yes');
  t.same(inside(after(save, 'L U')), ['.....', '..#..', '..*.@']);
  t.same(inside(after(save, 'L U R D')), ['@....', '..#..', '..*..']);
  t.equal(outcome(after(save, 'D R2')), 'lost', 'inner walls still count');
});

t.test('a huge tick count is flown by its remainder', async (t) => {
  const save = drawn(['@.*..', '.....', '..*..'], 'wrap: yes');
  t.same(inside(after(save, 'R1000000000000003')), ['...@.', '.....', '..*..']);
  t.equal(refusalOf(save, `R${'9'.repeat(400)}`), 'invalid');
  const longest = ship.notation.parse(`R${Number.MAX_SAFE_INTEGER}`);
  t.equal(
    ship.notation.repeats.join(longest, ship.notation.parse('R')),
    undefined,
    'and never outgrown',
  );
});

t.test('clearing a level goes straight to the next of that seed, except level 3', async (t) => {
  for (const level of [1, 2, 4]) {
    const next = after(drawn(ONE_LEFT, `seed: 7\nlevel: ${level}`), 'R2');
    t.match(next.state, { level: level + 1, collected: 1, lost: false });
    t.same(inside(next), inside(fresh(ship, 7, { firstLevel: level + 1 })));
  }
  const won = after(drawn(ONE_LEFT, 'level: 3'), 'R2');
  t.same([outcome(won), refusalOf(won, 'R')], ['won', 'over']);
  t.same([after(won, '+').state.level, outcome(after(won, '+'))], [4, undefined]);
  t.equal(refusalOf(drawn(ONE_LEFT, 'level: 3'), '+'), 'invalid');
});

t.test('a tick is 100, 160 or 70 ms, and 4 less for each level flown on, down to 50', async (t) => {
  const tick = (speed, firstLevel) => tickLength(fresh(ship, 1, { speed, firstLevel }).state);
  t.same(
    ['normal', 'slow', 'fast'].map((speed) => tick(speed, 1)),
    [100, 160, 70],
  );
  t.same(
    [3, 4, 15, 16, 99].map((level) => tick('normal', level)),
    [100, 96, 52, 50, 50],
  );
});

t.test('a flight scores what it collected, once lost or at GANA or later', async (t) => {
  const score = ({ state }) => ship.score(state).value;
  t.equal(score(after(drawn(ONE_LEFT), 'U')), undefined);
  t.equal(score(drawn(ONE_LEFT, 'collected: 4')), undefined);
  t.equal(score(after(drawn(ONE_LEFT, 'collected: 4'), 'U')), 4);
  t.equal(score(after(drawn(ONE_LEFT, 'collected: 14\nlevel: 3'), 'R2')), 15);
  t.equal(score(drawn(ONE_LEFT, 'collected: 20\nlevel: 4')), 20);
});

t.test('slow speed, wrap and a later first level are practice', async (t) => {
  const isPractice = (options) => ship.practiceReason(fresh(ship, 1, options).state) !== undefined;
  t.same([{}, { speed: 'fast' }].map(isPractice), [false, false]);
  t.same([{ speed: 'slow' }, { wrap: true }, { firstLevel: 2 }].map(isPractice), [
    true,
    true,
    true,
  ]);
});

t.test('ship-last-level.txt', async (t) => {
  const save = open(caseText('ship-last-level.txt'));
  t.same(
    ['R10', 'D1', 'U1'].map((token) => outcome(after(save, token))),
    [undefined, undefined, undefined],
  );
  t.same([outcome(after(save, 'R11')), after(save, 'R11').state.collected], ['won', 15]);
  t.same(
    ['D2', 'U2'].map((token) => after(save, token).state.crash.into),
    ['hazard', 'wall'],
  );
});

t.test('fields that are refused', async (t) => {
  refused(t, textOf(['..*..', '.....', '.....']), /^2 .*no ship/);
  refused(t, textOf(['@.*..', '.....', '..@..']), /^6 .*second ship at 4,4/);
  const fenced = ['@.X.*', '..#..', '..X..'];
  refused(t, textOf(fenced), /^4 .*debris at 2,6 cannot be reached/);
  t.equal(
    outcome(after(drawn(fenced, 'wrap: yes\nlevel: 3'), 'L')),
    'won',
    'unless wrap leads there',
  );
  refused(t, textOf(['@*', '..', '..']), /^2 .*4×5/);
  refused(t, textOf(ONE_LEFT.map((row) => row.padEnd(39, '.'))), /^2 .*41×5/);
  refused(t, textOf(ONE_LEFT, 'speed: warp\nlevel: 0'), /^8 .*slow, normal or fast/, /^9 .*from 1/);
});

t.test('a field with no debris loads as cleared', async (t) => {
  const empty = ['@....', '.....', '.....'];
  t.equal(outcome(drawn(empty, 'level: 3')), 'won');
  t.same([drawn(empty).state.level, drawn(empty).state.field.debris.length], [2, 5]);
});

t.test('a loss is kept, though no map can show it', async (t) => {
  t.equal(outcome(open(formatSave(after(drawn(ONE_LEFT), 'U'), 'es'))), 'lost');
});

t.test('one piece is singular in Spanish', async (t) => {
  const progressAt = (collected) => ship.progress({ level: 1, collected }).es;
  t.same([1, 2].map(progressAt), ['nivel 1, 1 recogido', 'nivel 1, 2 recogidos']);
});
